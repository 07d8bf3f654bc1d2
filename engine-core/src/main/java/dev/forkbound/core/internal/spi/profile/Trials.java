package dev.forkbound.core.internal.spi.profile;

import dev.forkbound.core.Strategy;
import dev.forkbound.core.internal.spi.search.Capacity;
import dev.forkbound.core.internal.spi.search.Outcome;
import dev.forkbound.core.internal.spi.search.Settings;
import dev.forkbound.core.internal.spi.search.Usage;
import dev.forkbound.core.internal.spi.work.Solution;
import java.time.Duration;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Makes the experiments that follow the timed runs of a search. */
final class Trials implements Experiments {
    private static final double SECONDS_A_SEPARATE_SEARCH = 0.2;
    private static final Duration LONGEST_WATCH = Duration.ofSeconds(1);

    private final Settings settings;
    private final Supplier<Settings> copies;
    private final Scaling scaling;
    private final FirstBound firstBound;
    private final @Nullable Solution best;

    Trials(
            Settings settings,
            Supplier<Settings> copies,
            Scaling scaling,
            FirstBound firstBound,
            @Nullable Solution best) {
        this.settings = settings;
        this.copies = copies;
        this.scaling = scaling;
        this.firstBound = firstBound;
        this.best = best;
    }

    @Override
    public Waits waits() throws InterruptedException {
        ScalingRow wide = scaling.widest();
        int runs = (int) Math.ceil((double) LONGEST_WATCH.toSeconds() / Math.max(wide.seconds(), 0.01));
        Waits waits = Waits.in(
                Profiler.within(LONGEST_WATCH, settings).with(next -> next.namedThreads = wide.threads()), runs);
        Profiler.endIfInterrupted();
        return waits;
    }

    /** Every search makes the same nodes by one strategy, because those of another would cost something else. */
    @Override
    public Interference interference() throws InterruptedException {
        ScalingRow base = scaling.base();
        int searches = scaling.widest().threads();
        Strategy strategy = Usage.strategyCalled(base.mainStrategy()).orElse(Strategy.DEPTH_FIRST);
        Work work = base.work().getOrDefault(Usage.nameOf(strategy), Work.NONE);
        double share = Math.min(1, SECONDS_A_SEPARATE_SEARCH * 1e9 / (double) Math.max(1, work.nanos()));
        return Interference.of(Stream.generate(copies)
                .limit(searches)
                .map(copy -> copy.with(next -> {
                    next.strategy = strategy;
                    next.namedThreads = 1;
                    next.nodeLimit = 1 + (long) (share * (double) work.nodes());
                    next.tableMegabytes =
                            Math.min(next.tableMegabytes, Math.max(1, Capacity.largestTableMegabytes() / 2 / searches));
                }))
                .toList());
    }

    @Override
    public double extraNodesOnceSolved() throws InterruptedException {
        return (nodesOnceSolved(scaling.widest().threads()) - nodesOnceSolved(1))
                / (double) Math.max(1, scaling.base().nodes());
    }

    private double nodesOnceSolved(int threads) throws InterruptedException {
        Outcome outcome = new RunTimer().run(settings.with(next -> {
            next.namedThreads = threads;
            next.known = best;
        }));
        Profiler.endIfInterrupted();
        return (double) outcome.result().statistics().nodes();
    }

    @Override
    public FirstBound firstBound() {
        return firstBound;
    }
}
