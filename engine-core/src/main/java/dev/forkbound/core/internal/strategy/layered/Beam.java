package dev.forkbound.core.internal.strategy.layered;

import dev.forkbound.core.Strategy;
import dev.forkbound.core.internal.checkpoint.WorkSection;
import dev.forkbound.core.internal.run.SearchState;
import dev.forkbound.core.internal.run.SearchStrategy;
import dev.forkbound.core.internal.store.StoreSearch;
import dev.forkbound.core.internal.strategy.Context;
import dev.forkbound.core.internal.strategy.Member;
import dev.forkbound.core.internal.strategy.Strategies;
import dev.forkbound.core.internal.tree.Branch;
import java.util.List;
import java.util.OptionalLong;
import java.util.stream.LongStream;
import org.jspecify.annotations.Nullable;

/**
 * Beam search of doubling width. Each pass may improve the best solution and the bound, and the first that drops nothing of
 * interest completes the proof. When a pass no longer fits in memory, depth first carries on.
 */
public final class Beam implements SearchStrategy, Member {
    public static final String SECTION = "beam";

    private final Context context;
    private final SearchState state;
    private @Nullable List<Branch> roots;
    private long width = 1;
    private boolean proven;
    private boolean outOfMemory;

    /** Made when it is first needed, since the memory of the last must be free by then. */
    private @Nullable BeamPass pass;

    /** Prepares to search all that is of interest. */
    public Beam(Context context) {
        this.context = context;
        this.state = context.state;
    }

    public static Beam resume(Context context, WorkSection saved) {
        Beam beam = new Beam(context);
        beam.width = saved.number(0);
        // A pass that was under way adds its depth and, if it had dropped anything, the best such bound.
        if (saved.numbers().size() > 4) {
            OptionalLong dropped = saved.numbers().size() > 5 ? OptionalLong.of(saved.number(5)) : OptionalLong.empty();
            beam.pass =
                    new BeamPass(context.storeThreads(), saved.branches(), beam.width, (int) saved.number(4), dropped);
            beam.pass.restore(saved.nodes());
        }
        return beam;
    }

    @Override
    public List<WorkSection> save() {
        LongStream numbers = LongStream.of(width, 0, 0, 0);
        if (pass == null) {
            return List.of(WorkSection.of(SECTION, List.of(), numbers.toArray()));
        }
        LongStream more = LongStream.concat(LongStream.of(pass.depth()), pass.bestDropped().stream());
        return List.of(WorkSection.of(
                        SECTION, pass.roots(), LongStream.concat(numbers, more).toArray())
                .withNodes(pass.image()));
    }

    @Override
    public boolean isFinished() {
        return proven || state.isAtCeiling();
    }

    @Override
    public SearchStrategy advance(long mostNodes, long nanos) {
        search(mostNodes, nanos);
        if (outOfMemory && !isFinished()) {
            state.warnOfSpentMemory();
            return Strategies.depthFirst(context);
        }
        return this;
    }

    /** Runs one round, which ends with the pass at the latest. */
    @Override
    public void search(long mostNodes, long nanos) {
        roots = roots == null ? context.roots() : roots;
        if (roots.isEmpty()) {
            proven = true;
            return;
        } else if (pass == null) {
            state.beginIteration(Strategy.BEAM);
            pass = new BeamPass(
                    context.storeThreads(), roots, width, roots.get(0).path().length() - 1, OptionalLong.empty());
        }
        BeamPass running = pass;
        StoreSearch.Found found = running.run(context.round(mostNodes, nanos));
        state.absorb(Strategy.BEAM, found.counts(), running.peakBytes(), found.best(), found.listed());

        outOfMemory = running.isOutOfMemory();
        if (outOfMemory) {

            endPass();
            return;
        }
        state.lowerCeiling(running.openBound());
        if (!running.hasOpenNode()) {
            OptionalLong dropped = running.bestDropped();
            proven = dropped.isEmpty() || dropped.getAsLong() < state.cutoff();
            width *= 2;
            endPass();
        }
    }

    private void endPass() {
        pass = null;
        context.storeThreads().layeredHeap.close();
    }

    @Override
    public boolean canRun() {
        return !outOfMemory;
    }

    /** Hears that another store has let go of its memory. */
    public void tryAgain() {
        outOfMemory = false;
    }

    /** Nothing says which pass will be the last. */
    @Override
    public double shareDone() {
        return isFinished() ? 1 : 0;
    }
}
