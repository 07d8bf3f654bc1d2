package dev.forkbound.core;

import dev.forkbound.core.internal.tree.SolutionView;
import java.util.List;
import java.util.OptionalLong;

/** One solution, as {@link Search#onSolution} reports it. */
public final class FoundSolution {
    private final SolutionView view;

    FoundSolution(SolutionView view) {
        this.view = view;
    }

    /** Returns its value. A solution of a count has none. */
    public OptionalLong value() {
        return view.value();
    }

    /** Returns the names of the moves that lead to it. */
    public List<String> path() {
        return view.path();
    }

    /** Returns the same moves as the puzzle's own codes. */
    public List<Integer> moves() {
        return view.moves();
    }

    /** Returns what the puzzle's {@code render} makes of it. */
    public String drawing() {
        return view.drawing();
    }
}
