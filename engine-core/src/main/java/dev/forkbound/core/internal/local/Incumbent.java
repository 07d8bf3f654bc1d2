package dev.forkbound.core.internal.local;

import dev.forkbound.core.internal.tree.Round;
import dev.forkbound.core.internal.tree.Scores;
import dev.forkbound.core.internal.tree.Solution;
import org.jspecify.annotations.Nullable;

/**
 * The best solution of one round, and the two words that every worker reads at every node. Reading takes no lock; only
 * a worker that has found something does.
 */
final class Incumbent {
    private final Round round;
    private final Observer observer;
    private final long flip;
    private volatile long need;
    private volatile boolean halted;
    private @Nullable Solution best;

    Incumbent(Round round, Observer observer, long flip) {
        this.round = round;
        this.observer = observer;
        this.flip = flip;
        this.need = round.need();
    }

    /** Returns the least score that is still of interest. */
    long need() {
        return need;
    }

    boolean isHalted() {
        return halted;
    }

    /** Asks all workers to put down their work. */
    void halt() {
        halted = true;
    }

    void offer(Solution solution) {
        synchronized (this) {
            if (solution.score() < need) {
                return;
            }
            best = Solution.better(best, solution);
            learn(solution.score());
        }
        if (Flight.isOn()) {
            Flight.Best.record(solution.score() ^ flip, solution.trail().length());
        }
        observer.improved(solution);
    }

    /**
     * Takes in the score of a solution found here or elsewhere. One that meets the ceiling leaves the need alone: its
     * ties are then never cut, and the branches left open are all that could hold an earlier path.
     */
    synchronized void learn(long score) {
        if (round.isEndedBy(score)) {
            halt();
        } else if (score >= need) {
            need = Scores.above(score);
        }
    }

    synchronized @Nullable Solution best() {
        return best;
    }
}
