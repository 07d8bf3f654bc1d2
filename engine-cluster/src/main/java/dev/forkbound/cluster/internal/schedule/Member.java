package dev.forkbound.cluster.internal.schedule;

import com.google.common.math.LongMath;
import java.util.concurrent.CompletableFuture;

/** What is known of a worker from one search to the next. Only the thread that explores uses it. */
final class Member {
    final Remote remote;

    private CompletableFuture<?> call = CompletableFuture.completedFuture(null);
    private boolean overdue;
    private long patience;

    Member(Remote remote, long patience) {
        this.remote = remote;
        this.patience = patience;
    }

    /** Whether it has yet to answer, if only about a task that was given up. */
    boolean isBusy() {
        return !call.isDone();
    }

    /** Whether it is so late that it does not count as a worker until it answers. */
    boolean isOverdue() {
        return overdue && isBusy();
    }

    long patience() {
        return patience;
    }

    void called(CompletableFuture<?> answer) {
        call = answer;
        overdue = false;
    }

    /** Patience doubles, so that a puzzle whose nodes really take that long still gets somewhere. */
    void markOverdue() {
        overdue = true;
        patience = LongMath.saturatedMultiply(patience, 2);
    }
}
