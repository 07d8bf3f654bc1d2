package dev.forkbound.runner.internal.solve;

import dev.forkbound.core.Result;
import dev.forkbound.runner.internal.shell.Problem;

/** Writes each input's result to standard output. */
public interface Report {
    /** Writes how the search of a file ended, on so many threads. */
    void result(String file, Result result, int threads);

    /** Notes that a file has no result. Standard error has been told why. */
    void error(String file, Problem problem);
}
