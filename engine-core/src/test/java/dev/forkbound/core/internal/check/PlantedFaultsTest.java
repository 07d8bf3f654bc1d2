package dev.forkbound.core.internal.check;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.forkbound.api.Input;
import dev.forkbound.api.InputException;
import dev.forkbound.api.Instance;
import dev.forkbound.api.Option;
import dev.forkbound.api.Options;
import dev.forkbound.api.Puzzle;
import dev.forkbound.core.Check;
import dev.forkbound.core.CheckReport;
import dev.forkbound.core.internal.check.FlawedBag.Flaw;
import java.util.concurrent.CancellationException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class PlantedFaultsTest {
    private static Check check(Flaw flaw) {
        return Check.of(new FlawedBag(flaw)).budget(50_000);
    }

    @ParameterizedTest
    @EnumSource(mode = EnumSource.Mode.EXCLUDE, names = "NONE")
    void eachFlawIsCaughtAndNamed(Flaw flaw) {
        for (int seed = 0; seed < 3; seed++) {
            CheckReport report = check(flaw).seed(seed).run();
            assertThat(report.fault()).as("%s", report).contains(flaw.fault);
        }
    }

    @Test
    void soundPuzzlePassesAndSaysWhatWasCovered() {
        CheckReport report = check(Flaw.NONE).budget(100_000).run();
        report.assertPassed();
        assertThat(report.exhaustive()).isTrue();
        assertThat(report.states()).isBetween(90_000L, 110_000L);
        assertThat(report.toString()).contains("No fault found", "Every tree was walked in full");
    }

    @Test
    void reportShowsTheShrunkInputThePathTheStateAndBothValues() {
        CheckReport report = check(Flaw.LEAVING_IS_CALLED_DOMINATED)
                .input("bag.txt", "1 1\n9 2\n20 5\n8 7\n")
                .run();
        assertThat(report.input()).contains("9 2\n8 7\n");
        assertThat(report.path()).isEmpty();
        assertThat(report.toString())
                .contains(
                        "Fault [dominated-move]",
                        "bag.txt, then shrunk",
                        "    9 2\n    8 7",
                        "Path: (the start)",
                        "item 0, weight and worth [0, 0]",
                        "a solution of value 7, by the full path leave,take",
                        "a solution of value 2, by the full path take",
                        "What to do:");
    }

    @Test
    void failedAssertionCarriesTheReportAndThePuzzlesException() {
        CheckReport report = check(Flaw.APPLY_THROWS).run();
        assertThat(report.path()).hasSize(3);
        assertThatThrownBy(report::assertPassed)
                .isInstanceOf(AssertionError.class)
                .hasMessage(report.toString())
                .hasMessageContaining("FlawedBag.java")
                .hasRootCauseMessage("broken");
    }

    @Test
    void seedDecidesTheWholeReport() {
        Check check = check(Flaw.KEY_FORGETS_THE_WEIGHT);
        assertThat(check.seed(7).run()).hasToString(check.seed(7).run().toString());
        assertThat(check.seed(7).run().input()).isNotEqualTo(check.seed(8).run().input());
    }

    @Test
    void faultNearTheLeavesOfAHugeTreeIsFound() {
        Instance<?> huge = bag(Flaw.BOUND_FORGETS_THE_LAST_ITEM, "1 1\n".repeat(9) + "99 1\n".repeat(300) + "1 1\n");
        assertThat(Check.of(huge).budget(20_000).run().fault()).contains("state-bound");
    }

    @Test
    void treeTooLargeToFinishIsReportedAsPartlyCovered() {
        CheckReport report =
                Check.of(bag(Flaw.NONE, "1 3\n".repeat(60))).budget(30_000).run();
        report.assertPassed();
        assertThat(report.exhaustive()).isFalse();
        assertThat(report.states()).isBetween(25_000L, 35_000L);
        assertThat(report.toString()).contains("0 in full, 1 in part");
    }

    @Test
    void pathOfTenThousandMovesIsNoFault() {
        CheckReport report =
                Check.of(bag(Flaw.NONE, "99 1\n".repeat(10_000))).budget(1).run();
        assertThat(report.passed()).as("%s", report).isTrue();
    }

    @Test
    void badGivenInputIsRefusedAndIsNoFault() {
        assertThatThrownBy(() -> check(Flaw.NONE).input("bag.txt", "1 2 3").run())
                .isInstanceOf(InputException.class)
                .hasMessageStartingWith("bag.txt line 1");
    }

    @Test
    void optionsReachThePuzzleAndOneWithoutAGeneratorNeedsInputs() {
        Option<Boolean> flawed = Option.flag("flawed", "Plant a flaw");
        Check check = Check.of(new Puzzle() {
            @Override
            public String name() {
                return "plain";
            }

            @Override
            public String summary() {
                return "No generator";
            }

            @Override
            public Instance<?> read(Input input, Options options) {
                return new FlawedBag(options.get(flawed) ? Flaw.MOVES_SHARE_A_NAME : Flaw.NONE).read(input, options);
            }
        });
        assertThatIllegalStateException().isThrownBy(check::run).withMessageContaining("no generator");
        Check given = check.input("one", "1 1");
        assertThat(given.run().passed()).isTrue();
        assertThat(given.options(Options.defaults().with(flawed, true)).run().fault())
                .contains("move-name");
    }

    @Test
    void settingsThatMakeNoSenseAreRefused() {
        Check ofInstance = Check.of(bag(Flaw.NONE, "1 1"));
        assertThatIllegalArgumentException().isThrownBy(() -> ofInstance.budget(0));
        assertThatIllegalStateException().isThrownBy(() -> ofInstance.input("a", "1 1"));
    }

    @Test
    void interruptStopsTheCheck() {
        Thread.currentThread().interrupt();
        try {
            assertThatThrownBy(() -> check(Flaw.NONE).run()).isInstanceOf(CancellationException.class);
        } finally {
            Thread.interrupted();
        }
    }

    private static Instance<?> bag(Flaw flaw, String text) {
        return new FlawedBag(flaw).read(Input.of("bag", text), Options.defaults());
    }
}
