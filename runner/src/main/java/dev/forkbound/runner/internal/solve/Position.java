package dev.forkbound.runner.internal.solve;

import dev.forkbound.api.Moves;
import dev.forkbound.api.SearchProblem;
import java.util.ArrayList;
import java.util.List;

/**
 * A state that a path has reached, with its legal moves.
 *
 * @param <S> a position in the puzzle
 */
public record Position<S>(SearchProblem<S> problem, S state, List<Integer> moves) implements Moves {
    /** Lists a state's moves, which a puzzle may rely on before one is applied. */
    public static <S> Position<S> of(SearchProblem<S> problem, S state) {
        Position<S> position = new Position<>(problem, state, new ArrayList<>());
        problem.moves(state, position);
        return position;
    }

    /** Returns the position after a legal move. */
    public Position<S> after(int move) {
        return of(problem, problem.apply(state, move, null));
    }

    /** Returns the name of a legal move. */
    public String name(int move) {
        return problem.moveName(state, move);
    }

    @Override
    public void add(int move) {
        moves.add(move);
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
