package dev.forkbound.core.internal.spi.profile;

import java.util.List;

/** A stretch of a run in which one strategy searched. Times are nanoseconds from the start of the run. */
public record Turn(String strategy, long from, long to) {
    /** Adds the time since the last turn, to that turn itself if it was the same strategy's. */
    static void extend(List<Turn> turns, String strategy, long now) {
        long from = 0;
        if (!turns.isEmpty()) {
            Turn last = turns.get(turns.size() - 1);
            from = last.strategy.equals(strategy) ? turns.remove(turns.size() - 1).from : last.to;
        }
        turns.add(new Turn(strategy, from, now));
    }
}
