package dev.forkbound.cluster.internal.schedule;

import static java.util.Objects.requireNonNullElse;
import static java.util.concurrent.TimeUnit.MILLISECONDS;
import static java.util.concurrent.TimeUnit.NANOSECONDS;

import com.google.common.util.concurrent.Uninterruptibles;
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
 * for any thread: they queue an event and wake that thread.
 */
public final class Membership {
    /** Also how long an interrupt may go unnoticed. */
    private static final long LONGEST_WAIT = MILLISECONDS.toNanos(10);

    final Timeouts timeouts;
    final String remedy;
    final RunningClock clock = new RunningClock(System::nanoTime);

    private final List<Member> members = new CopyOnWriteArrayList<>();
    private final Queue<SolutionReport> reports = new ConcurrentLinkedQueue<>();
    private final Queue<String> warnings = new ConcurrentLinkedQueue<>();
    private final Semaphore events = new Semaphore(0);
    private volatile boolean admitting = true;
    private long lastHadWorker;
    private long lastTask;

    /** Starts with no worker. The remedy is what the user is told if a search has to stop for want of one. */
    public Membership(Timeouts timeouts, String remedy) {
        this.remedy = remedy;
        this.timeouts = timeouts;
    }

    /** Adds a worker that has the session's rules. */
    public void join(Remote remote) {
        members.add(new Member(remote, timeouts.patience()));
        events.release();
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
    public void report(SolutionReport report) {
        reports.add(report);
        events.release();
    }

    /** Queues a warning for the user. */
    public void warn(String warning) {
        warnings.add(warning);
        events.release();
    }

    /** Says that nobody more can join, so that there is no use in waiting. */
    public void stopAdmitting() {
        admitting = false;
        events.release();
    }

    /** Waits until this many have joined, the wait is too long or the thread is interrupted, which stays set. */
    public void awaitMembers(IntSupplier wanted, Consumer<String> listener) {
        long started = clock.nanos();
        lastHadWorker = started;
        while (members.size() < wanted.getAsInt()
                && clock.nanos() - started < timeouts.longestWait()
                && !Thread.currentThread().isInterrupted()) {
            await(LONGEST_WAIT);
            tellWarnings(listener);
        }
    }

    List<Member> members() {
        return members;
    }

    /** Whether there is no worker, and none is worth waiting for any longer. */
    boolean hasNoWorker() {
        long now = clock.nanos();
        if (members.stream().anyMatch(member -> !member.isOverdue())) {
            lastHadWorker = now;
            return false;
        }
        return (members.isEmpty() && !admitting) || now - lastHadWorker >= timeouts.longestWait();
    }

    long nextTaskId() {
        return ++lastTask;
    }

    @Nullable
    SolutionReport nextReport() {
        return reports.poll();
    }

    void tellWarnings(Consumer<String> listener) {
        for (String warning; (warning = warnings.poll()) != null; ) {
            listener.accept(warning);
        }
    }

    /** Marks a worker busy until it answers, and wakes the exploring thread when it does. */
    @SuppressWarnings("FutureReturnValueIgnored") // Whoever holds the answer reads its failure.
    void expect(Member member, CompletableFuture<?> answer) {
        member.called(answer);
        answer.whenComplete((result, failure) -> events.release());
    }

    /** Waits for an event, for this long at most. An interrupt stays set. */
    void await(long nanos) {
        if (Uninterruptibles.tryAcquireUninterruptibly(events, Math.min(nanos, LONGEST_WAIT), NANOSECONDS)) {
            events.drainPermits();
        }
    }
}
