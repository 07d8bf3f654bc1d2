package dev.forkbound.benchmarks.internal;

import static java.util.Objects.requireNonNull;

import dev.forkbound.core.Result;
import dev.forkbound.core.Search;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Random;

/**
 * Solves files on one thread in a JVM that has first searched every other puzzle, so that any code they share has been
 * compiled for those. Arguments: the puzzle, the milliseconds to spend on each other puzzle, and the files.
 */
final class AfterOthers {
    /** Sizes whose searches are long enough to be compiled. */
    private static final Map<String, Integer> SIZES =
            Map.of("2048", 20, "shark", 8, "queens", 14, "fifteen", 200, "clique", 200, "rush-hour", 11);

    private AfterOthers() {}

    public static void main(String[] args) {
        String name = args[0];
        Duration each = Duration.ofMillis(Long.parseLong(args[1]));
        SIZES.keySet().stream().sorted().filter(other -> !other.equals(name)).forEach(other -> exercise(other, each));
        for (String file : List.of(args).subList(2, args.length)) {
            Result result = Search.of(Puzzles.read(name, Disk.read(Path.of(file)), Map.of("blank-first", true)))
                    .threads(1)
                    .run();
            System.out.println(SolveResult.format(result));
        }
    }

    private static void exercise(String name, Duration time) {
        Random random = new Random(1);
        for (Duration left = time; left.toMillis() > 0; ) {
            String text = Puzzles.generate(name, requireNonNull(SIZES.get(name)), random);
            Result result = Search.of(Puzzles.read(name, text, Map.of("moves", 12)))
                    .threads(1)
                    .timeLimit(left)
                    .run();
            left = left.minus(result.statistics().elapsed());
        }
    }
}
