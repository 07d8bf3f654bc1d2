package dev.forkbound.api;

import static java.util.Objects.requireNonNull;

import dev.forkbound.api.internal.Replay;
import java.util.ArrayList;
import java.util.List;

/**
 * A problem together with the question asked of it: everything the engine needs to search.
 *
 * @param <S> a position in the puzzle
 */
public final class Instance<S> {
    /** The question asked. Later releases may add kinds. */
    public enum Kind {
        /** The best solution. */
        OPTIMIZING,
        /** The cheapest solution. */
        CHEAPEST,
        /** The number of paths that end at a solution. */
        COUNTING,
        /** That number, where states with equal keys may be merged. */
        COUNTING_BY_KEY;

        /** Whether the answer is a number of paths. */
        public boolean isCount() {
            return this == COUNTING || this == COUNTING_BY_KEY;
        }
    }

    private final Kind kind;
    private final SearchProblem<S> problem;
    private final Evaluator<S> evaluator;

    private Instance(Kind kind, SearchProblem<S> problem, Evaluator<S> evaluator) {
        this.kind = kind;

        this.problem = requireNonNull(problem, "problem");
        this.evaluator = requireNonNull(evaluator, "evaluator");
    }

    /** Asks for the best solution. Every path must end; where moves can cycle, limit their number or use {@link #cheapest}. */
    public static <S> Instance<S> optimizing(SearchProblem<S> problem, Evaluator<S> evaluator) {
        return new Instance<>(Kind.OPTIMIZING, problem, evaluator);
    }

    /**
     * Asks for the cheapest solution in a space that may have cycles. The value is the cost so far, and no move may
     * lower it. Give the problem a key if paths can meet. With one, a cycle that brings back the whole key may be free.
     * Without one, or with pruning or the table off, every cycle must cost something. The search proves that there is
     * no solution if the space is a finite tree, or has a key and fits in memory.
     *
     * @throws IllegalArgumentException unless the evaluator's sense is {@link Sense#MINIMIZE}
     */
    public static <S> Instance<S> cheapest(SearchProblem<S> problem, Evaluator<S> evaluator) {
        if (evaluator.sense() != Sense.MINIMIZE) {
            throw new IllegalArgumentException(
                    "the cheapest solution minimises a cost: make the evaluator's sense() return Sense.MINIMIZE");
        }
        return new Instance<>(Kind.CHEAPEST, problem, evaluator);
    }

    /**
     * Asks how many paths end at a solution. Every path must end. Solutions are expanded too, dominated moves are
     * counted, and bounds and keys are ignored.
     */
    public static <S> Instance<S> counting(SearchProblem<S> problem) {
        return new Instance<>(Kind.COUNTING, problem, state -> 0);
    }

    /**
     * Asks what {@link #counting} asks, of a problem whose {@link SearchProblem#key} can be used: two states with equal keys,
     * reached in equally many moves, must lead to equally many solutions, themselves included. They are then expanded once, so
     * the count can be far larger than the search. A resource counts as a plain word.
     */
    public static <S> Instance<S> countingByKey(SearchProblem<S> problem) {
        return new Instance<>(Kind.COUNTING_BY_KEY, problem, state -> 0);
    }

    /** Returns the question asked. */
    public Kind kind() {
        return kind;
    }

    /** Returns the rules. */
    public SearchProblem<S> problem() {
        return problem;
    }

    /** Returns the evaluator. That of a counting instance values every state at 0. */
    public Evaluator<S> evaluator() {
        return evaluator;
    }

    /**
     * Plays the moves of a result, and returns the start and the state after each.
     *
     * @throws IllegalArgumentException if a move is not legal
     */
    public List<S> states(List<Integer> moves) {
        Replay<S> replay = new Replay<>(problem);
        List<S> states = new ArrayList<>(List.of(replay.state()));
        for (int move : moves) {
            replay.play(move);
            states.add(replay.state());
        }
        return List.copyOf(states);
    }
}
