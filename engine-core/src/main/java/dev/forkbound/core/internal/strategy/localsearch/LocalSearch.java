package dev.forkbound.core.internal.strategy.localsearch;

import static java.util.Objects.requireNonNull;

import com.google.common.base.Throwables;
import dev.forkbound.core.PuzzleException;
import dev.forkbound.core.internal.checkpoint.WorkSection;
import dev.forkbound.core.internal.parallel.Incumbent;
import dev.forkbound.core.internal.run.Capacity;
import dev.forkbound.core.internal.store.StoreThreads;
import dev.forkbound.core.internal.strategy.Context;
import dev.forkbound.core.internal.strategy.Member;
import dev.forkbound.core.internal.tree.Counts;
import dev.forkbound.core.internal.tree.MovePath;
import dev.forkbound.core.internal.tree.Solution;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import org.jspecify.annotations.Nullable;

/** A {@link Descent} on each processor. They learn of each other's solutions between rounds, and have nothing to save. */
public final class LocalSearch implements Member {
    /** What the statistics call it. */
    public static final String NAME = "local-search";

    private final Context context;
    private final @Nullable Descent[] descents;
    private boolean outOfMemory;

    /** Starts no thread yet. */
    public LocalSearch(Context context) {
        this.context = context;
        this.descents = new Descent[Math.min(context.settings.threads(), Capacity.processors())];
    }

    /** It holds all the states of a path, so it keeps to the limit of depth first. */
    @Override
    public boolean canRun() {
        Solution best = context.state.best();
        return !outOfMemory && best != null && best.path().length() <= MovePath.LONGEST && !context.state.isSettling();
    }

    @Override
    public void search(long nodes, long nanos) {
        StoreThreads threads = context.storeThreads();
        Solution best = requireNonNull(context.state.best());
        int resources = threads.resources();
        int count = (int) Math.min(descents.length, nodes);
        long[] made = new long[count];
        Incumbent round = threads.begin(context.round(nodes, nanos));
        try {
            threads.runRound(
                    round,
                    () -> threads.runStep(worker -> worker < count, worker -> {
                        made[worker] = descentOf(worker, resources).run(best, nodes / count, round);
                    }));
        } catch (PuzzleException | OutOfMemoryError e) {
            if (!(Throwables.getRootCause(e) instanceof OutOfMemoryError)) {
                throw e;
            }
            // No proof needs this member, so it leaves the heap to the others.
            Arrays.fill(descents, null);
            outOfMemory = true;
        }
        for (int worker = 0; worker < count; worker++) {
            threads.credit(worker, made[worker]);
        }
        Counts counts = new Counts(Arrays.stream(made).sum(), 0, 0, 0, 0, 0);
        context.state.absorb(NAME, counts, 0, round.best(), round.listed());
    }

    /** The nodes so far are part of the seed, so that a resumed search tries other edits. */
    private Descent descentOf(int worker, int resources) {
        Descent descent = descents[worker];
        if (descent == null) {
            SplittableRandom random =
                    new SplittableRandom(context.state.counts().nodes() * descents.length + worker);
            descent = new Descent(
                    new PathEditor<>(context.question, resources, random),
                    context.storeThreads().searchThreads::isStopping);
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
