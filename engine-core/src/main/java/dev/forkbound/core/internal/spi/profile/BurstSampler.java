package dev.forkbound.core.internal.spi.profile;

import dev.forkbound.core.internal.parallel.Sampler;
import dev.forkbound.core.internal.parallel.Trace;
import dev.forkbound.core.internal.spi.work.MovePath;
import java.util.HashMap;
import java.util.Map;
import java.util.SplittableRandom;

/** Follows a lone worker through the tree: picks the bursts to trace, and cuts its walk into pieces. */
final class BurstSampler implements Sampler {
    /** Keeps the cost of finding a deep place to a few percent of the piece that it ends. */
    private static final long NANOS_PER_LEVEL = 1_000;

    /** The processor's clock is a system call, so it is read only this often. */
    private static final long AUDIT_NANOS = 1_000_000;

    /** A larger share is a disturbance, not tracing. */
    private static final double LARGEST_TRACING_SHARE = 0.6;

    /** A worker looks for idle peers once a burst, and the peer then has to wake. */
    private static final long HANDOVER_NANOS = 50_000;

    final CriticalPath tree = new CriticalPath(HANDOVER_NANOS);

    /** The time of a graph's steps and rounds, by the number of threads that could have shared them. */
    final Map<Integer, Long> rounds = new HashMap<>();

    private final Trace trace = new Trace();
    private final SplittableRandom random = new SplittableRandom(1);
    private final int tracesOneIn;
    private long nodes;
    private long nanos;
    private long allNodes;
    private long allNanos;
    private long tracedNodes;
    private long tracedNanos;
    private boolean tracing;

    private long unaudited;
    private long cpuAtAudit;

    BurstSampler(int tracesOneIn) {
        this.tracesOneIn = tracesOneIn;
    }

    @Override
    public Trace trace() {
        return trace;
    }

    /** At random, because a fixed stride could fall in step with a regular tree. */
    @Override
    public boolean tracesNextBurst() {
        tracing = random.nextInt(tracesOneIn) == 0;
        return tracing;
    }

    @Override
    public void spent(int visited, long elapsed) {
        unaudited += elapsed;
        long running = unaudited < AUDIT_NANOS ? elapsed : audit(visited, elapsed);
        nodes += visited;
        nanos += running;
        allNodes += visited;
        allNanos += running;
        if (tracing) {
            tracedNodes += visited;
            tracedNanos += running;
        }
    }

    double nodesPerTracedNode() {
        return tracedNodes == 0 ? 1 : (double) allNodes / (double) tracedNodes;
    }

    /**
     * Returns the share of the traced bursts' time that was due to tracing, judged by the other bursts, if any. A graph's nodes cost far more
     * than tracing does, and its rounds differ too much to be compared.
     */
    double tracingShare() {
        if (tracedNanos == 0 || tracedNodes == allNodes || !rounds.isEmpty()) {
            return 0;
        }
        double plainNanosPerNode = (double) (allNanos - tracedNanos) / (double) (allNodes - tracedNodes);
        double share = 1 - plainNanosPerNode * (double) tracedNodes / (double) tracedNanos;
        return Math.max(0, Math.min(share, LARGEST_TRACING_SHARE));
    }

    /**
     * Takes the time in which the thread did not run out of the last burst, where it would pass for a stretch that cannot
     * be shared. Some systems count processor time coarsely, so the burst keeps at least what its nodes usually cost.
     */
    private long audit(int visited, long elapsed) {
        long cpu = RunTimer.THREADS.getCurrentThreadCpuTime();
        long lost = Math.max(0, unaudited - (cpu - cpuAtAudit));
        cpuAtAudit = cpu;
        unaudited = 0;
        long usual = Math.round((double) visited * (double) allNanos / (double) Math.max(1, allNodes));
        return Math.min(elapsed, Math.max(elapsed - lost, usual));
    }

    @Override
    public boolean wantsPath(int depth) {
        return nanos >= depth * NANOS_PER_LEVEL;
    }

    @Override
    public void reached(MovePath place) {
        tree.add(nodes, nanos, place);
        nodes = 0;
        nanos = 0;
    }

    @Override
    public void endStep(int width) {
        rounds.merge(width, nanos, Long::sum);
        nodes = 0;
        nanos = 0;
    }

    /** Ends a pass through the tree. Call it only between rounds. */
    void endPass() {
        reached(MovePath.START);
    }
}
