package dev.forkbound.core.internal.spi;

import dev.forkbound.core.PuzzleException;
import dev.forkbound.core.internal.depthfirst.LocalExplorer;
import dev.forkbound.core.internal.parallel.Observer;
import dev.forkbound.core.internal.parallel.SearchThreads;
import dev.forkbound.core.internal.spi.search.Outcome;
import dev.forkbound.core.internal.spi.search.Settings;
import dev.forkbound.core.internal.spi.work.Explorer;
import dev.forkbound.core.internal.spi.work.RoundListener;
import dev.forkbound.core.internal.strategy.SearchRun;
import dev.forkbound.core.internal.tree.Failures;
import java.util.List;

/** What the runner and the cluster may ask of the core, beyond its public classes. */
public final class Engine {
    private Engine() {}

    /** Runs a search, as {@code Search.run} does. */
    public static Outcome run(Settings settings) {
        return SearchRun.run(settings, Observer.NONE);
    }

    /** Returns what runs depth-first rounds on this process's threads, for a search that another process drives. */
    public static Explorer explorer(Settings settings, RoundListener listener) {
        return new LocalExplorer(settings, new SearchThreads(settings), Observer.of(listener));
    }

    /** Describes something that a puzzle has thrown outside a search. */
    public static PuzzleException failureOf(Throwable thrown) {
        return Failures.thrown(thrown, List.of());
    }
}
