package dev.forkbound.core.internal.strategy.localsearch;

import static java.util.Objects.requireNonNull;

import com.google.common.base.Throwables;
import dev.forkbound.core.PuzzleException;
import dev.forkbound.core.internal.checkpoint.WorkSection;
import dev.forkbound.core.internal.graph.GraphWorkers;
import dev.forkbound.core.internal.parallel.Incumbent;
import dev.forkbound.core.internal.run.Member;
import dev.forkbound.core.internal.run.SearchState;
import dev.forkbound.core.internal.spi.search.Capacity;
import dev.forkbound.core.internal.spi.work.Counts;
import dev.forkbound.core.internal.spi.work.MovePath;
import dev.forkbound.core.internal.spi.work.Round;
import dev.forkbound.core.internal.spi.work.Solution;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** A {@link Descent} on each processor. They learn of each other's solutions between rounds, and have nothing to save. */
public final class LocalSearch implements Member {
    /** What the statistics call it. */
    public static final String NAME = "local-search";

    private final Supplier<GraphWorkers> workers;
    private final SearchState state;
    private @Nullable Descent[] descents = {};
    private boolean outOfMemory;

    /** Asks for no worker yet. */
    public LocalSearch(Supplier<GraphWorkers> workers, SearchState state) {
        this.workers = workers;
        this.state = state;
    }

    /** It holds all the states of a path, so it keeps to the limit of depth first. */
    @Override
    public boolean canRun() {
        Solution best = state.best();
        return !outOfMemory && best != null && best.path().length() <= MovePath.LONGEST;
    }

    @Override
    public void search(long nodes, long nanos) {
        GraphWorkers crew = workers.get();
        Solution best = requireNonNull(state.best());
        int resources = crew.resources();
        descents = Arrays.copyOf(descents, Math.min(crew.team.size(), Capacity.processors()));
        int count = (int) Math.min(descents.length, nodes);
        long[] made = new long[count];
        Round orders = state.round(Round.TableAction.KEEP, state.cutoff(), state.ceiling(), nodes, nanos);
        Incumbent round =
                new Incumbent(orders, crew.observer, crew.settings.question().flip(), crew.threads);
        try {
            crew.threads.run(
                    () -> {
                        try {
                            crew.team.run(
                                    count,
                                    number -> made[number] =
                                            descentOf(number, resources).run(best, nodes / count, round));
                        } finally {
                            crew.team.rest();
                        }
                    },
                    round::best);
        } catch (PuzzleException | OutOfMemoryError e) {
            if (!(Throwables.getRootCause(e) instanceof OutOfMemoryError)) {
                throw e;
            }
            // No proof needs this member, so it leaves the heap to the others.
            Arrays.fill(descents, null);
            outOfMemory = true;
        }

        Counts counts = new Counts(Arrays.stream(made).sum(), 0, 0, 0, 0, 0);
        state.absorb(NAME, round.result(counts), 0);
    }

    /** The nodes so far are part of the seed, so that a resumed search tries other edits. */
    private Descent descentOf(int worker, int resources) {
        Descent descent = descents[worker];
        if (descent == null) {
            SplittableRandom random = new SplittableRandom(state.tally.counts().nodes() * descents.length + worker);
            descent = new Descent(
                    new PathEditor<>(workers.get().settings.question(), resources, random),
                    workers.get().threads::isStopping);
            descents[worker] = descent;
        }
        return descent;
    }

    @Override
    public boolean isFinished() {
        return false;
    }

    @Override
    public List<WorkSection> save() {
        return List.of();
    }
}
