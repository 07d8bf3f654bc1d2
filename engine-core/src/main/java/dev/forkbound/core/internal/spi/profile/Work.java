package dev.forkbound.core.internal.spi.profile;

/** What one strategy did in a run: the wall time of its turns, and its nodes. */
public record Work(long nanos, long nodes) {
    static final Work NONE = new Work(0, 0);

    Work plus(Work more) {
        return new Work(nanos + more.nanos, nodes + more.nodes);
    }
}
