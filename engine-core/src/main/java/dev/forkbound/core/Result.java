package dev.forkbound.core;

import java.math.BigInteger;
import java.util.List;
import java.util.OptionalLong;

/**
 * What a {@link Search} found. Its path has been replayed, and earns its answer.
 *
 * @param status how the search ended
 * @param answer the best value found, or the number of solutions counted. Empty if no solution was found, if a count by key has
 *     outgrown a {@code long}, or if a count under {@code modulo} was stopped
 * @param count the number of solutions counted, however large. It is 0 if the question is not a count, and for a stopped count
 *     under {@code modulo}
 * @param bound a value that no solution beats, which is the answer once solved. Empty if no limit is known
 * @param path the names of the moves that lead to the answer. A count has none
 * @param moves the same moves as the puzzle's own codes
 * @param strategy the one that ended the search, which is never {@link Strategy#AUTO}
 * @param statistics the work that was done
 * @param warnings what went wrong without ending the search, such as a checkpoint that could not be written
 */
public record Result(
        Status status,
        OptionalLong answer,
        BigInteger count,
        OptionalLong bound,
        List<String> path,
        List<Integer> moves,
        Strategy strategy,
        Statistics statistics,
        List<String> warnings) {
    /** How a search ended. */
    public enum Status {
        /** The answer is proven: the best value, or the exact count. */
        SOLVED,
        /** It is proven that there is no solution. A count of 0 is {@link #SOLVED}. */
        INFEASIBLE,
        /** A limit or an interrupt came first. The answer is the best, or the count, so far. */
        STOPPED
    }

    /** Returns a summary for people. Its form may change. */
    @Override
    public String toString() {
        if (answer.isEmpty() && count.signum() == 0) {
            return status.toString();
        }
        return status + " " + (answer.isPresent() ? answer.getAsLong() : count) + " " + path;
    }
}
