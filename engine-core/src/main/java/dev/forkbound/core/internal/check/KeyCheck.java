package dev.forkbound.core.internal.check;

import com.google.common.collect.ArrayListMultimap;
import com.google.common.collect.ListMultimap;
import com.google.common.primitives.ImmutableLongArray;
import dev.forkbound.core.internal.check.SubtreeSummary.Solution;
import java.util.List;

/**
 * Compares states that share a key, whichever the engine might meet first. It asks only that the state kept matches the
 * other's best solution: if that holds for all pairs, the shortest of the best paths is never lost.
 */
final class KeyCheck {
    private static final int MOST_PER_KEY = 16;
    private static final int WORDS_PER_ENTRY = 40;

    private record Entry(NamedPath path, long value, StateKey key, SubtreeSummary summary) {
        /** Entries that agree on these figures catch the same faults. */
        List<Object> figures() {
            Solution best = summary.best();
            return best == null
                    ? List.of(path.length, value, key.resources(), summary.unwalkedBound())
                    : List.of(
                            path.length,
                            value,
                            key.resources(),
                            summary.unwalkedBound(),
                            best.value(),
                            best.path().length);
        }
    }

    private final CheckedInstance<?> subject;
    private final ListMultimap<ImmutableLongArray, Entry> entries = ArrayListMultimap.create(16, 1);

    /** The words of memory left. Once there are none, new states are still compared, but not kept. */
    private long room = 2_000_000;

    KeyCheck(CheckedInstance<?> subject) {
        this.subject = subject;
    }

    void enter(NamedPath path, Observation observation, SubtreeSummary summary) {
        if (observation.key().isEmpty()) {
            return;
        }
        Entry entry = new Entry(path, observation.value(), observation.key(), summary);
        List<Entry> others = entries.get(observation.key().group());
        boolean worthKeeping = room > 0 && others.size() < MOST_PER_KEY;
        for (Entry other : others) {
            requireMatch(other, entry);
            requireMatch(entry, other);
            worthKeeping = worthKeeping && !other.figures().equals(entry.figures());
        }
        if (worthKeeping) {
            others.add(entry);
            room -= WORDS_PER_ENTRY
                    + observation.key().words().length()
                    + observation.key().resources().length();
        }
    }

    private void requireMatch(Entry kept, Entry cut) {
        Solution lost = cut.summary.best();
        int lead = cut.path.length - kept.path.length;
        if (lost == null
                || (lead < 0 && subject.limitsMoves)
                || subject.better(cut.value, kept.value)
                || !kept.key.isNoWorseThan(cut.key)) {
            return;
        }
        if (subject.better(lost.value(), kept.summary.unwalkedBound())
                && kept.summary.isBeatenBy(lost, lead, subject)) {
            Solution best = kept.summary.best();
            String shortfall = best != null && best.value() == lost.value()
                    ? "needs more moves to match it: " + (best.path().length - kept.path.length) + ", not "
                            + (lost.path().length - cut.path.length)
                    : "has no solution as good" + (best == null ? "" : "; the best met is " + best);
            throw new Violation(
                            Fault.KEY,
                            cut.path,
                            "This state, of value " + cut.value + cut.key.describeResources() + ", leads to " + lost,
                            "The state at " + kept.path + ", of value " + kept.value + kept.key.describeResources()
                                    + ", has the same key and would cut it"
                                    + CheckedInstance.claim(kept.path, cut.path),
                            "But that state " + shortfall)
                    .witnessedBy(kept.path, lost.path(), best == null ? kept.path : best.path());
        }
    }
}
