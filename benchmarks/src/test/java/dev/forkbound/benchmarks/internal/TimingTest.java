package dev.forkbound.benchmarks.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;

class TimingTest {
    private static Timing timing(String answer, double seconds) {
        return new Timing(List.of(answer), seconds, seconds / 2, 10);
    }

    @Test
    void aRaceTakesTurnsAndReportsEachContendersMedian() {
        Deque<Double> seconds = new ArrayDeque<>(List.of(1.0, 30.0, 9.0, 10.0, 2.0, 20.0));
        Supplier<Timing> contender = () -> timing("7", seconds.remove());
        assertThat(Timing.race(3, List.of(contender, contender))).containsExactly(timing("7", 2), timing("7", 20));
    }

    @Test
    void aRaceFailsWhenAnswersDiffer() {
        assertThatThrownBy(() -> Timing.race(1, List.of(() -> timing("7", 1), () -> timing("8", 1))))
                .hasMessage("the answers differ: [8] against [7]");
    }

    @Test
    void aSolveResultGivesTheAnswerTheSearchTimeAndTheNodes() {
        String line = """
                {"status":"solved","answer":16,"path":["nodes"],"nodes":41,"workerNodes":[25,16],"seconds":0.5}""";
        assertThat(SolveResult.parse(line)).isEqualTo(new Timing(List.of("16"), 0.5, 0.5, 41));
    }

    @Test
    void anAnswerThatIsNotProvenIsRefused() {
        assertThatThrownBy(() -> SolveResult.parse(SolveResult.format(1, 2, 3).replace("solved", "stopped")))
                .hasMessageStartingWith("not solved");
    }

    @Test
    void aProgramThatFailsIsReportedWithItsErrors() {
        Program program = new Program(Path.of(System.getProperty("java.home"), "bin", "java"), "--no-such-option");
        assertThatThrownBy(program::run)
                .hasMessageContaining("exit code 1")
                .hasMessageContaining("Unrecognized option");
    }

    @Test
    void aTableSaysWhichTargetsWereMissed() {
        Table table = new Table("Title", "Method.", "A", "B")
                .row(Table.atLeast(2, 1.5), Table.atMost(2, 1.5))
                .row("skipped");
        assertThat(table).hasToString("""
                ### Title

                Method.

                | A | B |
                |---|---|
                | 1.50 (target 2.00 or more: missed) | 1.50 (target 2.00 or less) |
                | skipped |  |
                """);
    }
}
