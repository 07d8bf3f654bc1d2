package dev.forkbound.api.internal;

import dev.forkbound.api.Moves;
import dev.forkbound.api.SearchProblem;
import java.util.AbstractList;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Plays moves from the start, one at a time and with no spare, so it owes nothing to the search that chose them.
 *
 * @param <S> a position in the puzzle
 */
public final class Replay<S> {
    private final SearchProblem<S> problem;
    private final List<String> names = new ArrayList<>();
    private int played;
    private S state;
    private @Nullable List<Integer> moves;

    /** A move is not among those that its state lists. */
    public static final class IllegalMove extends IllegalArgumentException {
        private static final long serialVersionUID = 1L;

        IllegalMove(String message) {
            super(message);
        }
    }

    /** Stands at the start. */
    public Replay(SearchProblem<S> problem) {
        this.problem = problem;
        this.state = problem.start();
    }

    /** Returns the state reached. */
    public S state() {
        return state;
    }

    /** Returns the legal moves of the state reached, dominated ones included. */
    public List<Integer> moves() {
        if (moves == null) {
            Listing listing = new Listing();
            problem.moves(state, listing);
            moves = listing.asList();
        }
        return moves;
    }

    /**
     * Returns the legal move with a name.
     *
     * @throws IllegalArgumentException that names the legal moves, if there is none
     */
    public int moveCalled(String name) {
        List<String> legal =
                moves().stream().map(move -> problem.moveName(state, move)).toList();
        if (!legal.contains(name)) {
            throw new IllegalMove("move " + (played + 1) + ", '" + name + "', is not legal: "
                    + (legal.isEmpty() ? "no move is left" : "the legal moves are " + String.join(", ", legal)));
        }
        return moves().get(legal.indexOf(name));
    }

    /** Makes a move, or throws {@link IllegalMove}. */
    public void play(int move) {
        Heartbeat.beat();
        if (!moves().contains(move)) {
            throw new IllegalMove("move " + (played + 1) + " of the path, " + move + ", is not legal");
        }
        played++;
        names.add(problem.moveName(state, move));
        state = problem.apply(state, move, null);
        moves = null;
    }

    /** Returns a live view of the names of the moves made. If {@code apply} threw, its move is the last. */
    public List<String> path() {
        return Collections.unmodifiableList(names);
    }

    /** Lets go of the names so far, for a replay whose path is too long to keep. */
    public void forgetPath() {
        names.clear();
    }

    /** It boxes no code, since a state may have a million moves. */
    private static final class Listing implements Moves {
        private int[] codes = new int[8];
        private int count;

        List<Integer> asList() {
            return new AbstractList<>() {
                @Override
                public Integer get(int index) {
                    return codes[Objects.checkIndex(index, count)];
                }

                @Override
                public int size() {
                    return count;
                }
            };
        }

        @Override
        public void add(int move) {
            codes = count < codes.length ? codes : Arrays.copyOf(codes, 2 * count);
            codes[count++] = move;
        }

        @Override
        public void add(int move, long bound) {
            add(move);
        }

        @Override
        public void addDominated(int move) {
            add(move);
        }
    }
}
