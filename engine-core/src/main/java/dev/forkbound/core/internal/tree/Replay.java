package dev.forkbound.core.internal.tree;

import dev.forkbound.api.SearchProblem;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;

/**
 * Plays moves from the start, one at a time and with no spare, so it owes nothing to the search that chose them.
 *
 * @param <S> a position in the puzzle
 */
public final class Replay<S> {
    private final SearchProblem<S> problem;
    private final MoveList stack = new MoveList(0, false);
    private final List<String> names = new ArrayList<>();
    private S state;
    private boolean listed;

    /** Stands at the start. */
    public Replay(SearchProblem<S> problem) {
        this.problem = problem;
        this.state = problem.start();
    }

    /** Names a path's moves as far as the puzzle can be made to, and gives codes from there on. */
    public static <S> List<String> describe(SearchProblem<S> problem, MovePath path) {
        MovePath[] steps = path.stepsAfter(0);
        List<String> described = new ArrayList<>();
        try {
            Replay<S> replay = new Replay<>(problem);
            described = replay.names;
            for (MovePath step : steps) {
                replay.play(step.move());
            }
        } catch (Throwable e) {
            // This is the failure that is being reported, met again.
            for (int i = described.size(); i < steps.length; i++) {
                described.add(Integer.toString(steps[i].move()));
            }
        }
        return described;
    }

    /** Returns the state reached. */
    public S state() {
        return state;
    }

    /** Returns the legal moves of the state reached, dominated ones included. */
    public List<Integer> moves() {
        list();
        List<Integer> moves = new ArrayList<>();
        for (int at = 0; at < stack.end(); at += MoveList.STRIDE) {
            moves.add(stack.code(at));
        }
        return moves;
    }

    private void list() {
        if (!listed) {
            stack.list(problem, state);
            listed = true;
        }
    }

    /** Returns the first legal move, if there is one. */
    public OptionalInt firstMove() {
        list();
        return stack.end() == 0 ? OptionalInt.empty() : OptionalInt.of(stack.code(0));
    }

    /** Returns the name of a legal move. */
    public String name(int move) {
        return problem.moveName(state, move);
    }

    /**
     * Makes a move.
     *
     * @throws PuzzleFailure if it is not legal
     */
    public void play(int move) {
        list();
        if (stack.find(move) == stack.end()) {
            throw new PuzzleFailure(
                    "move " + move + " was legal in the search but is not in a replay; run 'check' on the puzzle",
                    names,
                    null);
        }
        names.add(name(move));
        state = problem.apply(state, move, null);
        listed = false;
    }

    /** Returns the names of the moves made. */
    public List<String> path() {
        return List.copyOf(names);
    }
}
