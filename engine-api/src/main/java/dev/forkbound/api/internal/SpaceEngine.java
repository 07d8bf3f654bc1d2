package dev.forkbound.api.internal;

import dev.forkbound.api.Evaluator;
import dev.forkbound.api.SearchProblem;
import java.util.List;

/** The service that makes the definition of a state space searchable. The core provides it. */
public interface SpaceEngine {
    /** What is asked of a space. */
    enum Aim {
        CHEAPEST,
        COUNT,
        BEST,
        /** Only to play moves that an answer to any question holds. */
        REPLAY
    }

    /**
     * A space as a problem.
     *
     * @param <S> a position in the puzzle
     * @param <N> such a position, with what it took to get there
     */
    interface Rules<S, N> extends SearchProblem<N>, Evaluator<N> {
        /** Returns the states along a path, unless one has been changed. */
        List<S> statesOf(List<N> path);
    }

    /** Returns the rules of a space, or throws as {@code StateSpace.cheapest} does. */
    <S> Rules<S, ?> rulesOf(Definition<S> definition, Aim aim);
}
