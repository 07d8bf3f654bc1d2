package dev.forkbound.core.internal.depthfirst;

import static dev.forkbound.core.internal.tree.MoveList.STRIDE;

import com.google.common.primitives.Ints;
import dev.forkbound.api.SearchProblem;
import dev.forkbound.api.internal.Heartbeat;
import dev.forkbound.core.internal.spi.work.Branch;
import dev.forkbound.core.internal.spi.work.MovePath;
import dev.forkbound.core.internal.tree.Frame;
import dev.forkbound.core.internal.tree.MoveList;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * One worker's place in the tree: the explicit stack that the {@link Loop} runs on.
 *
 * <p>Frame {@code d} holds the state after {@code d} moves, and its moves. Frames below {@code base} have no move
 * left for this worker, and the path through them is {@code trunk}. Between runs of the loop, the state at
 * {@code depth} has been made but not visited. States above it are dead, and serve as spares.
 */
final class Frames<S> {
    private static final int GROWTH = 8;
    private static final int NOWHERE = -1;

    /** Frames further than this from the state in hand are seldom written to. */
    private static final int KEPT_YOUNG = 256;

    int base;
    int depth;

    /** The bound that the state at {@code depth} came with. */
    long limit;

    boolean finished;

    /** Whether {@code apply} has lately returned something other than its spare. */
    boolean allocating;

    final EndGameCall<S> endGame;

    private final SearchProblem<S> problem;
    private final long flip;
    private final boolean pruning;
    private final int mostSingles;
    private Frame<S>[] stack = noFrames();
    private MovePath trunk = MovePath.START;
    private double trunkShare;

    // Giving moves away advances the base frame's cursor. While it stays at skippedTo, the move in hand is keptMove.
    private int skippedTo = NOWHERE;
    private int keptMove;

    Frames(SearchProblem<S> problem, long flip, boolean pruning, int mostSingles, EndGameCall<S> endGame) {
        this.endGame = endGame;
        this.mostSingles = mostSingles;
        this.problem = problem;
        this.flip = flip;
        this.pruning = pruning;
    }

    @SuppressWarnings("unchecked") // It only ever holds frames of S.
    private static <S> Frame<S>[] noFrames() {
        return (Frame<S>[]) new Frame<?>[0];
    }

    Frame<S> at(int depth) {
        return stack[depth];
    }

    /** Replays a branch's path, from the last state that it shares with the previous branch. Returns that state's depth. */
    int load(Branch branch) {
        MovePath path = branch.path();
        // Only the states before the end of the trunk are sure to have listed their moves, and a range needs its list
        // whole.
        int kept =
                Ints.min(trunk.sharedLength(path), trunk.length() - 1, path.length() - (branch.siblings() > 0 ? 2 : 1));
        boolean listed = kept >= 0;
        reserve(path.length());
        standAt(path.prefix(Math.max(kept, 0)));
        if (!listed) {
            at(0).state = problem.start();
        }
        for (MovePath step : path.stepsAfter(depth)) {
            Heartbeat.beat();
            Frame<S> parent = at(depth);
            if (!listed) {
                parent.list(problem, parent.state);
            }
            listed = false;
            standAt(step);
            at(depth).state = problem.apply(parent.state, step.move(), at(depth).state);
        }
        at(depth).fallback = NOWHERE;
        limit = branch.bound();
        trunkShare = branch.share();
        finished = false;
        if (branch.siblings() > 0) {
            takeInSiblings(branch);
        }
        return Math.max(kept, 0);
    }

    /** Makes the parent's frame the base, with the rest of a range as its untried moves. */
    private void takeInSiblings(Branch range) {
        Frame<S> parent = at(depth - 1);
        int first = parent.restrictTo(range);
        parent.cursor = first + STRIDE;
        parent.fallback = NOWHERE;
        at(depth).fallback = parent.depth;
        limit = parent.bound(first);
        trunk = trunk.prefix(parent.depth);
        trunkShare = range.share() / (range.siblings() + 1) * parent.end() / STRIDE;
        base = parent.depth;
    }

    private void standAt(MovePath path) {
        trunk = path;
        base = path.length();
        depth = base;
        skippedTo = NOWHERE;
    }

    /**
     * Makes room to visit a state at the given depth, and to make its child. The loop hands back at the last frame,
     * so the stack stops growing early enough for the worker to see a path that is too long.
     */
    void reserve(int wanted) {
        int size = stack.length;
        if (wanted + 1 >= size) {
            int last = Math.max(wanted + 1, Math.min(wanted + wanted / 2 + GROWTH, MovePath.LONGEST + 1));
            stack = Arrays.copyOf(stack, last + 1);
            for (int d = size; d <= last; d++) {
                stack[d] = new Frame<>(d == 0 ? null : at(d - 1), MoveList.of(flip, pruning));
            }
        }
    }

    /**
     * Replaces the nearby frames with copies. Storing a new object in an old one costs a memory fence in G1's write barrier,
     * which a puzzle that allocates its states would pay at every node.
     */
    void keepYoung() {
        int end = Math.min(stack.length, depth + KEPT_YOUNG);
        for (int d = Math.max(0, depth - KEPT_YOUNG); allocating && d < end; d++) {
            Frame<S> old = at(d);
            Frame<S> copy = new Frame<>(d == 0 ? null : at(d - 1), old);
            copy.child = old.child;
            copy.state = old.state;
            copy.cursor = old.cursor;
            copy.fallback = old.fallback;
            stack[d] = copy;
        }
        allocating = false;
    }

    /** Gives up the shallowest untried move, or returns null if there is none. If all must go, many go as one range. */
    @Nullable
    Branch split(boolean all) {
        while (base < depth) {
            Frame<S> frame = at(base);
            int next = frame.cursor;
            double share = trunkShare * STRIDE / frame.end();
            if (next < frame.end()) {
                keptMove = moveInHand(base);
                skippedTo = all && frame.end() - next > mostSingles * STRIDE ? frame.end() : next + STRIDE;
                frame.cursor = skippedTo;
                return frame.branch(trunk, next, skippedTo, share);
            }
            trunk = extend(trunk, moveInHand(base));
            trunkShare = share;
            skippedTo = NOWHERE;
            base++;
        }
        return null;
    }

    /** Returns the state that waits to be visited, which is all that is left once {@link #split} returns null. */
    Branch remainder() {
        return new Branch(trunk, limit, trunkShare);
    }

    /** Returns the path to the state at the given depth. */
    MovePath path(int length) {
        MovePath path = trunk;
        while (path.length() < length) {
            path = extend(path, moveInHand(path.length()));
        }
        return path;
    }

    private int moveInHand(int frame) {
        int cursor = at(frame).cursor;
        return frame == base && cursor == skippedTo ? keptMove : cursor - STRIDE;
    }

    private MovePath extend(MovePath path, int move) {
        Frame<S> frame = at(path.length());
        return path.then(frame.code(move), frame.rank(move));
    }
}
