package dev.forkbound.runner.internal.solve;

import dev.forkbound.core.FoundSolution;
import dev.forkbound.core.Result;
import dev.forkbound.runner.internal.shell.Origin;

/** Writes each input's result to standard output. */
public interface Report {
    /** Writes how the search of a case ended, on so many threads. */
    void result(Origin origin, Answers answers, Result result, int threads);

    /** Writes a solution that the search of a case has found on its way. */
    void solution(Origin origin, Answers answers, FoundSolution solution);
}
