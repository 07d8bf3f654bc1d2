package dev.forkbound.core;

import dev.forkbound.core.internal.driver.Driver;
import dev.forkbound.core.internal.driver.Plan;
import dev.forkbound.core.internal.driver.Watcher;
import dev.forkbound.core.internal.local.Crew;
import dev.forkbound.core.internal.local.Observer;
import dev.forkbound.core.internal.tree.Branch;
import dev.forkbound.core.internal.tree.Explorer;
import dev.forkbound.core.internal.tree.Harvest;
import dev.forkbound.core.internal.tree.Round;
import java.util.List;
import java.util.Random;

/** Runs searches that split work from their first node and pause often, so that small trees test those paths. */
final class Eager {
    private Eager() {}

    static Result run(Plan plan, int threads, int tableMegabytes, long seed) {
        Random random = new Random(seed);
        int mostNodes = random.nextBoolean() ? Integer.MAX_VALUE : 1 + random.nextInt(200);
        Crew crew = new Crew(plan.instance(), plan.pruning(), threads, tableMegabytes, Observer.NONE).eager();
        try (Explorer pausing = new Explorer() {
            @Override
            public Harvest explore(Round round, List<Branch> open) {
                long nodes = Math.min(round.nodes(), 1 + random.nextInt(mostNodes));
                return crew.explore(
                        new Round(
                                round.scope(),
                                round.need(),
                                round.ceiling(),
                                round.stopsAtCeiling(),
                                nodes,
                                round.nanos()),
                        open);
            }

            @Override
            public List<Long> workerNodes() {
                return crew.workerNodes();
            }

            @Override
            public void close() {
                crew.close();
            }
        }) {
            return new Result(new Driver(plan, Watcher.NONE).run(pausing), List.of());
        }
    }
}
