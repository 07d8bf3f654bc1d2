package dev.forkbound.cluster.internal.schedule;

import com.google.common.collect.Comparators;
import dev.forkbound.core.internal.spi.work.Branch;
import dev.forkbound.core.internal.spi.work.Round;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;

/**
 * One worker's part in one search. The branches that it holds stay here, unchanged, until its result replaces them, so
 * giving up on a task loses nothing.
 */
final class Assignment {
    final Member member;

    /** What the task in flight was given or, without one, what the next will be. */
    final List<Branch> branches = new ArrayList<>();

    /** The worker's answer to the input, once it has been asked. */
    @Nullable
    CompletableFuture<?> reading;

    @Nullable
    PendingTask pending;

    long nodes;

    /** What the next task must do to the worker's table, which may have missed some rounds. */
    private Round.TableAction owed = Round.TableAction.CLEAR;

    Assignment(Member member) {
        this.member = member;
    }

    boolean isIdle() {
        return reading != null && pending == null && !member.isBusy() && !reading.isCompletedExceptionally();
    }

    void require(Round.TableAction action) {
        owed = Comparators.max(owed, action);
    }

    Round.TableAction takeTableAction() {
        Round.TableAction action = owed;
        owed = Round.TableAction.KEEP;
        return action;
    }

    /**
     * Gives up any task in flight. The worker's table may hold entries whose subtrees were open in the lost result,
     * so its next task clears them. No other table has them.
     */
    void abandon() {
        if (pending != null) {
            pending.halt();
            pending = null;
            owed = Round.TableAction.CLEAR;
        }
    }

    /** Returns the part of the tree that it holds, as a guess at how much work that is. */
    double share() {
        return branches.stream().mapToDouble(Branch::share).sum();
    }
}
