package dev.forkbound.core.internal.spi.profile;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.Comparators;
import dev.forkbound.core.PuzzleException;
import dev.forkbound.core.internal.spi.search.Outcome;
import dev.forkbound.core.internal.spi.search.Settings;
import java.lang.management.CompilationMXBean;
import java.lang.management.ManagementFactory;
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
 * Runs one search many times: once as {@code solve} would, then to warm up, to time it at each thread count, and once more to sample
 * it. The timed runs are not sampled. Each method throws {@link PuzzleException} if the puzzle is at fault, and {@link InterruptedException} if its
 * thread is interrupted before it has anything to return.
 */
public final class Profiler {
    /** A tiny search would take thousands of runs to fill its warm-up, and is too short to measure anyway. */
    private static final int MOST_WARM_UP_RUNS = 30;

    /** A graph's code can take the JIT compiler several times as long as the usual warm-up. */
    private static final int LONGEST_WARM_UP = 4;

    /** About what tracing adds to a node, and the share of a run that it may take. */
    private static final double TRACE_NANOS_PER_NODE = 15;

    private static final double TRACE_BUDGET = 0.03;
    private static final int RAREST_TRACE = 32;

    /** A search with fewer nodes is traced throughout: it would otherwise have too few bursts to choose from. */
    private static final long FEWEST_NODES_TO_SAMPLE = 100_000;

    private final Supplier<Settings> copies;
    private final int processors = Runtime.getRuntime().availableProcessors();
    private final SortedMap<Integer, List<TimedRun>> trials = new TreeMap<>();
    private Settings settings;
    private @Nullable Outcome proven;
    private @Nullable Timeline timeline;

    /**
     * Prepares to run a search that has no checkpoint. Its limits apply to each run.
     *
     * @param copies makes the same search again, of a puzzle that shares no object and no static field with this one
     */
    public Profiler(Settings settings, Supplier<Settings> copies) {
        this.settings = settings;
        this.copies = copies;
    }

    /**
     * Warms up, times, samples and diagnoses. After an interrupt, which stays set, it returns what has been measured.
     *
     * @param threads the thread counts to time, besides one
     * @param isolates whether only the strategy that does the main work of the first run is to be measured. Strategies that take turns by
     *     the clock make another search of each run, so their times cannot be compared
     * @param steps hears what is about to be done, in a few words
     */
    public Profile run(
            Collection<Integer> threads, int repeat, boolean isolates, Duration warmUp, Consumer<String> steps)
            throws InterruptedException {
        NavigableSet<Integer> counts = new TreeSet<>(threads);
        counts.add(1);
        steps.accept("first run");
        // No limit applies to this, so a puzzle may build large tables for its first bound.
        FirstBound firstBound = FirstBound.of(settings.question());
        TimedRun first = time(requireNonNull(counts.floor(processors)));
        if (isolates) {
            settings = settings.with(next -> next.strategy = first.mainStrategy());
        }
        steps.accept("warming up");
        warmUp(Math.min(counts.last(), processors), warmUp);
        SampleReport report = SampleReport.NONE;
        List<Finding> diagnosis = List.of();
        try {
            timeInTurns(counts, repeat, steps);
            steps.accept("sampling");
            report = report(scaling().base());
            steps.accept("looking for causes");
            Waits waits = Waits.in(settings, scaling());
            endIfInterrupted();
            Interference others = scaling().slowerNodes() > 0 ? Interference.of(copies, scaling()) : Interference.NONE;
            diagnosis = new Diagnosis(settings.question(), scaling(), report).findAll(firstBound, waits, others);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
        Outcome outcome = proven != null ? proven : scaling().widest().middleOutcome();
        return new Profile(outcome, first, scaling(), requireNonNull(timeline), report, diagnosis);
    }

    /** The counts take turns, so that a machine that slows down over time does so for all of them. */
    private void timeInTurns(Set<Integer> counts, int repeat, Consumer<String> steps) throws InterruptedException {
        int number = 0;
        for (int turn = 0; turn < repeat; turn++) {
            for (int count : counts) {
                steps.accept("run " + ++number + " of " + repeat * counts.size());
                RunTimer timer = new RunTimer(count);
                TimedRun run = timer.run(settings);
                // A run that an interrupt has cut short would skew the table, but is better than no run.
                if (trials.isEmpty() || !Thread.currentThread().isInterrupted()) {
                    trials.computeIfAbsent(count, first -> new ArrayList<>()).add(run);
                    timeline = count == trials.lastKey() ? timer.timeline : timeline;
                }
                accept(run.outcome());
            }
        }
    }

    private Scaling scaling() {
        return new Scaling(
                trials.entrySet().stream()
                        .map(row -> new ScalingRow(row.getKey(), List.copyOf(row.getValue())))
                        .toList(),
                processors);
    }

    /** Has both copies of the loop compiled, and the code that shares work. It goes on past the given time while the compiler is still busy. */
    public void warmUp(int threads, Duration time) throws InterruptedException {
        Settings brief = within(time.dividedBy(3), settings);
        long started = System.nanoTime();
        long allowed = time.toNanos();
        for (int run = 0; run < MOST_WARM_UP_RUNS && System.nanoTime() - started < allowed; run++) {
            long compiledBefore = compilingNanos();
            accept(new RunTimer(threads).run(brief).outcome());
            accept(new SampledRun(brief, 2).outcome());
            accept(new RunTimer(1).run(brief).outcome());
            boolean compiles = (double) (compilingNanos() - compiledBefore) > Scaling.NOTABLE * (double) time.toNanos();
            allowed = time.toNanos() * (compiles ? LONGEST_WARM_UP : 1);
        }
    }

    private static long compilingNanos() {
        CompilationMXBean compiler = ManagementFactory.getCompilationMXBean();
        return compiler != null && compiler.isCompilationTimeMonitoringSupported()
                ? compiler.getTotalCompilationTime() * 1_000_000
                : 0;
    }

    static Settings within(Duration time, Settings settings) {
        return settings.with(
                next -> next.timeLimit = next.timeLimit == null ? time : Comparators.min(time, next.timeLimit));
    }

    /** Times one run. */
    public TimedRun time(int threads) throws InterruptedException {
        TimedRun run = new RunTimer(threads).run(settings);
        accept(run.outcome());
        return run;
    }

    /** Samples one run on one thread. The cheaper the nodes of the given timed runs on one thread, the fewer are traced. */
    public SampleReport report(ScalingRow base) throws InterruptedException {
        double oneIn = Math.ceil(TRACE_NANOS_PER_NODE / TRACE_BUDGET / base.median(Figure.CPU_NANOS_PER_NODE));
        SampledRun sampled = new SampledRun(
                settings, base.median(Figure.NODES) < FEWEST_NODES_TO_SAMPLE ? 1 : (int) Math.min(oneIn, RAREST_TRACE));
        accept(sampled.outcome());
        return sampled.report();
    }

    private static void endIfInterrupted() throws InterruptedException {
        if (Thread.interrupted()) {
            throw new InterruptedException();
        }
    }

    private void accept(Outcome outcome) throws InterruptedException {
        if (outcome.stuck()) {
            throw new PuzzleException(String.join("; ", outcome.result().warnings()), List.of(), null);
        }
        if (outcome.finished() && proven == null) {
            proven = outcome;
        } else if (outcome.finished()
                && proven != null
                && !outcome.exactAnswer().equals(proven.exactAnswer())) {
            throw new PuzzleException(
                    "one run answered " + words(proven) + " and another " + words(outcome)
                            + ", so the puzzle's bound, key or shared state is at fault; run 'check' on it",
                    List.of(),
                    null);
        }
        endIfInterrupted();
    }

    private static String words(Outcome outcome) {
        return outcome.exactAnswer().map(BigInteger::toString).orElse("none");
    }
}
