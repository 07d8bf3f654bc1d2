package dev.forkbound.core.internal.profile;

import static java.util.Objects.requireNonNull;

import com.google.common.math.Quantiles;
import com.google.common.util.concurrent.Uninterruptibles;
import dev.forkbound.core.internal.parallel.SearchThreads;
import dev.forkbound.core.internal.run.Capacity;
import dev.forkbound.core.internal.run.Settings;
import dev.forkbound.core.internal.strategy.Strategies;
import java.util.Collections;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;

/** Measures how much a machine's cores slow each other, with searches of one thread that share nothing of the engine's. */
final class Interference {
    private static final double SECONDS_A_RUN = 0.3;
    private static final int TURNS = 3;

    private Interference() {}

    /** Returns the processor time of a search among so many, as a multiple of that of one alone. */
    static double of(Settings settings, ScalingRow base, int searches) throws InterruptedException {
        long nodes = Math.min(base.nodes(), 1 + (long) (base.nodesPerSecond() * SECONDS_A_RUN));
        Settings brief = settings.with(next -> {
            next.namedThreads = 1;
            next.nodeLimit = nodes;
            next.tableMegabytes =
                    Math.min(next.tableMegabytes, Math.max(1, Capacity.largestTableMegabytes() / 2 / searches));
        });
        double[] ratios = new double[TURNS];
        for (int turn = 0; turn < TURNS; turn++) {
            ratios[turn] = cpuNanosPerNode(brief, searches) / Math.max(1e-9, cpuNanosPerNode(brief, 1));
        }
        return Quantiles.median().compute(ratios);
    }

    private static double cpuNanosPerNode(Settings brief, int searches) throws InterruptedException {
        Callable<Double> search = () -> {
            RunTimer timer = new RunTimer();
            TimedRun run = timer.result(1, Strategies.run(brief, timer));
            return (double) run.cpuNanos() / (double) Math.max(1, run.counts().nodes());
        };
        ExecutorService callers = Executors.newFixedThreadPool(searches);
        try {
            double sum = 0;
            for (Future<Double> each : callers.invokeAll(Collections.nCopies(searches, search))) {
                sum += each.get();
            }
            return sum / searches;
        } catch (ExecutionException e) {
            throw SearchThreads.unchecked(requireNonNull(e.getCause()));
        } finally {
            callers.shutdownNow();
            Uninterruptibles.awaitTerminationUninterruptibly(callers);
        }
    }
}
