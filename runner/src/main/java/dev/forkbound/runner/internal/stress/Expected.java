package dev.forkbound.runner.internal.stress;

import static java.util.stream.Collectors.joining;

import dev.forkbound.api.Input;
import dev.forkbound.api.Instance;
import dev.forkbound.api.Options;
import dev.forkbound.api.Puzzle;
import dev.forkbound.core.Result;
import dev.forkbound.core.Search;
import dev.forkbound.runner.internal.solve.Answers;
import java.util.List;
import java.util.Optional;
import java.util.StringJoiner;

/**
 * The engine's answer to an input.
 *
 * @param answer a line for each case
 * @param path the moves that lead to it, if the input has one case
 */
record Expected(String answer, List<String> path) {
    /** Solves an input, unless a case of it takes more than so many nodes. */
    static Optional<Expected> of(Puzzle puzzle, Options options, String text, long nodes) throws InterruptedException {
        List<Input> cases = puzzle.splitCases(Input.of("generated input", text));
        StringJoiner answers = new StringJoiner("\n");
        List<String> path = List.of();
        for (Input input : cases) {
            Instance<?> instance = puzzle.read(input, options);
            Result result = Search.of(instance)
                    .threads(1)
                    .deterministic(true)
                    .nodeLimit(nodes)
                    .run();
            if (Thread.currentThread().isInterrupted()) {
                throw new InterruptedException();
            }
            if (result.status() == Result.Status.STOPPED) {
                return Optional.empty();
            }
            answers.add(Answers.of(puzzle, instance).text(result));
            path = cases.size() == 1 ? result.path() : path;
        }
        return Optional.of(new Expected(plain(answers.toString()), path));
    }

    /** A judge minds neither blank lines nor spaces at the ends of a line. */
    static String plain(String output) {
        return output.lines().map(String::strip).filter(line -> !line.isEmpty()).collect(joining("\n"));
    }
}
