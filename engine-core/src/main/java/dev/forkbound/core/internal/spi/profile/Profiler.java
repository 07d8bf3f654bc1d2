package dev.forkbound.core.internal.spi.profile;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.Comparators;
import dev.forkbound.core.PuzzleException;
import dev.forkbound.core.internal.spi.search.Outcome;
import dev.forkbound.core.internal.spi.search.Settings;
import dev.forkbound.core.internal.spi.search.Usage;
import dev.forkbound.core.internal.spi.work.Scores;
import java.math.BigInteger;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.NavigableSet;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Runs one search many times: to warm up, to time it at each thread count, and once more to sample it. The timed runs
 * are not sampled. Each method throws {@link PuzzleException} if the puzzle is at fault, and {@link InterruptedException} if its
 * thread is interrupted before it has anything to return.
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

    private final Supplier<Settings> copies;
    private final SortedMap<Integer, List<TimedRun>> trials = new TreeMap<>();
    private @Nullable Outcome best;
    private @Nullable Run latest;
    private @Nullable Run widest;

    private record Run(int threads, RunTimer timer, Outcome outcome) {
        TimedRun result() {
            return timer.result(threads, outcome);
        }
    }

    /**
     * Prepares to run a search that has no checkpoint. Its limits apply to each run.
     *
     * @param copies makes the same search again, of a puzzle that shares no object and no static field with this one
     */
    public Profiler(Settings settings, Supplier<Settings> copies) {
        this.settings = settings;
        this.copies = copies;
    }

    /** Returns the threads that the search would use by itself. */
    public int defaultThreads() {
        return settings.threads();
    }

    /**
     * Warms up, times, samples and diagnoses. After an interrupt, which stays set, it returns what has been measured.
     *
     * @param threads the thread counts to time, besides one
     * @param steps hears what is about to be done, in a few words
     */
    public Profile run(Collection<Integer> threads, int repeat, Duration warmUp, Consumer<String> steps)
            throws InterruptedException {
        NavigableSet<Integer> counts = new TreeSet<>(threads);
        counts.add(1);
        steps.accept("warming up");
        // No limit applies to this, so a puzzle may build large tables for its first bound.
        FirstBound firstBound = FirstBound.of(settings.question());
        warmUp(Math.min(counts.last(), Runtime.getRuntime().availableProcessors()), warmUp);
        SampleReport report = SampleReport.NONE;
        try {
            timeInTurns(counts, repeat, steps);
            steps.accept("sampling");
            report = report(scaling().base(), counts);

            steps.accept("looking for causes");
            Experiments experiments = new Trials(
                    settings,
                    copies,
                    scaling(),
                    firstBound,
                    requireNonNull(widest).timer.best());
            return profile(report, Diagnosis.of(settings.question(), scaling(), report, experiments));
        } catch (InterruptedException e) {
            if (trials.isEmpty()) {
                keep(requireNonNull(latest));
            }
            Thread.currentThread().interrupt();
            return profile(report, List.of());
        }
    }

    /** The counts take turns, so that a machine that slows down over time does so for all of them. */
    private void timeInTurns(Set<Integer> counts, int repeat, Consumer<String> steps) throws InterruptedException {
        int number = 0;
        for (int turn = 0; turn < repeat; turn++) {
            for (int count : counts) {
                steps.accept("run " + ++number + " of " + repeat * counts.size());
                keep(time(settings, count));
            }
        }
    }

    private void keep(Run run) {
        trials.computeIfAbsent(run.threads, first -> new ArrayList<>()).add(run.result());
        widest = run.threads == trials.lastKey() ? run : widest;
    }

    private Scaling scaling() {
        return new Scaling(
                trials.entrySet().stream()
                        .map(row -> new ScalingRow(row.getKey(), List.copyOf(row.getValue())))
                        .toList(),
                Runtime.getRuntime().availableProcessors());
    }

    private Profile profile(SampleReport report, List<Finding> diagnosis) {
        Outcome outcome = requireNonNull(best);
        Run last = requireNonNull(widest);
        return new Profile(
                outcome.finished(),
                outcome.exactAnswer(),
                outcome.result().moves(),
                Usage.nameOf(last.outcome.result().strategy()),
                Usage.lastToImprove(last.outcome.usage())
                        .map(usage -> new Profile.Improvement((double) usage.improvedNanos() / 1e9, usage.strategy())),
                scaling(),
                last.timer.timeline(last.threads),
                report,
                diagnosis);
    }

    /** Has both copies of the loop compiled, and the code that shares work, in about the given time. */
    public void warmUp(int threads, Duration time) throws InterruptedException {
        Settings brief = within(time.dividedBy(3), settings);
        long started = System.nanoTime();
        for (int run = 0; run < MOST_WARM_UP_RUNS && System.nanoTime() - started < time.toNanos(); run++) {
            time(brief, threads);
            accept(new SampledRun(brief, 2).outcome());
            time(brief, 1);
        }
    }

    static Settings within(Duration time, Settings settings) {
        return settings.with(
                next -> next.timeLimit = next.timeLimit == null ? time : Comparators.min(time, next.timeLimit));
    }

    /** Times one run. */
    public TimedRun time(int threads) throws InterruptedException {
        return time(settings, threads).result();
    }

    private Run time(Settings search, int threads) throws InterruptedException {
        RunTimer timer = new RunTimer();
        Run run = new Run(threads, timer, timer.run(search.with(next -> next.namedThreads = threads)));
        latest = run;
        accept(run.outcome);
        return run;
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

    static void endIfInterrupted() throws InterruptedException {
        if (Thread.interrupted()) {
            throw new InterruptedException();
        }
    }

    private void accept(Outcome outcome) throws InterruptedException {
        if (outcome.stuck()) {
            throw new PuzzleException(String.join("; ", outcome.result().warnings()), List.of(), null);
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
        endIfInterrupted();
    }

    private static String words(Outcome outcome) {
        return outcome.exactAnswer().map(BigInteger::toString).orElse("none");
    }

    private long score(Outcome outcome) {
        long flip = settings.question().flip();
        return outcome.result().answer().orElse(Scores.LOWEST ^ flip) ^ flip;
    }
}
