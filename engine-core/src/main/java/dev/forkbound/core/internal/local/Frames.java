package dev.forkbound.core.internal.local;

import static dev.forkbound.core.internal.tree.MoveStack.STRIDE;

import dev.forkbound.api.SearchProblem;
import dev.forkbound.core.internal.tree.Branch;
import dev.forkbound.core.internal.tree.MoveStack;
import dev.forkbound.core.internal.tree.Trail;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * One worker's place in the tree: the explicit stack that the {@link Loop} runs on.
 *
 * <p>Frame {@code d} holds the state after {@code d} moves. Its move list runs from {@code starts[d]} to
 * {@code starts[d + 1]}, and {@code cursors[d]} is the first move not yet tried. Frames below {@code base} have no move
 * left for this worker, and the path through them is {@code trunk}. Between runs of the loop, the state at
 * {@code depth} has been made but not visited. States above it are dead, and serve as spares.
 */
final class Frames<S> {
    private static final int FIRST_CAPACITY = 128;
    private static final int NOWHERE = -1;

    final MoveStack moves;
    S[] states = newStates();
    int[] cursors = new int[FIRST_CAPACITY];
    int[] starts = new int[FIRST_CAPACITY];
    int base;
    int depth;

    /** The bound that the state at {@code depth} came with. */
    long limit;

    boolean finished;

    private final SearchProblem<S> problem;
    private Trail trunk = Trail.START;
    private double trunkShare;

    // Giving moves away advances the base frame's cursor. While it stays at skippedTo, the move in hand is keptMove.
    private int skippedTo = NOWHERE;
    private int keptMove;

    Frames(SearchProblem<S> problem, MoveStack moves) {
        this.problem = problem;
        this.moves = moves;
    }

    @SuppressWarnings("unchecked") // The array never leaves code that is generic in S.
    private static <S> S[] newStates() {
        return (S[]) new Object[FIRST_CAPACITY];
    }

    /** Replays a branch's path, from the last state that it shares with the previous branch. */
    void load(Branch branch) {
        Trail path = branch.trail();
        // Only the states before the end of the trunk are sure to have listed their moves.
        int kept = Math.min(trunk.sharedLength(path), Math.min(trunk.length(), path.length()) - 1);
        boolean listed = kept >= 0;
        reserve(path.length());
        standAt(path.prefix(Math.max(kept, 0)));
        if (!listed) {
            states[0] = problem.start();
        }
        for (Trail step : path.stepsAfter(depth)) {
            S parent = states[depth];
            if (!listed) {
                moves.list(problem, parent);
            }
            listed = false;
            standAt(step);
            states[depth] = problem.apply(parent, step.move(), states[depth]);
        }
        starts[depth] = 0;
        limit = branch.bound();
        trunkShare = branch.share();
        finished = false;
    }

    private void standAt(Trail trail) {
        trunk = trail;
        base = trail.length();
        depth = base;
        skippedTo = NOWHERE;
    }

    /** Returns the depth from which the loop must hand back, for want of room or because the path is too long. */
    int room() {
        return Math.min(states.length - 1, Trail.LONGEST + 1);
    }

    /** Makes room to visit a state at the given depth, and to make its child. */
    void reserve(int wanted) {
        if (wanted + 1 >= states.length) {
            states = Arrays.copyOf(states, 2 * wanted);
            cursors = Arrays.copyOf(cursors, 2 * wanted);
            starts = Arrays.copyOf(starts, 2 * wanted);
        }
    }

    /**
     * Moves the states to a new array. Storing a new object in an old array costs a memory fence in G1's write barrier,
     * which a puzzle that allocates its states would pay at every node.
     */
    void keepYoung() {
        states = states.clone();
    }

    /** Gives up the shallowest untried move, or returns null if there is none. */
    @Nullable
    Branch split() {
        while (base < depth) {
            int next = cursors[base];
            double share = trunkShare * STRIDE / (starts[base + 1] - starts[base]);
            if (next < starts[base + 1]) {
                keptMove = moveInHand(base);
                skippedTo = next + STRIDE;
                cursors[base] = skippedTo;
                return new Branch(extend(trunk, next), moves.bound(next), share);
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
    Trail trail(int length) {
        Trail trail = trunk;
        while (trail.length() < length) {
            trail = extend(trail, moveInHand(trail.length()));
        }
        return trail;
    }

    private int moveInHand(int frame) {
        return frame == base && cursors[frame] == skippedTo ? keptMove : cursors[frame] - STRIDE;
    }

    private Trail extend(Trail trail, int move) {
        return trail.then(moves.code(move), (move - starts[trail.length()]) / STRIDE);
    }
}
