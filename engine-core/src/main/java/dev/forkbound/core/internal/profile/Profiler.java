package dev.forkbound.core.internal.profile;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.ArrayListMultimap;
import com.google.common.collect.Comparators;
import com.google.common.collect.ListMultimap;
import dev.forkbound.core.PuzzleException;
import dev.forkbound.core.Search;
import dev.forkbound.core.internal.run.Outcome;
import dev.forkbound.core.internal.run.Settings;
import dev.forkbound.core.internal.strategy.Strategies;
import dev.forkbound.core.internal.tree.Scores;
import dev.forkbound.core.internal.tree.Usage;
import java.math.BigInteger;
import java.time.Duration;
import java.util.Collection;
import java.util.List;
import java.util.NavigableSet;
import java.util.OptionalDouble;
import java.util.TreeSet;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Runs one search many times: to warm up, to time it at each thread count, and once more to sample it. The timed runs
 * are not sampled. Each method throws {@link InterruptedException} as soon as its thread is interrupted, and
 * {@link PuzzleException} if the puzzle is at fault.
 */
public final class Profiler {
    /** A tiny search would take thousands of runs to fill its warm-up, and is too short to measure anyway. */
    private static final int MOST_WARM_UP_RUNS = 30;

    /** About what tracing adds to a node, and the share of a run that it may take. */
    private static final double TRACE_NANOS_PER_NODE = 15;

    private static final double TRACE_BUDGET = 0.03;
    private static final int RAREST_TRACE = 32;

    /** A search with fewer nodes is traced throughout: it would otherwise have too few bursts to choose from. */
    private static final long FEWEST_NODES_TO_SAMPLE = 100_000;

    private final Settings settings;

    private @Nullable Outcome best;
    private @Nullable Timeline timeline;
    private @Nullable Outcome lastTimed;

    /** Prepares to run a search that has no checkpoint. Its limits apply to each run. */
    public Profiler(Search search) {
        this.settings = Settings.of(search);
    }

    /** Returns the threads that the search would use by itself. */
    public int defaultThreads() {
        return settings.threads();
    }

    /**
     * Warms up, times and samples.
     *
     * @param threads the thread counts to time, besides one
     * @param steps hears what is about to be done, in a few words
     */
    public Profile run(Collection<Integer> threads, int repeat, Duration warmUp, Consumer<String> steps)
            throws InterruptedException {
        NavigableSet<Integer> counts = new TreeSet<>(threads);
        counts.add(1);
        int processors = Runtime.getRuntime().availableProcessors();
        steps.accept("warming up");
        warmUp(Math.min(counts.last(), processors), warmUp);

        // The counts take turns, so that a machine that slows down over time does so for all of them.
        ListMultimap<Integer, TimedRun> trials = ArrayListMultimap.create();
        for (int turn = 0; turn < repeat; turn++) {
            for (int count : counts) {
                steps.accept("run " + (trials.size() + 1) + " of " + repeat * counts.size());
                trials.put(count, time(count));
            }
        }
        List<ScalingRow> rows = counts.stream()
                .map(count -> new ScalingRow(count, List.copyOf(trials.get(count))))
                .toList();
        Scaling scaling = new Scaling(rows, processors);

        OptionalDouble apart = OptionalDouble.empty();
        if (Diagnosis.hasSlowerNodes(scaling)) {
            steps.accept("running separate searches");
            apart = OptionalDouble.of(
                    Interference.of(settings, scaling.base(), scaling.widest().threads()));
        }

        steps.accept("sampling");
        SampleReport report = report(scaling.base(), counts);
        Outcome outcome = requireNonNull(best);
        return new Profile(
                outcome.finished(),
                outcome.exactAnswer(),
                outcome.result().moves(),
                Usage.nameOf(requireNonNull(lastTimed).result().strategy()),
                Usage.lastToImprove(lastTimed.usage())
                        .map(last -> new Profile.Improvement((double) last.improvedNanos() / 1e9, last.strategy())),
                scaling,
                requireNonNull(timeline),
                report,
                Diagnosis.of(settings, scaling, report, apart));
    }

    /** Has both copies of the loop compiled, and the code that shares work, in about the given time. */
    public void warmUp(int threads, Duration time) throws InterruptedException {
        Duration third = time.dividedBy(3);
        Duration limit = settings.timeLimit == null ? third : Comparators.min(third, settings.timeLimit);
        Settings brief = settings.with(next -> next.timeLimit = limit);
        long started = System.nanoTime();
        for (int run = 0; run < MOST_WARM_UP_RUNS && System.nanoTime() - started < time.toNanos(); run++) {
            time(brief, threads);
            accept(new SampledRun(brief, 2).outcome());
            time(brief, 1);
        }
    }

    /** Times one run. */
    public TimedRun time(int threads) throws InterruptedException {
        return time(settings, threads);
    }

    private TimedRun time(Settings run, int threads) throws InterruptedException {
        RunTimer timer = new RunTimer();
        Outcome outcome = Strategies.run(run.with(next -> next.namedThreads = threads), timer);
        accept(outcome);
        timeline = timer.timeline(threads);
        lastTimed = outcome;
        return timer.result(threads, outcome);
    }

    /**
     * Samples one run on one thread. The cheaper its nodes, the fewer of them are traced.
     *
     * @param base timed runs on one thread
     * @param cores the numbers of cores to project, besides the powers of two
     */
    public SampleReport report(ScalingRow base, Collection<Integer> cores) throws InterruptedException {
        double oneIn = Math.ceil(TRACE_NANOS_PER_NODE / TRACE_BUDGET / base.cpuNanosPerNode());
        SampledRun sampled = new SampledRun(
                settings, base.nodes() < FEWEST_NODES_TO_SAMPLE ? 1 : (int) Math.min(oneIn, RAREST_TRACE));
        accept(sampled.outcome());
        return sampled.report(cores);
    }

    private void accept(Outcome outcome) throws InterruptedException {
        if (Thread.interrupted()) {
            throw new InterruptedException();
        }
        if (best == null || (!best.finished() && (outcome.finished() || score(outcome) > score(best)))) {
            best = outcome;
        } else if (outcome.finished() && !outcome.exactAnswer().equals(best.exactAnswer())) {
            throw new PuzzleException(
                    "one run answered " + words(best) + " and another " + words(outcome)
                            + ", so the puzzle's bound, key or shared state is at fault; run 'check' on it",
                    List.of(),
                    null);
        }
    }

    private static String words(Outcome outcome) {
        return outcome.exactAnswer().map(BigInteger::toString).orElse("none");
    }

    private long score(Outcome outcome) {
        long flip = settings.question().flip();
        return outcome.result().answer().orElse(Scores.LOWEST ^ flip) ^ flip;
    }
}
