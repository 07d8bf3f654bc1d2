package dev.forkbound.api;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class OptionsTest {
    private static final Option<Integer> MOVES = Option.integer("moves", "Most moves", 5, 0, 10);
    private static final Option<Boolean> WRAP = Option.flag("wrap", "Join the edges");
    private static final Option<String> GOAL = Option.text("goal", "Where to end", "exit");

    @Test
    void anOptionHasItsDefaultUntilItIsChosen() {
        Options options = Options.defaults();
        assertThat(options.get(MOVES)).isEqualTo(5);
        assertThat(options.get(WRAP)).isFalse();
        assertThat(options.get(GOAL)).isEqualTo("exit");
    }

    @Test
    void aValueMayBeGivenAsItselfOrAsText() {
        Options options = Options.defaults().with(MOVES, "10").with(WRAP, true).with(GOAL, "a b");
        assertThat(options.get(MOVES)).isEqualTo(10);
        assertThat(options.get(WRAP)).isTrue();
        assertThat(options.get(GOAL)).isEqualTo("a b");
    }

    @Test
    void choosingLeavesTheOriginalAlone() {
        Options first = Options.defaults().with(MOVES, 0);
        assertThat(first.with(MOVES, 1).get(MOVES)).isEqualTo(1);
        assertThat(first.get(MOVES)).isZero();
    }

    @ParameterizedTest
    @ValueSource(strings = {"-1", "11", "", "five", "1.5", "4294967297"})
    void aBadNumberIsRefusedWithTheRange(String text) {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Options.defaults().with(MOVES, text))
                .withMessage("--moves takes a whole number from 0 to 10, not '" + text + "'");
    }

    @Test
    void aSwitchTakesOnlyTrueOrFalse() {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Options.defaults().with(WRAP, "yes"))
                .withMessage("--wrap takes true or false, not 'yes'");
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "--moves", "max moves", "a=b"})
    void aNameThatCannotBeAFlagIsRefused(String name) {
        assertThatIllegalArgumentException().isThrownBy(() -> Option.flag(name, "Help"));
    }
}
