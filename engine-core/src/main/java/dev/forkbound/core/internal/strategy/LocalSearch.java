package dev.forkbound.core.internal.strategy;

import static java.util.Objects.requireNonNull;

import dev.forkbound.core.internal.graph.GraphWorkers;
import dev.forkbound.core.internal.run.SearchState;
import dev.forkbound.core.internal.run.SearchStrategy;
import dev.forkbound.core.internal.spi.search.Capacity;
import dev.forkbound.core.internal.spi.work.MovePath;
import dev.forkbound.core.internal.spi.work.Solution;
import dev.forkbound.core.internal.strategy.localsearch.Annealer;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** An {@link Annealer} on each thread that has a processor. Each cools from the best solution of all, and has nothing to save. */
public final class LocalSearch implements SearchStrategy {
    /** What the statistics call it. */
    public static final String NAME = "local-search";

    private final Task task;
    private final SearchState state;
    private @Nullable Annealer[] annealers = {};

    LocalSearch(Task task) {
        this.task = task;
        this.state = task.state();
    }

    /** It holds all the states of a path, so it keeps to the limit of depth first. */
    @Override
    public boolean canRun() {
        Solution best = state.best();
        return best != null && best.path().length() <= MovePath.LONGEST;
    }

    @Override
    public boolean isInFirstPass() {
        Annealer first = annealers.length == 0 ? null : annealers[0];
        return first != null && first.isInFirstCooling();
    }

    @Override
    public void search(long nodes, long nanos) {
        GraphWorkers workers = task.crew().graphs();
        Solution best = requireNonNull(state.best());
        int resources = workers.resources();
        annealers = Arrays.copyOf(annealers, Math.min(workers.team.size(), Capacity.processors()));
        long[] made = new long[(int) Math.min(annealers.length, nodes)];
        task.searchAside(NAME, nodes, nanos, round -> {
            try {
                workers.team.run(
                        made.length,
                        number -> made[number] = annealerOf(number, resources).run(best, nodes / made.length, round));
            } finally {
                workers.team.rest();
            }
            return Arrays.stream(made).sum();
        });
    }

    @Override
    public void close() {
        Arrays.fill(annealers, null);
    }

    /** The nodes so far are part of the seed, so that a resumed search tries other edits. */
    private Annealer annealerOf(int worker, int resources) {
        Annealer annealer = annealers[worker];
        if (annealer == null) {
            long seed = state.tally.counts().nodes() * annealers.length + worker;
            annealer = new Annealer(task.question().unguarded(), resources, seed, task.crew().threads::isStopping);
            annealers[worker] = annealer;
        }
        return annealer;
    }
}
