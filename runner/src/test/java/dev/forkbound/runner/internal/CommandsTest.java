package dev.forkbound.runner.internal;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The small commands: replay, list, generate and help. */
class CommandsTest {
    @Test
    void replayDrawsTheStateAfterEachMove() {
        Run run = Run.withInput("2\n2 2\n4 0\n", "replay", "2048", "--path", "left, up");

        assertThat(run.exit()).isZero();
        assertThat(run.out().replaceAll(" +", " ").lines().map(String::strip))
                .containsSubsequence(
                        "2 2", "4 .", "Move 1: left (value 4)", "4 .", "4 .", "Move 2: up (value 8)", "8 .");
    }

    @Test
    void replayNamesTheFirstIllegalMove() {
        Run run = Run.withInput(SolveTest.FOUR_TWOS, "replay", "2048", "--path", "left,sideways,up");

        assertThat(run.exit()).isEqualTo(2);
        assertThat(run.out()).contains("Move 1: left").doesNotContain("Move 2");
        assertThat(run.err()).contains("move 2, 'sideways', is not legal", "down");
    }

    @Test
    void replayTakesAMoveThatChangesNothingButNotOneTooMany() {
        Run run = Run.withInput("1\n2\n", "replay", "2048", "--moves", 2, "--path", "up,up,up");

        assertThat(run.out()).contains("Move 2: up");
        assertThat(run.err()).contains("move 3", "no move is left");
    }

    @Test
    void listNamesEachPuzzleAndItsOrigin() {
        assertThat(Run.of("list").out()).matches("2048 .*\\[built in]\nshark .*\\[built in]\n");
    }

    @ParameterizedTest
    @ValueSource(strings = {"2048", "shark"})
    void generatedInputDependsOnlyOnItsSeedAndCanBeSolved(String puzzle) {
        String input = Run.of("generate", puzzle, "--size", 5, "--seed", -7).out();

        assertThat(Run.of("generate", puzzle, "--size", 5, "--seed", -7).out()).isEqualTo(input);
        assertThat(Run.of("generate", puzzle, "--size", 5, "--seed", 8).out()).isNotEqualTo(input);
        assertThat(Run.withInput(input, "solve", puzzle).out()).matches("\\d+\n");
    }

    @Test
    void helpListsTheCommandsAndAPuzzlesOwnOptions() {
        assertThat(Run.of("--help").out()).contains("solve", "replay", "generate");
        assertThat(Run.of("help", "solve").out()).contains("--threads").doesNotContain("--moves");
        assertThat(Run.of("solve", "2048", "--help").out()).contains("--threads", "--moves");
    }
}
