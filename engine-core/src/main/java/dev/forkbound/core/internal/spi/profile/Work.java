package dev.forkbound.core.internal.spi.profile;

/**
 * What one strategy did in a run.
 *
 * @param nanos the wall time of its turns
 * @param cpuNanos the processor time of its tasks
 */
public record Work(long nanos, long nodes, long cpuNanos) {
    static final Work NONE = new Work(0, 0, 0);

    Work plus(Work more) {
        return new Work(nanos + more.nanos, nodes + more.nodes, cpuNanos + more.cpuNanos);
    }

    double cpuNanosPerNode() {
        return (double) cpuNanos / (double) Math.max(1, nodes);
    }
}
