package dev.forkbound.core.internal.profile;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.ArrayListMultimap;
import com.google.common.collect.Comparators;
import com.google.common.collect.ListMultimap;
import dev.forkbound.core.internal.driver.Driver;
import dev.forkbound.core.internal.driver.Outcome;
import dev.forkbound.core.internal.driver.Plan;
import dev.forkbound.core.internal.driver.Watcher;
import dev.forkbound.core.internal.local.Crew;
import dev.forkbound.core.internal.tree.Scores;
import java.time.Duration;
import java.util.Collection;
import java.util.List;
import java.util.NavigableSet;
import java.util.TreeSet;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Runs one search many times: to warm up, to time it at each thread count, and once more to sample it. The timed runs
 * are not sampled. Each method throws {@link InterruptedException} as soon as its thread is interrupted, and
 * {@link Disagreement} if two runs prove different answers.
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

    private final Plan plan;
    private final Crews crews;
    private @Nullable Outcome best;
    private @Nullable Timeline timeline;

    /** Prepares to run a plan that has no checkpoint. Its limits apply to each run. */
    public Profiler(Plan plan, Crews crews) {
        this.plan = plan;
        this.crews = crews;
    }

    /**
     * Does all of it.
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
        ListMultimap<Integer, Trial> trials = ArrayListMultimap.create();
        for (int turn = 0; turn < repeat; turn++) {
            for (int count : counts) {
                steps.accept("run " + (trials.size() + 1) + " of " + repeat * counts.size());
                trials.put(count, time(count));
            }
        }
        List<Row> rows = counts.stream()
                .map(count -> new Row(count, List.copyOf(trials.get(count))))
                .toList();
        Scaling scaling = new Scaling(rows, processors);

        steps.accept("sampling");
        Study study = study(scaling.base(), counts);
        return new Profile(
                requireNonNull(best), scaling, requireNonNull(timeline), study, Diagnosis.of(plan, scaling, study));
    }

    /** Has both copies of the loop compiled, and the code that shares work, in about the given time. */
    public void warmUp(int threads, Duration time) throws InterruptedException {
        Duration third = time.dividedBy(3);
        Plan brief = new Plan(
                plan.instance(),
                plan.pruning(),
                plan.deterministic(),
                plan.nodeLimit(),
                plan.timeLimit() == null ? third : Comparators.min(third, plan.timeLimit()),
                null);
        long started = System.nanoTime();
        for (int run = 0; run < MOST_WARM_UP_RUNS && System.nanoTime() - started < time.toNanos(); run++) {
            time(brief, threads);
            accept(new Survey(brief, crews, 2).outcome());
            time(brief, 1);
        }
    }

    /** Times one run. */
    public Trial time(int threads) throws InterruptedException {
        return time(plan, threads);
    }

    private Trial time(Plan run, int threads) throws InterruptedException {
        Driver driver = new Driver(run, Watcher.NONE);
        Meter meter = new Meter();
        try (Crew crew = crews.of(threads, meter)) {
            meter.start();
            Outcome outcome = driver.run(crew);
            Trial trial = meter.stop(threads, outcome);
            accept(outcome);
            timeline = meter.timeline(threads);
            return trial;
        }
    }

    /**
     * Samples one run on one thread. The cheaper its nodes, the fewer of them are traced.
     *
     * @param base timed runs on one thread
     * @param cores the numbers of cores to project, besides the powers of two
     */
    public Study study(Row base, Collection<Integer> cores) throws InterruptedException {
        double oneIn = Math.ceil(TRACE_NANOS_PER_NODE / TRACE_BUDGET / base.cpuNanosPerNode());
        Survey survey = new Survey(
                plan, crews, base.nodes() < FEWEST_NODES_TO_SAMPLE ? 1 : (int) Math.min(oneIn, RAREST_TRACE));
        accept(survey.outcome());
        return survey.study(cores);
    }

    private void accept(Outcome outcome) throws InterruptedException {
        if (Thread.interrupted()) {
            throw new InterruptedException();
        }
        if (best == null || (!best.finished() && (outcome.finished() || score(outcome) > score(best)))) {
            best = outcome;
        } else if (outcome.finished()
                && !outcome.standing().answer().equals(best.standing().answer())) {
            throw new Disagreement(best.standing().answer(), outcome.standing().answer());
        }
    }

    private long score(Outcome outcome) {
        long flip = Scores.flip(plan.instance());
        return outcome.standing().answer().orElse(Scores.LOWEST ^ flip) ^ flip;
    }
}
