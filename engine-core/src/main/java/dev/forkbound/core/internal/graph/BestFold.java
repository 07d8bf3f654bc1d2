package dev.forkbound.core.internal.graph;

import static dev.forkbound.core.internal.graph.Layout.CLOSED;
import static dev.forkbound.core.internal.graph.Layout.OPEN;
import static dev.forkbound.core.internal.graph.Layout.RETIRED;
import static dev.forkbound.core.internal.graph.Layout.SCORE;
import static dev.forkbound.core.internal.graph.Layout.extraOf;
import static dev.forkbound.core.internal.graph.Shard.NONE;

import dev.forkbound.core.internal.run.SearchState;
import dev.forkbound.core.internal.spi.work.Branch;
import dev.forkbound.core.internal.spi.work.MovePath;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Finds the best total of a space with no bound. A node's score is the best total known of a path to it, and its link is that path's. */
public final class BestFold extends Fold {
    /** Without the graph, a search can be expected to end if it meets each state about this often at most. */
    private static final int MOST_PATHS_PER_NODE = 64;

    /** Prepares a search of the whole space, or with no roots one that is to be resumed. */
    public BestFold(GraphWorkers workers, SearchState state, List<Branch> roots) {
        super(workers, state, roots, workers.settings.question().problem().limitsMoves());
    }

    /** The first pass leaves a node that has been expanded as it is, since the second will bring the same move again. */
    @Override
    int combine(Shard shard, int place, int index, long[] message, int at, @Nullable Object object) {
        int status = shard.status(index);
        if (message[at + SCORE] <= shard.score(index) || (status != OPEN && !secondPass)) {
            if (secondPass && message[at + graph.layout.link] == shard.link(index)) {
                shard.hold(index, object);
            }
            return index;
        }
        int awaited = extraOf(shard.header(index));
        // Where a state is its key, the moves of its children are the same whichever way it is reached.
        if (status == OPEN || (graph.layout.packing != null && !graph.layout.byEquals)) {
            shard.write(index, message, at, object, awaited);
            return index;
        }
        shard.setStatus(index, RETIRED);
        return shard.add(place, message, at, object, awaited);
    }

    @Override
    long flowFrom(Expander lane, Shard shard, int index, boolean isGoal) {
        if (isGoal && !keeps) {
            lane.offer(shard.score(index), shard.link(index), Expander.NO_MEETING);
        }
        return shard.score(index);
    }

    /** What the second pass has left unexpanded lies on or behind a cycle, and leads to no goal. */
    @Override
    boolean rulesOut(long[] label, int newest, long score) {
        boolean isLeft = secondPass && isExhausted() && newest != NONE && graph.status(newest) == CLOSED;
        return isLeft || super.rulesOut(label, newest, score);
    }

    /** Whether depth first could finish, or is sure to be stopped. */
    @Override
    public boolean canEndWithoutGraph() {
        return (pathsPerNode <= MOST_PATHS_PER_NODE && depth <= MovePath.LONGEST) || workers.settings.isLimited();
    }

    @Override
    void report() {}
}
