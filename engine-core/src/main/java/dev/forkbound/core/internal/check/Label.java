package dev.forkbound.core.internal.check;

/** What the engine knows of a state when it decides whether another with the same key cuts it. */
record Label(NamedPath path, long value, StateKey key) {
    /** Whether this would cut another state of its key's group. */
    boolean covers(Label other, boolean atAnyDepth, CheckedInstance<?> subject) {
        return (atAnyDepth || path.length <= other.path.length)
                && !subject.better(other.value, value)
                && key.isNoWorseThan(other.key);
    }

    /** Returns the finding that this covers a state, and so loses a solution below that one. */
    Violation loses(SubtreeSummary.Solution lost, Label cut, String shortfall) {
        return new Violation(
                        Fault.KEY,
                        cut.path,
                        "This state, of value " + cut.value + cut.key.describeResources() + ", leads to " + lost,
                        "The state at " + path + ", of value " + value + key.describeResources()
                                + ", has the same key and would cut it"
                                + (path.length > cut.path.length
                                        ? ", though it took more moves, since limitsMoves() is false"
                                        : ""),
                        "But " + shortfall)
                .witnessedBy(path, lost.path());
    }
}
