package dev.forkbound.core.internal.parallel;

import dev.forkbound.core.internal.spi.work.Branch;
import dev.forkbound.core.internal.spi.work.Counts;
import dev.forkbound.core.internal.spi.work.Round;
import dev.forkbound.core.internal.spi.work.RoundListener;
import dev.forkbound.core.internal.spi.work.RoundResult;
import dev.forkbound.core.internal.spi.work.Scores;
import dev.forkbound.core.internal.spi.work.Solution;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;
import org.jspecify.annotations.Nullable;

/**
 * The best solution of one round, and the two words that every worker reads at every node. Reading takes no lock; only
 * a worker that has found something does.
 */
public final class Incumbent implements RoundListener.Control {
    private final Round round;
    private final RoundListener listener;
    private final long flip;
    private final SearchThreads threads;
    private final Thread caller = Thread.currentThread();
    private final long started;
    private volatile long cutoff;
    private volatile boolean halted;
    private volatile boolean metGoal;
    private volatile boolean endGames;
    private @Nullable Solution best;
    private long improved;
    private final List<Solution> listed = new ArrayList<>();
    private final AtomicLong solutionsLeft;

    /** Begins a round, on the thread that will {@link #await} it. */
    public Incumbent(Round round, RoundListener listener, long flip, SearchThreads threads) {
        this.threads = threads;
        this.started = threads.ticker.read();
        this.round = round;
        this.listener = listener;
        this.flip = flip;
        this.cutoff = round.cutoff();
        this.solutionsLeft = new AtomicLong(round.solutions());
    }

    /** Returns the least score that is still of interest. */
    public long cutoff() {
        return cutoff;
    }

    public boolean isHalted() {
        return halted;
    }

    /** Notes that the puzzle's own solver has closed a subtree. It writes only once, since all workers read this object at every node. */
    public void noteEndGame() {
        if (!endGames) {
            endGames = true;
        }
    }

    /** Whether a solution has ended the round. */
    public boolean hasMetGoal() {
        return metGoal;
    }

    /**
     * Halts the round if its time is up, and returns whether it is halted. Workers ask this between bursts, because the caller cannot
     * watch the clock if it is one of them.
     */
    public boolean haltIfDue() {
        if (threads.ticker.read() - started >= round.nanos() || caller.isInterrupted()) {
            halt();
        }
        return halted;
    }

    /** Whether the thread that awaits the round has been interrupted. */
    public boolean isInterrupted() {
        return caller.isInterrupted();
    }

    @Override
    public void halt() {
        halted = true;
    }

    public void offer(Solution solution) {
        synchronized (this) {
            if (solution.score() < cutoff) {
                return;
            }
            best = Solution.better(best, solution);
            improved = threads.ticker.read();
            learn(solution.score());
            list(solution);
            // It is listed with the time, the nodes and the bound at the end of its round.
            if (round.lists()) {
                halt();
            }
        }
        if (JfrEvents.isOn()) {
            JfrEvents.Best.record(solution.score() ^ flip, solution.path().length());
        }
        listener.improved(solution);
    }

    @Override
    public Round round() {
        return round;
    }

    /** Whether a count may take one more solution. The last that it may take halts the round. */
    public boolean claimSolution() {
        long left = round.solutions() == Long.MAX_VALUE ? Long.MAX_VALUE : solutionsLeft.decrementAndGet();
        if (left <= 0) {
            halt();
        }
        return left >= 0;
    }

    /** Keeps a solution for the round's result, if the round lists them. */
    public synchronized void list(Solution solution) {
        if (round.lists() && listed.add(solution) && listed.size() >= Round.LISTED_PER_ROUND) {
            halt();
        }
    }

    /** Sums up the round, which has ended. */
    public synchronized RoundResult result(List<Branch> open, long bestCut, Counts counts, boolean overflowed) {
        return new RoundResult(
                open,
                best,
                best == null ? 0 : threads.ticker.read() - improved,
                bestCut,
                counts,
                List.copyOf(listed),
                overflowed,
                endGames);
    }

    /** Does the same for a round that leaves no branches. */
    public RoundResult result(Counts counts) {
        return result(List.of(), Scores.LOWEST, counts, false);
    }

    /**
     * Takes in the score of a solution found here or elsewhere. One that ends the round leaves the cutoff alone: its
     * ties are then never cut, and the branches left open are all that could hold an earlier path.
     */
    @Override
    public synchronized void learn(long score) {
        if (round.isEndedBy(score)) {
            metGoal = true;
            halt();
        } else if (score >= cutoff) {
            cutoff = Scores.above(score);
        }
    }

    public synchronized @Nullable Solution best() {
        return best;
    }

    /** Waits for a round to end. It is halted when its time is up or the caller is interrupted, which stays set. */
    public void await(CountDownLatch done) {
        try {
            done.await(round.nanos(), TimeUnit.NANOSECONDS);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
        if (done.getCount() > 0) {
            halt();
            threads.await(done, this::best);
        }
    }
}
