package dev.forkbound.benchmarks.internal;

import static com.google.common.base.Preconditions.checkState;

import java.nio.file.Path;
import java.util.List;

/** One {@code ./forkbound solve --json} process. Immutable. */
record Solve(Program program, List<Path> files, int threads) {
    Solve with(Object... options) {
        return new Solve(program.with(List.of(options)), files, threads);
    }

    Solve onThreads(int count) {
        return new Solve(program, files, count);
    }

    Solve javaOptions(String options) {
        return new Solve(program.javaOptions(options), files, threads);
    }

    /** Searches its one file, for no longer than so many seconds. */
    Attempt attempt(int seconds) {
        return Attempt.of(program.with(List.of("--threads", threads, "--time-limit", seconds))
                .with(files));
    }

    Timing run() {
        Timing timing = program.with(List.of("--threads", threads)).with(files).timeJson();
        checkState(
                timing.answers().size() == files.size(),
                "%s answers for %s files",
                timing.answers().size(),
                files.size());
        return timing;
    }
}
