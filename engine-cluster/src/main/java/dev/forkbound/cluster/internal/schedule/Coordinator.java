package dev.forkbound.cluster.internal.schedule;

import static java.util.concurrent.TimeUnit.NANOSECONDS;

import dev.forkbound.cluster.internal.spi.Cluster.RemoteExplorer;
import dev.forkbound.core.internal.spi.work.Branch;
import dev.forkbound.core.internal.spi.work.Round;
import dev.forkbound.core.internal.spi.work.RoundResult;
import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Searches one instance on a session's workers. It searches nothing itself, and starts no thread. */
public final class Coordinator implements RemoteExplorer {
    private final Membership membership;
    private final Job job;
    private final long timeLimit;
    private final Consumer<String> warnings;
    private final Runnable awaitWorkers;
    private long started = System.nanoTime();

    /** In the order of joining. Those who have left keep their assignments, for the statistics. */
    private final Map<Member, Assignment> assignments = new LinkedHashMap<>();

    private boolean stranded;

    /**
     * Prepares a search that is about to begin.
     *
     * @param timeLimit the driver's. A round that ends before it is a pause, and waits for slow workers
     * @param awaitWorkers runs before the time limit starts. A search that comes to the cluster later takes the workers as they join
     */
    public Coordinator(
            Membership membership,
            Job job,
            @Nullable Duration timeLimit,
            Runnable awaitWorkers,
            Consumer<String> warnings) {
        this.awaitWorkers = awaitWorkers;
        this.membership = membership;
        this.job = job;
        this.timeLimit = timeLimit == null ? Long.MAX_VALUE : NANOSECONDS.convert(timeLimit);
        this.warnings = warnings;
    }

    @Override
    public void startClock() {
        awaitWorkers.run();
        started = System.nanoTime();
    }

    @Override
    public RoundResult explore(Round round, List<Branch> open) {
        assignments.values().forEach(assignment -> assignment.require(round.table()));
        ClusterRound clusterRound = new ClusterRound(membership, round, open, assignments.values());
        do {
            assignNewcomers();
            clusterRound.collect();
            membership.tellWarnings(warnings);
            if (Thread.currentThread().isInterrupted() || timeLeft() <= 0 || clusterRound.hasFailed()) {
                clusterRound.stop();
                break;
            }
            stranded = membership.hasNoWorker();
        } while (clusterRound.advance(stranded, timeLeft()));
        membership.tellWarnings(warnings);
        RoundResult result = clusterRound.result();
        stranded &= !result.open().isEmpty();
        if (stranded) {
            warnings.accept(membership.remedy);
        }
        return result;
    }

    private long timeLeft() {
        return timeLimit - (System.nanoTime() - started);
    }

    private void assignNewcomers() {
        for (Member member : membership.members()) {
            Assignment assignment = assignments.computeIfAbsent(member, Assignment::new);
            if (assignment.reading == null && !member.isBusy()) {
                assignment.reading = member.remote.prepare(job);
                membership.expect(member, assignment.reading);
            }
        }
    }

    @Override
    public List<Long> workerNodes() {
        return assignments.values().stream().map(assignment -> assignment.nodes).toList();
    }

    @Override
    public int threads() {
        return assignments.keySet().stream()
                .mapToInt(member -> member.remote.threads())
                .sum();
    }

    @Override
    public boolean isStranded() {
        return stranded;
    }

    /** The workers belong to the session, and each drops this search when it is given the next. */
    @Override
    public void close() {}
}
