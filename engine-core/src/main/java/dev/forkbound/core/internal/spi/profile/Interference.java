package dev.forkbound.core.internal.spi.profile;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.Lists;
import com.google.common.math.Quantiles;
import com.google.common.util.concurrent.Uninterruptibles;
import dev.forkbound.core.internal.parallel.SearchThreads;
import dev.forkbound.core.internal.spi.search.Capacity;
import dev.forkbound.core.internal.spi.search.Settings;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.function.Supplier;
import java.util.stream.Stream;

/**
 * The processor time of a node when searches of one thread run side by side, as a multiple of that in a search alone. They share
 * nothing of the engine's.
 *
 * @param together when they share the puzzle's objects and classes, as the threads of one search do
 * @param apart when each has a copy of its own, so that they share only the machine
 */
record Interference(double together, double apart) {
    static final Interference NONE = new Interference(1, 1);

    private static final double SECONDS_A_SEARCH = 0.2;
    private static final int TURNS = 5;

    /** The copies' code has yet to be compiled, so the first turns do not count. */
    private static final int TURNS_TO_WARM_UP = 2;

    /** Measures it for the widest row. Every search makes the same nodes by one strategy, because those of another would cost something else. */
    static Interference of(Supplier<Settings> copier, Scaling scaling) throws InterruptedException {
        TimedRun base = scaling.base().trials().get(0);
        int searches = scaling.widest().threads();
        double share = Math.min(1, SECONDS_A_SEARCH * 1e9 / (double) Math.max(1, base.wallNanos()));
        List<Settings> copies = Stream.generate(copier)
                .limit(searches)
                .map(copy -> copy.with(next -> {
                    next.strategy = base.mainStrategy();
                    next.nodeLimit = 1 + (long) (share * (double) base.counts().nodes());
                    next.tableMegabytes =
                            Math.min(next.tableMegabytes, Math.max(1, Capacity.largestTableMegabytes() / 2 / searches));
                }))
                .toList();
        double[] sharing = new double[TURNS];
        double[] apart = new double[TURNS];
        for (int turn = -TURNS_TO_WARM_UP; turn < TURNS; turn++) {
            double separate = cpuNanosPerNode(copies);
            if (turn >= 0) {
                double alone = Math.max(1e-9, cpuNanosPerNode(copies.subList(0, 1)));
                apart[turn] = separate / alone;
                sharing[turn] =
                        cpuNanosPerNode(Collections.nCopies(copies.size(), copies.get(0))) / Math.max(1e-9, separate);
            }
        }
        // Such brief searches are noisy, and the puzzle is blamed only for a loss that nearly every turn shows.
        double machine = Quantiles.median().compute(apart);
        return new Interference(machine * Quantiles.quartiles().index(1).compute(sharing), machine);
    }

    private static double cpuNanosPerNode(List<Settings> searches) throws InterruptedException {
        List<Callable<Double>> runs = Lists.transform(
                searches, search -> () -> Figure.CPU_NANOS_PER_NODE.applyAsDouble(new RunTimer(1).run(search)));
        ExecutorService callers = Executors.newFixedThreadPool(searches.size());
        try {
            double sum = 0;
            for (Future<Double> each : callers.invokeAll(runs)) {
                sum += each.get();
            }
            return sum / searches.size();
        } catch (ExecutionException e) {
            throw SearchThreads.unchecked(requireNonNull(e.getCause()));
        } finally {
            callers.shutdownNow();
            Uninterruptibles.awaitTerminationUninterruptibly(callers);
        }
    }
}
