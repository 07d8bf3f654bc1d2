package dev.forkbound.core.internal.check;

import com.google.common.collect.ArrayListMultimap;
import com.google.common.collect.ListMultimap;
import com.google.common.primitives.ImmutableLongArray;
import dev.forkbound.core.internal.check.Reach.Solution;
import java.util.List;

/**
 * Compares states that share a key, whichever the engine might meet first. It asks only that the state kept matches the
 * other's best solution: if that holds for all pairs, the shortest of the best paths is never lost.
 */
final class KeyLedger {
    private static final int MOST_PER_KEY = 16;
    private static final int WORDS_PER_ENTRY = 40;

    private record Entry(Route route, long value, Reach reach) {
        /** Entries that agree on these figures catch the same faults. */
        List<Long> figures() {
            Solution best = reach.best();
            return best == null
                    ? List.of((long) route.length, value, reach.hope())
                    : List.of((long) route.length, value, reach.hope(), best.value(), (long) best.route().length);
        }
    }

    private final Subject<?> subject;
    private final ListMultimap<ImmutableLongArray, Entry> entries = ArrayListMultimap.create(16, 1);

    /** The words of memory left. A full ledger still compares new states with those it holds. */
    private long room = 2_000_000;

    KeyLedger(Subject<?> subject) {
        this.subject = subject;
    }

    void enter(Route route, Look look, Reach reach) {
        if (look.key().isEmpty()) {
            return;
        }
        Entry entry = new Entry(route, look.value(), reach);
        List<Entry> others = entries.get(look.key());
        boolean worthKeeping = room > 0 && others.size() < MOST_PER_KEY;
        for (Entry other : others) {
            requireMatch(other, entry);
            requireMatch(entry, other);
            worthKeeping = worthKeeping && !other.figures().equals(entry.figures());
        }
        if (worthKeeping) {
            others.add(entry);
            room -= WORDS_PER_ENTRY + look.key().length();
        }
    }

    private void requireMatch(Entry kept, Entry cut) {
        Solution lost = cut.reach.best();
        int lead = cut.route.length - kept.route.length;
        if (lost == null || lead < 0 || subject.better(cut.value, kept.value)) {
            return;
        }
        if (subject.better(lost.value(), kept.reach.hope()) && kept.reach.isBeatenBy(lost, lead, subject)) {
            Solution best = kept.reach.best();
            String shortfall = best != null && best.value() == lost.value()
                    ? "needs more moves to match it: " + (best.route().length - kept.route.length) + ", not "
                            + (lost.route().length - cut.route.length)
                    : "has no solution as good" + (best == null ? "" : "; the best met is " + best);
            throw new Finding(
                            Fault.KEY,
                            cut.route,
                            "This state, of value " + cut.value + ", leads to " + lost,
                            "The state at " + kept.route + ", of value " + kept.value
                                    + ", has the same key and would cut it",
                            "But that state " + shortfall)
                    .witnessedBy(kept.route, lost.route(), best == null ? kept.route : best.route());
        }
    }
}
