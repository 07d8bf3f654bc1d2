package dev.forkbound.core.internal.parallel;

import dev.forkbound.core.internal.spi.work.Counts;
import dev.forkbound.core.internal.spi.work.Scores;

/** One worker's counts in the current round. Only that worker writes them, and they are read once it has stopped. */
public final class Counters {
    public long nodes;
    public long leaves;
    public long pruned;
    public long duplicates;
    public long steals;
    public long solutions;
    public long bestCut = Scores.LOWEST;

    /** Returns the counts, and starts them afresh. */
    public Counts drain() {
        Counts counts = new Counts(nodes, leaves, pruned, duplicates, steals, solutions);
        nodes = 0;
        leaves = 0;
        pruned = 0;
        duplicates = 0;
        steals = 0;
        solutions = 0;
        bestCut = Scores.LOWEST;
        return counts;
    }
}
