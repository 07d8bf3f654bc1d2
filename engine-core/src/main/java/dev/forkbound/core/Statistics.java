package dev.forkbound.core;

import dev.forkbound.core.internal.run.Outcome;
import dev.forkbound.core.internal.tree.Counts;
import java.time.Duration;
import java.util.List;

/** The work behind a {@link Result}. After a resume, all but {@link #workerNodes} include the earlier runs. */
public final class Statistics {
    private final Counts counts;
    private final List<Long> workerNodes;
    private final Duration elapsed;

    Statistics(Outcome outcome) {
        this.counts = outcome.progress().counts();
        this.workerNodes = List.copyOf(outcome.workerNodes());

        this.elapsed = outcome.progress().elapsed();
    }

    /** Returns the number of states visited. */
    public long nodes() {
        return counts.nodes();
    }

    /** Returns the number of states that had no move. */
    public long leaves() {
        return counts.leaves();
    }

    /** Returns the number of states and moves cut by a bound, plus the dominated moves skipped. */
    public long pruned() {
        return counts.pruned();
    }

    /** Returns the number of states cut by the duplicate table. */
    public long duplicates() {
        return counts.duplicates();
    }

    /** Returns the number of branches that one thread took over from another. */
    public long steals() {
        return counts.steals();
    }

    /** Returns the states that each thread visited in this run. */
    public List<Long> workerNodes() {
        return workerNodes;
    }

    /** Returns the time spent searching. */
    public Duration elapsed() {
        return elapsed;
    }
}
