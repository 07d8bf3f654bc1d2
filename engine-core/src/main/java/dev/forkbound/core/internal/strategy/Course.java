package dev.forkbound.core.internal.strategy;

import static java.util.Objects.requireNonNull;

import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;

/** What a member has achieved, by the time that it has had. From that it foretells when its proof will end. */
final class Course {
    /** The finished share of a tree is 1 less a sum of many shares, so below this it may be all rounding error. */
    private static final double ROUNDING = 1e-12;

    private final NavigableMap<Long, Double> progress = new TreeMap<>(Map.of(0L, 0.0));
    private long improvedAt;

    /**
     * Takes in a turn.
     *
     * @param spent the member's time so far
     * @param reached how far its proof has come, in units of its own
     * @param improved whether it has found a better solution
     */
    void record(long spent, double reached, boolean improved) {
        progress.put(spent, reached);
        improvedAt = improved ? spent : improvedAt;
    }

    double reached() {
        return progress.lastEntry().getValue();
    }

    private double reachedAtHalfTime() {
        return requireNonNull(progress.floorEntry(progress.lastKey() / 2)).getValue();
    }

    /** Whether it has found a better solution in its last doubling of time. */
    boolean isImproving() {
        return improvedAt > progress.lastKey() / 2;
    }

    /** Returns how many doublings of its time it needs to reach an end, if each adds as much to its progress as the last did. */
    double doublingsLeft(double end) {
        double gain = reached() - reachedAtHalfTime();
        return gain > 0 ? Math.max(0, end - reached()) / gain : Double.POSITIVE_INFINITY;
    }

    /**
     * Returns a hopeful count of the doublings that finish a tree: each multiplies the finished share by twice as much as the last did. That
     * share can stand still in a search that is about to end, since the first branches are the largest.
     */
    double hopefulDoublingsLeft() {
        double growth = 2 * reached() / Math.max(reachedAtHalfTime(), ROUNDING);
        return growth > 1 ? -Math.log(reached()) / Math.log(growth) : Double.POSITIVE_INFINITY;
    }
}
