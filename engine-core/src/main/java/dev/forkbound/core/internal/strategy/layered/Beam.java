package dev.forkbound.core.internal.strategy.layered;

import dev.forkbound.core.Strategy;
import dev.forkbound.core.internal.checkpoint.WorkSection;
import dev.forkbound.core.internal.run.SearchState;
import dev.forkbound.core.internal.run.SearchStrategy;
import dev.forkbound.core.internal.store.StoreSearch;
import dev.forkbound.core.internal.strategy.Context;
import dev.forkbound.core.internal.strategy.Portfolio;
import dev.forkbound.core.internal.tree.Branch;
import dev.forkbound.core.internal.tree.MovePath;
import java.util.List;
import java.util.OptionalLong;
import java.util.stream.LongStream;
import org.jspecify.annotations.Nullable;

/**
 * Beam search of doubling width. Each pass may improve the best solution and the bound, and the first that drops nothing of
 * interest completes the proof. When a pass no longer fits in memory, depth first carries on.
 */
public final class Beam implements SearchStrategy {
    public static final String SECTION = "beam";

    private final Context context;
    private final SearchState state;
    private final List<Branch> roots;
    private long width = 1;
    private boolean proven;
    private boolean outOfMemory;

    /** Made when it is first needed, since the memory of the last must be free by then. */
    private @Nullable BeamPass pass;

    // What a portfolio judges it by.
    private long improvingWidth;
    private long nodes;
    private long duplicates;

    /** Prepares to search some branches. */
    public Beam(Context context, List<Branch> roots) {
        this.context = context;
        this.state = context.state;
        this.roots = roots;
        this.proven = roots.isEmpty();
    }

    public static Beam resume(Context context, WorkSection saved) {
        Beam beam = new Beam(context, context.roots());
        beam.width = saved.number(0);
        beam.improvingWidth = saved.number(1);
        beam.nodes = saved.number(2);
        beam.duplicates = saved.number(3);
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
        LongStream numbers = LongStream.of(width, improvingWidth, nodes, duplicates);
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
        return outOfMemory && !isFinished() ? Portfolio.withoutBeam(context) : this;
    }

    /** Runs one round, which ends with the pass at the latest. */
    public void search(long mostNodes, long nanos) {
        if (pass == null) {
            state.beginIteration(Strategy.BEAM);
            pass = new BeamPass(
                    context.storeThreads(), roots, width, roots.get(0).path().length() - 1, OptionalLong.empty());
        }
        BeamPass running = pass;
        StoreSearch.Found found = running.run(context.round(mostNodes, nanos));
        state.absorb(Strategy.BEAM, found.counts(), running.peakBytes(), found.best(), found.listed());
        improvingWidth = found.best() == null ? improvingWidth : width;
        nodes += found.counts().nodes();
        duplicates += found.counts().duplicates();
        outOfMemory = running.isOutOfMemory();
        if (outOfMemory) {
            context.state.warnOfSpentMemory();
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
        context.storeThreads().release();
    }

    public long width() {
        return width;
    }

    public boolean isOutOfMemory() {
        return outOfMemory;
    }

    /** Whether it has improved the best solution in this pass, or in one of so many before it. */
    public boolean hasImprovedWithin(int passes) {
        return improvingWidth > 0 && improvingWidth >= width >> passes;
    }

    /** Returns the share of its nodes that others covered. */
    public double duplicateShare() {
        return (double) duplicates / (double) Math.max(1, nodes);
    }

    /** Nothing says which pass will be the last. */
    @Override
    public double shareDone() {
        return isFinished() ? 1 : 0;
    }

    /** Returns a beam over the branches before a path, which a portfolio judges by this one's record. */
    public Beam before(MovePath path) {
        Beam next = new Beam(context, context.before(path));
        next.nodes = nodes;
        next.duplicates = duplicates;
        return next;
    }
}
