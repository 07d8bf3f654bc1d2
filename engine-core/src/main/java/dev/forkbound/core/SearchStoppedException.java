package dev.forkbound.core;

import java.util.stream.Collectors;

/** A limit or an interrupt stopped a call of {@link Solve} before its answer was proven. */
public final class SearchStoppedException extends RuntimeException {
    private static final long serialVersionUID = 1L;

    private final transient Result result;

    SearchStoppedException(Result result, String advice) {
        super("the search was stopped after " + result.statistics().nodes() + " nodes, before its answer was proven"
                + (advice.isEmpty() ? "" : ". It has no solution yet: " + advice)
                + result.warnings().stream().map(warning -> "; " + warning).collect(Collectors.joining()));
        this.result = result;
    }

    /** Returns what was known by then, such as the best solution and the bound. */
    public Result result() {
        return result;
    }
}
