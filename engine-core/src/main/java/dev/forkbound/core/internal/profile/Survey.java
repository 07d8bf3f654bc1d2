package dev.forkbound.core.internal.profile;

import dev.forkbound.api.Instance;
import dev.forkbound.core.internal.driver.Driver;
import dev.forkbound.core.internal.driver.Outcome;
import dev.forkbound.core.internal.driver.Plan;
import dev.forkbound.core.internal.driver.Standing;
import dev.forkbound.core.internal.driver.Watcher;
import dev.forkbound.core.internal.local.Crew;
import dev.forkbound.core.internal.local.Observer;
import dev.forkbound.core.internal.local.Sampler;
import dev.forkbound.core.internal.local.Trace;
import dev.forkbound.core.internal.tree.Branch;
import dev.forkbound.core.internal.tree.Explorer;
import dev.forkbound.core.internal.tree.Harvest;
import dev.forkbound.core.internal.tree.Round;
import dev.forkbound.core.internal.tree.Scores;
import dev.forkbound.core.internal.tree.Solution;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * One sampled run, which makes a {@link Study}. It has a single worker, whose walk is the tree in order; that worker and
 * the calling thread take turns, so nothing here needs a lock.
 */
final class Survey implements Observer, Watcher {
    /** Reading the bound pauses the worker, so it is done only after a further sixteenth of the time so far. */
    private static final int READINGS_PER_DOUBLING = 16;

    private static final long SHORTEST_INTERVAL_NANOS = 25_000_000;

    private final Plan plan;
    private final long flip;
    private final Walk walk;
    private final Curve best = new Curve();
    private final Curve bound = new Curve();
    private final Outcome outcome;
    private final PhaseWatch phases;
    private long started;

    /** Runs the search, tracing one burst in so many. */
    Survey(Plan plan, Crews crews, int tracesOneIn) {
        this.plan = plan;
        this.flip = Scores.flip(plan.instance());
        this.walk = new Walk(tracesOneIn);
        Driver driver = new Driver(plan, this);
        try (PhaseWatch watch = new PhaseWatch(walk.trace());
                Explorer explorer = new Passes(crews.of(1, this))) {
            this.phases = watch;
            started = System.nanoTime();
            this.outcome = driver.run(explorer);
        }
        walk.endPass();
        progress(outcome.standing());
    }

    Outcome outcome() {
        return outcome;
    }

    private long elapsed() {
        return System.nanoTime() - started;
    }

    @Override
    public Sampler sampler() {
        return walk;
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
    public void progress(Standing standing) {
        long nanos = standing.elapsed().toNanos();
        if (plan.instance().kind() == Instance.Kind.COUNTING) {
            standing.answer().ifPresent(count -> best.add(nanos, count));
        } else {
            standing.bound().ifPresent(value -> bound.add(nanos, value));
        }
    }

    /** Sums up the run, with a projection that includes the given numbers of cores. */
    Study study(Collection<Integer> cores) {
        long nodes = outcome.standing().tally().nodes();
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
        Map<Phase, Long> samples = phases.samples();
        return new Study(
                outcome.standing().elapsed().toNanos(),
                samples.values().stream().mapToLong(Long::longValue).sum(),
                TimeShares.of(samples, entries, walk.tracingShare()),
                levels((double) nodes / (double) Math.max(1, visited)),
                visited == nodes,
                best.steps(),
                bound.steps(),
                Projection.of(walk.sample, cores));
    }

    private long traced(int fate) {
        return IntStream.range(0, Trace.DEPTHS)
                .mapToLong(depth -> walk.trace().counted(fate, depth))
                .sum();
    }

    private List<Study.Level> levels(double scale) {
        Trace trace = walk.trace();
        List<Study.Level> levels = new ArrayList<>();
        int used = 0;
        for (int depth = 0; depth < Trace.DEPTHS; depth++) {
            long nodes = trace.counted(Trace.VISITED, depth);
            long cuts = trace.counted(Trace.CUT, depth) + trace.counted(Trace.DROPPED, depth);
            levels.add(new Study.Level(
                    Math.round(scale * (double) nodes),
                    Math.round(scale * (double) cuts),
                    Math.round(scale * (double) trace.counted(Trace.DUPLICATE, depth))));
            used = nodes + cuts > 0 ? depth + 1 : used;
        }
        return List.copyOf(levels.subList(0, used));
    }

    /** Notices when the search goes back to the top of the tree: to deepen, or to settle its path. */
    private final class Passes implements Explorer {
        private final Crew crew;
        private @Nullable Round previous;

        Passes(Crew crew) {
            this.crew = crew;
        }

        @Override
        public Harvest explore(Round round, List<Branch> open) {
            if (previous == null || previous.scope() != round.scope() || previous.ceiling() != round.ceiling()) {
                walk.endPass();
                if (round.ceiling() != Scores.UNLIMITED) {
                    bound.add(previous == null ? 0 : elapsed(), round.ceiling() ^ flip);
                }
            }
            previous = round;
            return crew.explore(round, open);
        }

        @Override
        public List<Long> workerNodes() {
            return crew.workerNodes();
        }

        @Override
        public void close() {
            crew.close();
        }
    }
}
