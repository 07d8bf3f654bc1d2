package dev.forkbound.core;

import dev.forkbound.core.internal.depthfirst.LocalExplorer;
import dev.forkbound.core.internal.parallel.Observer;
import dev.forkbound.core.internal.run.Explorer;
import dev.forkbound.core.internal.run.Round;
import dev.forkbound.core.internal.run.RoundResult;
import dev.forkbound.core.internal.run.SearchThreads;
import dev.forkbound.core.internal.run.Settings;
import dev.forkbound.core.internal.seam.SearchSettings;
import dev.forkbound.core.internal.tree.Branch;
import java.util.List;
import java.util.Random;

/** Runs searches that split work from their first node and pause often, so that small trees test those paths. */
final class Eager {
    static final long TINY_BYTES = 70_000;

    private Eager() {}

    static Result run(Search search, long seed) {
        return SearchSettings.change(search, next -> {
                    next.eager = true;
                    next.explorer = settings -> pausing(settings, new Random(seed));
                })
                .run();
    }

    /** Runs in one process, with so little room for kept nodes that a few hundred fill it, or else with plenty. */
    static Result run(Search search, boolean tinyMemory) {
        return SearchSettings.change(search, next -> {
                    next.eager = true;
                    next.memoryBytes = tinyMemory ? TINY_BYTES : 0;
                })
                .run();
    }

    private static Explorer pausing(Settings settings, Random random) {
        int mostNodes = random.nextBoolean() ? Integer.MAX_VALUE : 1 + random.nextInt(200);
        LocalExplorer explorer = new LocalExplorer(settings, new SearchThreads(settings), Observer.NONE);

        return new Explorer() {
            @Override
            public RoundResult explore(Round round, List<Branch> open) {
                long nodes = Math.min(round.nodes(), 1 + random.nextInt(mostNodes));
                return explorer.explore(
                        new Round(
                                round.table(),
                                round.cutoff(),
                                round.goal(),
                                round.stopsAtGoal(),
                                nodes,
                                round.nanos(),
                                round.solutions(),
                                round.lists(),
                                round.settles()),
                        open);
            }

            @Override
            public List<Long> workerNodes() {
                return explorer.workerNodes();
            }

            @Override
            public void close() {
                explorer.close();
            }
        };
    }
}
