package dev.forkbound.core.internal.local;

import dev.forkbound.core.internal.tree.Scores;
import dev.forkbound.core.internal.tree.Tally;

/** One worker's counts in the current round. Only that worker writes them, and they are read once it has stopped. */
final class Counters {
    long nodes;
    long leaves;
    long pruned;
    long duplicates;
    long steals;
    long solutions;
    long bestCut = Scores.LOWEST;

    /** Returns the counts, and starts them afresh. */
    Tally drain() {
        Tally tally = new Tally(nodes, leaves, pruned, duplicates, steals, solutions);
        nodes = 0;
        leaves = 0;
        pruned = 0;
        duplicates = 0;
        steals = 0;
        solutions = 0;
        bestCut = Scores.LOWEST;
        return tally;
    }
}
