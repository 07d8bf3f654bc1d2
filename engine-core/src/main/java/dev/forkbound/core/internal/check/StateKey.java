package dev.forkbound.core.internal.check;

import com.google.common.primitives.ImmutableLongArray;
import dev.forkbound.api.Key;
import dev.forkbound.api.SearchProblem;
import java.util.ArrayList;
import java.util.List;

/**
 * What a state writes as its key.
 *
 * @param resources the amounts, as they were written
 * @param moreIsBetter for each resource, which way it is better
 */
record StateKey(ImmutableLongArray words, ImmutableLongArray resources, List<Boolean> moreIsBetter) {
    static final StateKey NONE = new StateKey(ImmutableLongArray.of(), ImmutableLongArray.of(), List.of());

    static <S> StateKey of(SearchProblem<S> problem, S state) {
        ImmutableLongArray.Builder words = ImmutableLongArray.builder(2);
        ImmutableLongArray.Builder resources = ImmutableLongArray.builder(0);
        List<Boolean> senses = new ArrayList<>(0);
        problem.key(state, new Key() {
            @Override
            public void add(long word) {
                words.add(word);
            }

            @Override
            public void lessIsBetter(long amount) {
                resources.add(amount);
                senses.add(false);
            }

            @Override
            public void moreIsBetter(long amount) {
                resources.add(amount);
                senses.add(true);
            }
        });
        return new StateKey(words.build(), resources.build(), senses);
    }

    boolean isEmpty() {
        return words.isEmpty() && resources.isEmpty();
    }

    /** Returns what must be equal for two states to be compared at all. */
    ImmutableLongArray group() {
        return ImmutableLongArray.builder(words.length() + 1)
                .addAll(words)
                .add(resources.length())
                .build();
    }

    /** Whether it is no worse in any resource than another key of its group. */
    boolean isNoWorseThan(StateKey other) {
        for (int i = 0; i < resources.length(); i++) {
            int order = Long.compare(resources.get(i), other.resources.get(i));
            if (moreIsBetter.get(i) ? order < 0 : order > 0) {
                return false;
            }
        }
        return true;
    }

    /** Returns the words that follow a state's value in a report. */
    String describeResources() {
        return resources.isEmpty() ? "" : " and with resources " + resources;
    }

    @Override
    public String toString() {
        return words + describeResources();
    }
}
