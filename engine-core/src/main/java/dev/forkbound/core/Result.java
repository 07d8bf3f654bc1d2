package dev.forkbound.core;

import dev.forkbound.core.internal.run.Outcome;
import java.math.BigInteger;
import java.util.List;
import java.util.OptionalLong;

/** What a {@link Search} found. Its path has been replayed, and earns its answer. */
public final class Result {
    /** How a search ended. */
    public enum Status {
        /** The answer is proven: the best value, or the exact count. */
        SOLVED,
        /** It is proven that there is no solution. A count of 0 is {@link #SOLVED}. */
        INFEASIBLE,
        /** A limit or an interrupt came first. The answer is the best, or the count, so far. */
        STOPPED
    }

    private final Outcome outcome;

    Result(Outcome outcome) {
        this.outcome = outcome;
    }

    /** Returns how the search ended. */
    public Status status() {
        if (!outcome.finished()) {
            return Status.STOPPED;
        }
        return outcome.progress().exactAnswer().isPresent() ? Status.SOLVED : Status.INFEASIBLE;
    }

    /**
     * Returns the best value found, or the number of solutions counted. Empty if no solution was found, or if a count by key
     * has outgrown a {@code long}; see {@link #count}.
     */
    public OptionalLong answer() {
        return outcome.progress().answer();
    }

    /** Returns the number of solutions counted, however large. It is 0 if the question is not a count. */
    public BigInteger count() {
        return outcome.progress().count();
    }

    /** Returns a value that no solution beats, which is the answer once solved. Empty if no limit is known. */
    public OptionalLong bound() {
        return outcome.progress().bound();
    }

    /** Returns the names of the moves that lead to the answer. A count has none. */
    public List<String> path() {
        return outcome.path();
    }

    /** Returns the same moves as the puzzle's own codes. */
    public List<Integer> moves() {
        return outcome.moves();
    }

    /** Returns the strategy that ended the search, which is never {@link Strategy#AUTO}. */
    public Strategy strategy() {
        return Strategy.valueOf(outcome.strategy().name());
    }

    /** Returns the work that was done. */
    public Statistics statistics() {
        return new Statistics(outcome);
    }

    /** Returns what went wrong without ending the search, such as a checkpoint that could not be written. */
    public List<String> warnings() {
        return outcome.warnings();
    }

    /** Returns a summary for people. Its form may change. */
    @Override
    public String toString() {
        return status()
                + outcome.progress()
                        .exactAnswer()
                        .map(answer -> " " + answer + " " + path())
                        .orElse("");
    }
}
