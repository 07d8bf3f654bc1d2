package dev.forkbound.core.internal.check;

import org.jspecify.annotations.Nullable;

/**
 * What is known of the solutions in a subtree.
 *
 * @param best the best one met, and of those the shortest
 * @param hope a value that no solution in the part left unwalked can beat
 */
record Reach(Reach.@Nullable Solution best, long hope) {
    record Solution(long value, Route route) {
        @Override
        public String toString() {
            return "a solution of value " + value + ", by the full path " + route;
        }
    }

    Reach merge(Reach other, Subject<?> subject) {
        boolean beaten = other.best != null && isBeatenBy(other.best, 0, subject);
        return new Reach(beaten ? other.best : best, subject.better(other.hope, hope) ? other.hope : hope);
    }

    /** Whether it is proven that nothing here is as good as the rival. */
    boolean fallsShortOf(Solution rival, Subject<?> subject) {
        return subject.better(rival.value, hope) && (best == null || subject.better(rival.value, best.value));
    }

    /**
     * Whether the rival is better than every solution met here, or as good and shorter.
     *
     * @param handicap the moves to take off the rival's length
     */
    boolean isBeatenBy(Solution rival, int handicap, Subject<?> subject) {
        return best == null
                || subject.better(rival.value, best.value)
                || (rival.value == best.value && rival.route.length - handicap < best.route.length);
    }
}
