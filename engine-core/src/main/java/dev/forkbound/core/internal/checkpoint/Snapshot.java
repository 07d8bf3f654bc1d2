package dev.forkbound.core.internal.checkpoint;

import dev.forkbound.core.internal.spi.search.Usage;
import dev.forkbound.core.internal.spi.work.Counts;
import dev.forkbound.core.internal.spi.work.Scores;
import dev.forkbound.core.internal.spi.work.Solution;
import java.math.BigInteger;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Everything that a search knows between two rounds.
 *
 * @param ceiling the best score still possible
 * @param proven whether the answer is proven, and only the first path to it is being sought or has been found
 * @param work what is left to do; nothing once the search is finished
 * @param mergedCount the solutions counted by key, which {@code counts} has no room for
 * @param unreported the part of that count which lies beyond the last run's limit on solutions
 * @param overflowed whether a path has been dropped because its cost does not fit a long
 * @param usage by strategy, the one that ran last at the end
 * @param nanos the time searched, in all runs
 */
public record Snapshot(
        long ceiling,
        boolean proven,
        @Nullable Solution best,
        List<WorkSection> work,
        Counts counts,
        BigInteger mergedCount,
        List<Usage> usage,
        long nanos,
        BigInteger unreported,
        boolean overflowed) {
    /** A search that has not begun. */
    public static final Snapshot START = atTheTop(null, Counts.ZERO, List.of(), 0);

    /** Returns the same search from the top, with nothing proven. It keeps a solution, and the record of its work. */
    public Snapshot reopened(@Nullable Solution kept) {
        Counts work =
                new Counts(counts.nodes(), counts.leaves(), counts.pruned(), counts.duplicates(), counts.steals(), 0);
        return atTheTop(kept, work, usage, nanos);
    }

    private static Snapshot atTheTop(@Nullable Solution best, Counts counts, List<Usage> usage, long nanos) {
        List<WorkSection> all = List.of(WorkSection.of(WorkSection.START, List.of()));
        return new Snapshot(
                Scores.UNLIMITED, false, best, all, counts, BigInteger.ZERO, usage, nanos, BigInteger.ZERO, false);
    }
}
