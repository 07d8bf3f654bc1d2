package dev.forkbound.core.internal.check;

import org.jspecify.annotations.Nullable;

/**
 * What is known of the solutions in a subtree.
 *
 * @param best the best one met, and of those the shortest
 * @param unwalkedBound a value that no solution in the part left unwalked can beat
 * @param solutions how many were met
 * @param whole whether no part was left unwalked
 */
record SubtreeSummary(SubtreeSummary.@Nullable Solution best, long unwalkedBound, long solutions, boolean whole) {
    record Solution(long value, NamedPath path) {
        @Override
        public String toString() {
            return "a solution of value " + value + ", by the full path " + path;
        }
    }

    SubtreeSummary merge(SubtreeSummary other, CheckedInstance<?> subject) {
        boolean beaten = other.best != null && isBeatenBy(other.best, 0, subject);
        return new SubtreeSummary(
                beaten ? other.best : best,
                subject.better(other.unwalkedBound, unwalkedBound) ? other.unwalkedBound : unwalkedBound,
                solutions + other.solutions,
                whole && other.whole);
    }

    /** Whether it is proven that nothing here is as good as the rival. */
    boolean fallsShortOf(Solution rival, CheckedInstance<?> subject) {
        return subject.better(rival.value, unwalkedBound) && (best == null || subject.better(rival.value, best.value));
    }

    /**
     * Whether the rival is better than every solution met here, or as good and shorter.
     *
     * @param handicap the moves to take off the rival's length
     */
    boolean isBeatenBy(Solution rival, int handicap, CheckedInstance<?> subject) {
        return best == null
                || subject.better(rival.value, best.value)
                || (rival.value == best.value && rival.path.length - handicap < best.path.length);
    }
}
