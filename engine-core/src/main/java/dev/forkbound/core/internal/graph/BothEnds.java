package dev.forkbound.core.internal.graph;

import static dev.forkbound.core.internal.graph.StateGraph.NONE;
import static java.util.Objects.requireNonNull;

import dev.forkbound.api.internal.space.ContentText;
import dev.forkbound.api.internal.space.Space;
import dev.forkbound.api.internal.space.Space.Keyed;
import dev.forkbound.core.PuzzleException;
import dev.forkbound.core.Strategy;
import dev.forkbound.core.internal.run.Driver;
import dev.forkbound.core.internal.tree.Scores;
import dev.forkbound.core.internal.tree.Solution;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Bidirectional search: Dijkstra's algorithm from the starts and from the goal, which lists the same moves since each can be undone. A
 * path is found where the two meet. One that they have not found passes through an open node of each, so it costs at least the sum
 * of their cheapest open nodes.
 *
 * <p>An estimate knows only the way to the goal. If there is one, every other node is expanded forwards in the order of A*, whose own
 * bound may end the search first.
 *
 * @param <S> a position in the puzzle
 */
public final class BothEnds<S> extends GraphSearch<S> {
    /**
     * If the backward search ends without meeting the forward one, {@code reversible()} may be false. The forward search then goes on for
     * this many nodes, to find a move that has no reverse.
     */
    private static final int NODES_OF_DOUBT = 1 << 15;

    private final class Side {
        final PathTree<S> tree = new PathTree<>(space, memory, false);
        final OpenQueue byCost = new OpenQueue(memory);

        /** Returns the cost of its cheapest open node. */
        long radius() {
            tree.firstOpen(byCost);
            return byCost.firstBound();
        }
    }

    private final Side forward = new Side();
    private final Side backward = new Side();
    private final OpenQueue byEstimate = new OpenQueue(memory);
    private final boolean estimates = space.definition.estimate != null;

    /** The side and the node whose moves are in hand. */
    private Side side = forward;

    private int expanding = NONE;

    /** The side that expands by cost, and the cost at which it does. The smaller side takes over only once that cost is finished, since the bound rises only then. */
    private Side turn = forward;

    private long turnCost = -1;
    private boolean isEstimatesTurn;
    private int doubt = NODES_OF_DOUBT;
    private long bound;
    private long bestCost = knownCost();

    /** The two nodes of the state at which a new best path meets. */
    private int metForward = NONE;

    private int metBackward;

    /** Stands before the starts and the goal. */
    public BothEnds(Space<S> space, Driver driver) {
        super(space, driver, Strategy.BEST_FIRST);
    }

    @Override
    void visit() {
        doubt -= bound == Space.NEVER ? 1 : 0;
        long cost = space.addCosts(side.tree.cost(expanding), moves.amount());
        int node = cost < bestCost ? side.tree.relax(expanding, moves, cost) : NONE;
        if (node == NONE) {
            duplicates++;
            return;
        }
        PathTree<S> other = (side == forward ? backward : forward).tree;
        int match = other.cheapestOf(moves.low(), moves.high());
        if (match != NONE && space.addCosts(cost, other.cost(match)) < bestCost) {
            bestCost = cost + other.cost(match);
            metForward = side == forward ? node : match;
            metBackward = side == forward ? match : node;
            onBetterSolution();
        }
        side.tree.graph.hold(node, moves.state());
        side.byCost.add(node, cost, 0);
        if (estimates && side == forward) {
            long estimate = space.estimate(moves.state());
            byEstimate.add(node, space.addCosts(cost, estimate), estimate);
        }
        space.requireUnchanged(moves.state(), moves.low(), moves.high());
    }

    @Override
    boolean proceed() {
        if (side == forward && expanding == NONE) {
            side = backward;
            moves.list(Collections.singletonList(space.goalState));
            return true;
        }
        if (isInVain()) {
            return false;
        }
        int promising = forward.tree.firstOpen(byEstimate);
        long ahead = forward.radius();
        long behind = backward.radius();
        bound = Math.max(bound, ahead == Space.NEVER ? ahead : space.addCosts(ahead, behind));
        bound = Math.max(bound, estimates ? byEstimate.firstBound() : 0);
        boolean inDoubt = bestCost == Space.NEVER && behind == Space.NEVER && ahead != Space.NEVER && doubt > 0;
        if (bound >= bestCost && !inDoubt) {
            return false;
        }
        if ((turn == forward ? ahead : behind) != turnCost) {
            turn = inDoubt || forward.tree.graph.size() <= backward.tree.graph.size() ? forward : backward;
            turnCost = turn == forward ? ahead : behind;
        }
        isEstimatesTurn = estimates && !isEstimatesTurn;
        side = isEstimatesTurn ? forward : turn;
        expand(isEstimatesTurn ? promising : turn.byCost.firstNode());
        return true;
    }

    /** Whether it has turned out that the two ends cannot meet by their keys. */
    public boolean isInVain() {
        return !space.hasTwoEnds();
    }

    private void expand(int node) {
        PathTree<S> tree = side.tree;
        S at = tree.graph.state(node);
        expanding = node;
        tree.close(node);
        tree.graph.release(node);
        moves.list(at, tree.graph.low(node), tree.graph.high(node), 0);
        if (tree.parent(node) != NONE && !isInVain()) {
            seekParent(moves, tree, node, at);
            moves.rewind();
        }
    }

    /** Goes to the move of a node's state that undoes the move from its parent. */
    private void seekParent(Successors<S> listed, PathTree<S> tree, int node, S at) {
        int parent = tree.parent(node);
        long cost = tree.cost(node) - tree.cost(parent);
        if (!listed.seek(tree.graph.low(parent), tree.graph.high(parent), cost)) {
            throw irreversible(at, cost);
        }
    }

    private static PuzzleException irreversible(Object at, long cost) {
        return new PuzzleException(
                "the space says reversible(), but a move of cost " + cost + " leads to " + ContentText.of(at)
                        + ", which has no move back at that cost. Add that move, or leave reversible() out",
                List.of(),
                null);
    }

    /** Plays the forward half and then undoes the backward half, and sees that each move on the way has its reverse. */
    @Override
    @Nullable
    Solution newSolution() {
        if (metForward == NONE || isInVain()) {
            return null;
        }
        int[] half = forward.tree.movesTo(metForward);
        int[] codes = Arrays.copyOf(half, half.length + backward.tree.movesTo(metBackward).length - 1);
        Successors<S> walk = new Successors<>(space).list(space.starts);
        Keyed<S> at = null;
        for (int i = 0, node = metBackward; i < codes.length; i++) {
            if (i >= half.length) {
                seekParent(walk, backward.tree, node, requireNonNull(at).state());
                node = backward.tree.parent(node);
            } else if (!walk.seek(half[i])) {
                throw unrepeatable();
            }
            codes[i] = walk.move();
            long cost = walk.amount();
            Keyed<S> before = at;
            at = new Keyed<>(walk.state(), walk.low(), walk.high());
            walk.descend(0);
            if (before != null && !walk.seek(before.low(), before.high(), cost)) {
                throw irreversible(at.state(), cost);
            }
        }
        metForward = NONE;
        return new Solution(~bestCost, pathOf(codes));
    }

    @Override
    void report() {
        // While it is in doubt, nothing is claimed.
        state.lowerCeiling(isInVain() || (bound == Space.NEVER && !isFinished()) ? Scores.UNLIMITED : ~bound);
    }

    @Override
    PuzzleException blame(Throwable thrown) {
        return side == forward
                ? blame(thrown, forward.tree.movesTo(expanding))
                : new PuzzleException(
                        "the puzzle threw " + thrown + " (on the way back from the goal)", List.of(), thrown);
    }
}
