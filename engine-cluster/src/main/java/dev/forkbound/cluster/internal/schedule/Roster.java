package dev.forkbound.cluster.internal.schedule;

import static java.util.Objects.requireNonNullElse;
import static java.util.concurrent.TimeUnit.MILLISECONDS;
import static java.util.concurrent.TimeUnit.NANOSECONDS;

import java.util.List;
import java.util.Queue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.Semaphore;
import java.util.function.Consumer;
import java.util.function.IntSupplier;
import org.jspecify.annotations.Nullable;

/**
 * The workers of a session, and the one place where the network meets the thread that explores. The public methods are
 * for any thread: they leave word, and ring a bell.
 */
public final class Roster {
    private static final long LONGEST_NAP = MILLISECONDS.toNanos(100);

    final Timing timing;
    final String remedy;

    private final List<Member> members = new CopyOnWriteArrayList<>();
    private final Queue<Find> finds = new ConcurrentLinkedQueue<>();
    private final Queue<String> warnings = new ConcurrentLinkedQueue<>();
    private final Semaphore bell = new Semaphore(0);
    private volatile boolean admitting = true;
    private long lastAttended = System.nanoTime();
    private long lastTask;

    /** Starts with no worker. The remedy is what the user is told if a search has to stop for want of one. */
    public Roster(Timing timing, String remedy) {
        this.remedy = remedy;
        this.timing = timing;
    }

    /** Adds a worker that has the session's rules. */
    public void join(Remote remote) {
        members.add(new Member(remote, timing.patience()));
        bell.release();
    }

    /** Removes a worker, if it is there. Whatever it has not answered yet goes to others. */
    public void leave(Remote remote, String why) {
        if (members.removeIf(member -> member.remote.equals(remote))) {
            warn("lost " + remote.name() + ": " + why);
        }
    }

    /** Returns the words for a call that failed. */
    public static String reason(Throwable failure) {
        return String.valueOf(requireNonNullElse(failure.getCause(), failure).getMessage());
    }

    /** Passes on a worker's solution. */
    public void report(Find find) {
        finds.add(find);
        bell.release();
    }

    /** Leaves a warning for the user. */
    public void warn(String warning) {
        warnings.add(warning);
        bell.release();
    }

    /** Says that nobody more can join, so that there is no use in waiting. */
    public void closeDoors() {
        admitting = false;
        bell.release();
    }

    /** Waits until this many have joined, the wait is too long or the thread is interrupted, which stays set. */
    public void awaitMembers(IntSupplier wanted, Consumer<String> listener) {
        long started = System.nanoTime();
        lastAttended = started;
        while (members.size() < wanted.getAsInt()
                && System.nanoTime() - started < timing.longestWait()
                && !Thread.currentThread().isInterrupted()) {
            nap(LONGEST_NAP);
            tellWarnings(listener);
        }
    }

    List<Member> members() {
        return members;
    }

    /** Whether there is no worker, and none is worth waiting for any longer. */
    boolean isDeserted() {
        long now = System.nanoTime();
        if (members.stream().anyMatch(member -> !member.isOverdue())) {
            lastAttended = now;
            return false;
        }
        return (members.isEmpty() && !admitting) || now - lastAttended >= timing.longestWait();
    }

    long nextTaskId() {
        return ++lastTask;
    }

    @Nullable
    Find nextFind() {
        return finds.poll();
    }

    void tellWarnings(Consumer<String> listener) {
        for (String warning; (warning = warnings.poll()) != null; ) {
            listener.accept(warning);
        }
    }

    /** Marks a worker busy until it answers, and rings when it does. */
    @SuppressWarnings("FutureReturnValueIgnored") // Whoever holds the answer reads its failure.
    void expect(Member member, CompletableFuture<?> answer) {
        member.called(answer);
        answer.whenComplete((result, failure) -> bell.release());
    }

    /** Waits for the bell, for this long at most. An interrupt ends the wait, and stays set. */
    void nap(long nanos) {
        try {
            if (bell.tryAcquire(Math.min(nanos, LONGEST_NAP), NANOSECONDS)) {
                bell.drainPermits();
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }
}
