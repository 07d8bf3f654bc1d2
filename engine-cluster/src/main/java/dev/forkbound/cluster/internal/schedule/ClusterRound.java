package dev.forkbound.cluster.internal.schedule;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.forkbound.core.PuzzleException;
import dev.forkbound.core.internal.spi.work.Branch;
import dev.forkbound.core.internal.spi.work.Counts;
import dev.forkbound.core.internal.spi.work.Round;
import dev.forkbound.core.internal.spi.work.RoundResult;
import dev.forkbound.core.internal.spi.work.Scores;
import dev.forkbound.core.internal.spi.work.Solution;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * One round on the cluster.
 *
 * <p>A result replaces its {@link Assignment}'s branches and adds to the counts in one step. A task that is lost, late or not
 * waited for changes neither, so a count stays exact, and each solution is listed once, whatever the workers do.
 *
 * <p>A worker keeps what it hands back, which suits its table, until another has nothing. Then the task with the most
 * left is halted, and the {@link BranchPool} deals its branches out.
 */
final class ClusterRound {
    private final Membership membership;
    private final Timeouts timeouts;
    private final Round round;
    private final Collection<Assignment> assignments;
    private final long started = System.nanoTime();
    private final BranchPool pool;

    private boolean dealt;
    private boolean overflowed;
    private boolean endGames;
    private long lastSplit = started;
    private Counts counts = Counts.ZERO;
    private long bestCut = Scores.LOWEST;
    private @Nullable Solution best;
    private long improved;
    private final List<Solution> listed = new ArrayList<>();
    private @Nullable PuzzleException failure;

    /** The assignments are a live view. */
    ClusterRound(Membership membership, Round round, List<Branch> open, Collection<Assignment> assignments) {
        this.membership = membership;
        this.timeouts = membership.timeouts;
        this.round = round;
        this.assignments = assignments;
        this.pool = new BranchPool(open, assignments);
    }

    /** Takes in whatever the workers have said. */
    void collect() {
        for (SolutionReport report; (report = membership.nextReport()) != null; ) {
            long task = report.task();
            if (pendingTasks().anyMatch(pending -> pending.task.id() == task)) {
                improve(report.solution());
            }
        }
        Set<Member> present = Set.copyOf(membership.members());
        for (Assignment assignment : assignments) {
            if (assignment.reading != null && assignment.reading.isCompletedExceptionally()) {
                hasSucceeded(assignment, assignment.reading);
            }
            if (assignment.pending != null) {
                check(assignment, assignment.pending, present.contains(assignment.member));
            }
        }
    }

    private void check(Assignment assignment, PendingTask pending, boolean present) {
        if (pending.result.isDone()) {
            // Each task may take all the solutions that are left, so a result that would pass the limit is given up
            // whole.
            if (hasSucceeded(assignment, pending.result)
                    && pending.result.join().counts().solutions() <= solutionsLeft()) {
                accept(assignment, pending);
            } else {
                assignment.abandon();
            }
        } else if (!present) {
            assignment.abandon();
        } else if (pending.age() - timeouts.slice() > assignment.member.patience()) {
            assignment.member.markOverdue();
            membership.warn(assignment.member.remote.name() + " does not answer; its work goes to the others");
            assignment.abandon();
        }
    }

    private boolean hasSucceeded(Assignment assignment, CompletableFuture<?> answer) {
        try {
            answer.join();
            return true;
        } catch (CompletionException e) {
            if (e.getCause() instanceof PuzzleException thrown) {
                failure = requireNonNullElse(failure, thrown);
            } else {
                membership.leave(assignment.member.remote, Membership.reason(e));
            }
            return false;
        }
    }

    private void accept(Assignment assignment, PendingTask pending) {
        RoundResult result = pending.result.join();
        assignment.pending = null;
        assignment.branches.clear();
        assignment.branches.addAll(result.open());
        assignment.nodes += result.counts().nodes();
        counts = counts.plus(result.counts());
        listed.addAll(result.listed());
        overflowed |= result.overflowed();
        endGames |= result.endGames();
        bestCut = Math.max(bestCut, result.bestCut());
        if (result.best() != null) {
            improve(result.best());
        }
    }

    private long solutionsLeft() {
        return round.solutions() == Long.MAX_VALUE ? Long.MAX_VALUE : round.solutions() - counts.solutions();
    }

    /** Returns the round's nodes, less those counted and those that tasks in flight may visit. */
    private long nodesLeft() {
        return round.nodes() == Long.MAX_VALUE
                ? Long.MAX_VALUE
                : round.nodes()
                        - counts.nodes()
                        - pendingTasks()
                                .mapToLong(pending -> pending.task.round().nodes())
                                .sum();
    }

    private void improve(Solution solution) {
        if (best == null || solution.score() > best.score()) {
            pendingTasks().forEach(pending -> pending.learn(solution.score()));
            improved = System.nanoTime();
        }
        best = Solution.better(best, solution);
    }

    boolean hasFailed() {
        return failure != null;
    }

    /**
     * Keeps the workers busy, or winds the round down, and waits for news for no longer than {@code nanos}.
     *
     * @return false once the round is over
     */
    boolean advance(boolean stranded, long nanos) {
        // Even the shortest round deals once, so that a search of nothing but short rounds gets somewhere.
        boolean over = (dealt && timeLeft() <= 0)
                || (best != null && round.isEndedBy(best.score()))
                || solutionsLeft() == 0
                || listed.size() >= Round.LISTED_PER_ROUND;
        long wait = nanos;
        if (over) {
            pendingTasks().forEach(PendingTask::halt);
        } else {
            wait = Math.min(wait, assignTasks() ? timeouts.leastRun() : Long.MAX_VALUE);
            wait = dealt ? Math.min(wait, timeLeft()) : wait;
        }
        if (pendingTasks().findAny().isEmpty() && (over || stranded || nodesLeft() <= 0 || pool.isSpent())) {
            return false;
        }
        membership.await(wait);
        return true;
    }

    private long timeLeft() {
        return round.nanos() - (System.nanoTime() - started);
    }

    /** Gives tasks to the idle workers, and returns whether any is left without one. */
    private boolean assignTasks() {
        Set<Member> present = Set.copyOf(membership.members());
        List<Assignment> idle = new ArrayList<>();
        for (Assignment assignment : assignments) {
            if (assignment.isIdle() && present.contains(assignment.member)) {
                idle.add(assignment);
            } else if (assignment.pending == null) {
                pool.takeBack(assignment);
            }
        }
        if (idle.isEmpty() || nodesLeft() <= 0) {
            return false;
        }
        counts = counts.plus(new Counts(0, 0, 0, 0, pool.deal(idle), 0));
        int unserved = 0;
        for (int i = 0; i < idle.size() && nodesLeft() > 0; i++) {
            if (idle.get(i).branches.isEmpty()) {
                unserved++;
            } else {
                send(idle.get(i), idle.size() - i);
            }
        }
        split(unserved);
        return unserved > 0;
    }

    /** Sends an assignment's branches, with an even share of the nodes that so many workers have left between them. */
    private void send(Assignment assignment, int sharers) {
        long nodes = round.nodes() == Long.MAX_VALUE ? Long.MAX_VALUE : Math.max(1, nodesLeft() / sharers);
        long cutoff = best == null ? round.cutoff() : Scores.above(best.score());
        long nanos = Math.min(timeouts.slice(), timeLeft());
        Round slice = new Round(
                assignment.takeTableAction(),
                cutoff,
                round.goal(),
                round.stopsAtGoal(),
                nodes,
                nanos,
                solutionsLeft(),
                round.lists(),
                round.isolated());
        Task task = new Task(
                membership.nextTaskId(),
                slice,
                assignment.branches.stream().sorted().toList());
        assignment.pending = new PendingTask(assignment.member.remote, task, membership.clock);
        membership.expect(assignment.member, assignment.pending.result);
        dealt = true;
    }

    /** Halts the largest tasks. A worker that does not answer is passed over the next time. */
    private void split(int unserved) {
        if (unserved > 0 && System.nanoTime() - lastSplit >= timeouts.leastRun()) {
            assignments.stream()
                    .filter(assignment -> assignment.pending != null
                            && !assignment.pending.isHalted()
                            && assignment.pending.age() >= timeouts.leastRun())
                    .sorted(Comparator.comparingDouble(Assignment::share).reversed())
                    .limit(unserved)
                    .forEach(assignment -> {
                        requireNonNull(assignment.pending).halt();
                        lastSplit = System.nanoTime();
                    });
        }
    }

    /** Ends the round now: results that do not come within the grace are done without. */
    void stop() {
        long from = System.nanoTime();
        pendingTasks().forEach(PendingTask::halt);
        for (long left;
                pendingTasks().findAny().isPresent() && (left = timeouts.grace() - (System.nanoTime() - from)) > 0; ) {
            membership.await(left);
            collect();
        }
        assignments.forEach(Assignment::abandon);
    }

    /** Returns what the round found, once no task is in flight, or throws the first of the puzzle's failures. */
    RoundResult result() {
        if (failure != null) {
            throw failure;
        }
        return new RoundResult(
                pool.open(), best, System.nanoTime() - improved, bestCut, counts, listed, overflowed, endGames);
    }

    private Stream<PendingTask> pendingTasks() {
        return assignments.stream().map(assignment -> assignment.pending).filter(Objects::nonNull);
    }
}
