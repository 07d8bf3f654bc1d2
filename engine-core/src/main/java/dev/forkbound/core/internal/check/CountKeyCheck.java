package dev.forkbound.core.internal.check;

import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Compares the numbers of solutions below states that a count by key would merge. */
final class CountKeyCheck {
    private static final int MOST_ENTRIES = 50_000;

    private record Entry(NamedPath path, long solutions) {}

    private final Map<List<Object>, Entry> entries = new HashMap<>();

    private final boolean limitsMoves;

    CountKeyCheck(boolean limitsMoves) {
        this.limitsMoves = limitsMoves;
    }

    /** Takes a state whose whole subtree has been walked. */
    void enter(NamedPath path, StateKey key, long solutions) {
        List<Object> identity = List.of(key, limitsMoves ? path.length : 0);
        Entry other = entries.get(identity);
        if (other == null && !key.isEmpty() && entries.size() < MOST_ENTRIES) {
            entries.put(identity, new Entry(path, solutions));
        } else if (other != null && other.solutions != solutions) {
            throw new Violation(
                            Fault.KEY,
                            path,
                            "The number of solutions at or below this state is " + solutions,
                            "The state at " + other.path
                                    + (other.path.length == path.length
                                            ? " has the same key after as many moves, and would be merged with it"
                                            : " has the same key, and limitsMoves() says that the moves made do not matter"),
                            "But its number is " + other.solutions)
                    .witnessedBy(other.path);
        }
    }
}
