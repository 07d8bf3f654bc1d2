package dev.forkbound.benchmarks.internal;

import dev.forkbound.api.Instance;
import dev.forkbound.core.Search;
import java.nio.file.Path;
import java.util.Map;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Consumer;

/**
 * One run of the best-first section, in a JVM of its own. Arguments: a Sokoban level's file or the side of a
 * {@link TollGrid}; the threads, or 0 for the hand-written solver; and {@code heap} to print, in place of the time, the live
 * bytes at the moment when a solution is first seen.
 */
final class GraphRun {
    private GraphRun() {}

    public static void main(String[] args) {
        Instance<?> instance;
        if (args[0].matches("\\d+")) {
            TollGrid grid = new TollGrid(Integer.parseInt(args[0]));
            instance = Instance.cheapest(grid, grid);
        } else {
            instance = Puzzles.read("sokoban", Disk.read(Path.of(args[0])), Map.of());
        }
        AtomicLong liveBytes = new AtomicLong();
        String line = run(args.length > 2 ? weighed(instance, liveBytes) : instance, Integer.parseInt(args[1]));
        System.out.println(args.length > 2 ? liveBytes.toString() : line);
    }

    private static String run(Instance<?> instance, int threads) {
        if (threads == 0) {
            return HandWritten.timed(new HandAStar<>(instance));
        }
        return SolveResult.format(Search.of(instance).threads(threads).run());
    }

    private static <S> Instance<S> weighed(Instance<S> instance, AtomicLong liveBytes) {
        Consumer<S> weigh = state -> {
            if (instance.problem().isSolution(state) && liveBytes.get() == 0) {
                System.gc();
                liveBytes.set(Runtime.getRuntime().totalMemory()
                        - Runtime.getRuntime().freeMemory());
            }
        };
        return Instance.cheapest(new WatchedProblem<>(instance.problem(), weigh), instance.evaluator());
    }
}
