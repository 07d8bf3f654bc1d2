package dev.forkbound.core.internal.spi.profile;

import com.google.common.collect.Maps;
import dev.forkbound.core.Progress;
import dev.forkbound.core.Result;
import dev.forkbound.core.internal.parallel.Observer;
import dev.forkbound.core.internal.parallel.Sampler;
import dev.forkbound.core.internal.parallel.Trace;
import dev.forkbound.core.internal.spi.search.Outcome;
import dev.forkbound.core.internal.spi.search.ProgressListener;
import dev.forkbound.core.internal.spi.search.Settings;
import dev.forkbound.core.internal.spi.work.Round;
import dev.forkbound.core.internal.spi.work.Solution;
import dev.forkbound.core.internal.strategy.SearchRun;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
import java.util.function.Supplier;
import java.util.stream.IntStream;

/**
 * One sampled run, which makes a {@link SampleReport}. It has a single worker, whose walk is the tree in order; that worker and
 * the calling thread take turns, so nothing here needs a lock.
 */
final class SampledRun implements Observer, ProgressListener {
    /** Reading the bound pauses the worker, so it is done only after a further sixteenth of the time so far. */
    private static final int READINGS_PER_DOUBLING = 16;

    private static final long SHORTEST_INTERVAL_NANOS = 25_000_000;

    private static final long SAMPLE_PERIOD_NANOS = 300_000;

    private final Settings settings;
    private final long flip;
    private final BurstSampler bursts;
    private final Curve best = new Curve();
    private final Curve bound = new Curve();

    private final Outcome outcome;
    /** How often each phase was seen. The worker reads no clock and is not stopped, so neither biases the result. */
    private final long[] seen = new long[Trace.ENGINE + 1];

    private final long started = System.nanoTime();

    /** Runs the search, tracing one burst in so many. */
    SampledRun(Settings settings, int tracesOneIn) {
        this.settings = settings;
        this.flip = settings.question().flip();
        this.bursts = new BurstSampler(tracesOneIn);
        Settings alone = settings.with(next -> {
            next.namedThreads = 1;
            next.listener = this;
        });
        Trace trace = bursts.trace();
        Poller poller = new Poller(SAMPLE_PERIOD_NANOS, () -> seen[trace.phase()]++);
        try (poller) {
            this.outcome = SearchRun.run(alone, this);
        }
        bursts.endPass();
        Result end = outcome.result();
        plot(end.statistics().elapsed(), end.answer(), end.bound());
    }

    Outcome outcome() {
        return outcome;
    }

    private long elapsed() {
        return System.nanoTime() - started;
    }

    @Override
    public Sampler sampler() {
        return bursts;
    }

    @Override
    public void improved(Solution solution) {
        best.add(elapsed(), solution.score() ^ flip);
    }

    @Override
    public Duration interval() {
        return Duration.ofNanos(Math.max(SHORTEST_INTERVAL_NANOS, elapsed() / READINGS_PER_DOUBLING));
    }

    @Override
    public void began(Control running) {
        if (running.round().table() != Round.TableAction.KEEP) {
            bursts.endPass();
        }
    }

    @Override
    public void beforeRound(Supplier<Progress> reading) {
        Progress progress = reading.get();
        plot(progress.elapsed(), progress.answer(), progress.bound());
    }

    private void plot(Duration elapsed, OptionalLong answer, OptionalLong limit) {
        if (settings.question().isCount()) {
            answer.ifPresent(count -> best.add(elapsed.toNanos(), count));
        } else {
            limit.ifPresent(value -> bound.add(elapsed.toNanos(), value));
        }
    }

    /** Sums up the run. */
    SampleReport report() {
        long visited = traced(Trace.VISITED);
        long uncut = visited - traced(Trace.CUT);
        Map<Phase, Long> entries = Map.of(
                Phase.APPLY, visited,
                Phase.VALUE, visited,
                Phase.BOUND, visited,
                Phase.KEY, uncut,
                Phase.TABLE, uncut,
                Phase.MOVES, uncut - traced(Trace.DUPLICATE),
                Phase.ENGINE, 2 * visited);
        Map<Phase, Long> samples = Maps.toMap(List.of(Phase.values()), phase -> seen[phase.code]);
        return new SampleReport(
                outcome.result().statistics().elapsed().toNanos(),
                samples.values().stream().mapToLong(Long::longValue).sum(),
                TimeShares.of(samples, entries, bursts.tracingShare()),
                levels(bursts.nodesPerTracedNode()),
                bursts.nodesPerTracedNode() == 1,
                best.steps(),
                bound.steps(),
                Projection.of(bursts.tree, bursts.rounds));
    }

    private long traced(int fate) {
        return IntStream.range(0, Trace.DEPTHS)
                .mapToLong(depth -> bursts.trace().counted(fate, depth))
                .sum();
    }

    private List<SampleReport.Level> levels(double scale) {
        Trace trace = bursts.trace();
        List<SampleReport.Level> levels = new ArrayList<>();
        int used = 0;
        for (int depth = 0; depth < Trace.DEPTHS; depth++) {
            long nodes = trace.counted(Trace.VISITED, depth);
            long cuts = trace.counted(Trace.CUT, depth) + trace.counted(Trace.DROPPED, depth);
            levels.add(new SampleReport.Level(
                    Math.round(scale * (double) nodes),
                    Math.round(scale * (double) cuts),
                    Math.round(scale * (double) trace.counted(Trace.DUPLICATE, depth))));
            used = nodes + cuts > 0 ? depth + 1 : used;
        }
        return List.copyOf(levels.subList(0, used));
    }
}
