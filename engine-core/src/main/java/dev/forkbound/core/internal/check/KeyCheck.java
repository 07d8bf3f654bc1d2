package dev.forkbound.core.internal.check;

import com.google.common.collect.ArrayListMultimap;
import com.google.common.collect.ListMultimap;
import dev.forkbound.core.internal.check.SubtreeSummary.Solution;
import java.util.List;

/**
 * Compares states that share a key, whichever the engine might meet first. It asks only that the state kept matches the
 * other's best solution: if that holds for all pairs, the shortest of the best paths is never lost. In a count by key, it asks that
 * states which would be merged have equally many solutions.
 */
final class KeyCheck {
    private static final int MOST_PER_KEY = 16;
    private static final int WORDS_PER_ENTRY = 40;

    private record Entry(Label label, SubtreeSummary summary) {
        /** Entries that agree on these figures catch the same faults. */
        List<Object> figures() {
            Solution best = summary.best();
            List<Object> found = best == null ? List.of() : List.of(best.value(), best.path().length);
            return List.of(label.path().length, label.value(), label.key().resources(), summary.unwalkedBound(), found);
        }
    }

    private final CheckedInstance<?> subject;
    private final ListMultimap<Object, Entry> entries = ArrayListMultimap.create(16, 1);

    /** The words of memory left. Once there are none, new states are still compared, but not kept. */
    private long room = 2_000_000;

    KeyCheck(CheckedInstance<?> subject) {
        this.subject = subject;
    }

    void enter(Label label, SubtreeSummary summary) {
        StateKey key = label.key();
        if (key.isEmpty() || (subject.countsByKey && !summary.whole())) {
            return;
        }
        Entry entry = new Entry(label, summary);
        List<Entry> others = entries.get(
                subject.countsByKey ? List.of(key, subject.limitsMoves ? label.path().length : 0) : key.group());
        boolean worthKeeping = room > 0 && others.size() < (subject.countsByKey ? 1 : MOST_PER_KEY);
        for (Entry other : others) {
            if (subject.countsByKey) {
                requireSameCount(other, entry);
            } else {
                requireMatch(other, entry);
                requireMatch(entry, other);
            }
            worthKeeping = worthKeeping && !other.figures().equals(entry.figures());
        }
        if (worthKeeping) {
            others.add(entry);
            room -= WORDS_PER_ENTRY + key.words().length() + key.resources().length();
        }
    }

    private void requireMatch(Entry kept, Entry cut) {
        Solution lost = cut.summary.best();
        int lead = cut.label.path().length - kept.label.path().length;
        if (lost != null
                && kept.label.covers(cut.label, !subject.limitsMoves, subject)
                && subject.better(lost.value(), kept.summary.unwalkedBound())
                && kept.summary.isBeatenBy(lost, lead, subject)) {
            Solution best = kept.summary.best();
            String shortfall = best != null && best.value() == lost.value()
                    ? "needs more moves to match it: " + (best.path().length - kept.label.path().length) + ", not "
                            + (lost.path().length - cut.label.path().length)
                    : "has no solution as good" + (best == null ? "" : "; the best met is " + best);
            throw kept.label
                    .loses(lost, cut.label, "that state " + shortfall)
                    .witnessedBy(best == null ? kept.label.path() : best.path());
        }
    }

    private void requireSameCount(Entry kept, Entry merged) {
        if (kept.summary.solutions() != merged.summary.solutions()) {
            throw new Violation(
                            Fault.KEY,
                            merged.label.path(),
                            "The number of solutions at or below this state is " + merged.summary.solutions(),
                            "The state at " + kept.label.path() + " has the same key and would be merged with it"
                                    + (subject.limitsMoves
                                            ? ""
                                            : ", whatever the moves made, since limitsMoves() is false"),
                            "But its number is " + kept.summary.solutions())
                    .witnessedBy(kept.label.path());
        }
    }
}
