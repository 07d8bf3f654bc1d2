package dev.forkbound.cluster.internal.schedule;

import dev.forkbound.core.internal.tree.Branch;
import dev.forkbound.core.internal.tree.Round;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;

/**
 * One worker's part in one search. The branches that it holds stay here, unchanged, until its harvest replaces them, so
 * giving up on a task loses nothing.
 */
final class Seat {
    final Member member;

    /** What the task in flight was given or, without one, what the next will be. */
    final List<Branch> branches = new ArrayList<>();

    /** The worker's answer to the input, from when it is asked until that has been looked at. */
    @Nullable
    CompletableFuture<?> reading;

    @Nullable
    Flight flight;

    boolean asked;
    long nodes;

    private int tableScope;
    private int roundScope;

    Seat(Member member) {
        this.member = member;
    }

    boolean isIdle() {
        return asked && reading == null && flight == null && !member.isBusy();
    }

    /** Returns the scope of this worker's own table, which changes with the round's and with each task given up. */
    int scopeIn(Round round) {
        if (round.scope() != roundScope) {
            roundScope = round.scope();
            tableScope++;
        }
        return tableScope;
    }

    /**
     * Gives up the task in flight. The worker's table may hold promises that only the lost harvest could have kept, so
     * its next task voids them. No other table has heard of them.
     */
    void abandon() {
        flight = null;
        tableScope++;
    }

    /** Returns the part of the tree that it holds, as a guess at how much work that is. */
    double share() {
        return branches.stream().mapToDouble(Branch::share).sum();
    }
}
