package dev.forkbound.core.internal.strategy;

import dev.forkbound.core.internal.checkpoint.Snapshot;
import dev.forkbound.core.internal.depthfirst.LocalExplorer;
import dev.forkbound.core.internal.parallel.Observer;
import dev.forkbound.core.internal.run.Driver;
import dev.forkbound.core.internal.run.Explorer;
import dev.forkbound.core.internal.run.Outcome;
import dev.forkbound.core.internal.run.Round;
import dev.forkbound.core.internal.run.SearchStrategy;
import dev.forkbound.core.internal.run.Settings;
import java.util.List;

/** Chooses the strategy for a search, gives it its workers, and has the driver run it. */
public final class Strategies {
    private Strategies() {}

    /** Runs a search. No thread of it outlives the call. */
    public static Outcome run(Settings settings, Observer observer) {
        Driver driver = new Driver(settings);
        try (Explorer explorer = settings.explorer() == null
                ? new LocalExplorer(settings, observer)
                : settings.explorer().apply(settings)) {
            Context context = new Context(settings, driver.state(), explorer);
            Outcome outcome = driver.run(choose(context, driver.origin().pass()), explorer);
            observer.searchEnded();
            return outcome;
        }
    }

    private static SearchStrategy choose(Context context, Snapshot.Pass saved) {
        boolean deterministic = context.settings().deterministic();
        boolean settling = context.state().isSettling();
        Snapshot.Pass work = settling && !deterministic ? Snapshot.Pass.over(List.of()) : saved;
        DepthFirst pass = new DepthFirst(context, work, Round.TableAction.CLEAR);
        SearchStrategy strategy = context.question().isCheapest() && !settling ? new Deepening(context, pass) : pass;
        return deterministic ? FirstPath.of(context.state(), strategy) : strategy;
    }
}
