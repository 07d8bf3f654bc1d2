package dev.forkbound.runner.internal.solve;

import dev.forkbound.core.FoundSolution;
import dev.forkbound.core.Result;
import dev.forkbound.runner.internal.shell.Problem;

/** Writes each input's result to standard output. */
public interface Report {
    /** Writes how the search of a file ended, on so many threads. */
    void result(String file, Result result, int threads);

    /** Writes a solution that the search of a file has found on its way. */
    void solution(String file, FoundSolution solution);

    /** Notes that a file has no result. Standard error has been told why. */
    void error(String file, Problem problem);
}
