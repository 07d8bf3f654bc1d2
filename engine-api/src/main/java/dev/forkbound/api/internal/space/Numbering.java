package dev.forkbound.api.internal.space;

import java.util.Objects;
import java.util.concurrent.atomic.AtomicReferenceArray;
import org.jspecify.annotations.Nullable;

/**
 * Gives each distinct object a number, by its {@code equals}, and keeps the first object of each value. A look-up mostly waits for
 * memory, and a {@code ConcurrentHashMap} would have it wait for two more objects, so the tables are open-addressed.
 */
final class Numbering {
    private static final int STRIPE_BITS = 6;

    private final AtomicReferenceArray<@Nullable Stripe> stripes = new AtomicReferenceArray<>(1 << STRIPE_BITS);

    /** The values whose hashes end alike, under one lock. Its table is at most three quarters full. */
    private static final class Stripe {
        @Nullable
        Object[] values = new Object[4];

        /** Two words for each value: 32 hash | 32 number, and its {@link FieldWatch}. */
        long[] words = new long[2 * values.length];

        int size;

        synchronized int numberOf(Object value, int hash) {
            int place = hash & (values.length - 1);
            for (Object known; (known = values[place]) != null; place = (place + 1) & (values.length - 1)) {
                if ((int) (words[2 * place] >> Integer.SIZE) == hash && areEqual(value, known)) {
                    FieldWatch.requireUnchanged(known, words[2 * place + 1]);
                    return (int) words[2 * place];
                }
            }
            put(place, value, (long) hash << Integer.SIZE | ++size, FieldWatch.of(value));
            if (size > values.length / 4 * 3) {
                grow();
            }
            return size;
        }

        private void put(int place, Object value, long hashAndNumber, long watch) {
            values[place] = value;
            words[2 * place] = hashAndNumber;
            words[2 * place + 1] = watch;
        }

        private void grow() {
            @Nullable Object[] oldValues = values;
            long[] oldWords = words;
            long[] newWords = new long[2 * oldWords.length];
            values = new Object[2 * oldValues.length];
            words = newWords;
            for (int old = 0; old < oldValues.length; old++) {
                Object value = oldValues[old];
                if (value != null) {
                    int place = (int) (oldWords[2 * old] >> Integer.SIZE) & (values.length - 1);
                    while (values[place] != null) {
                        place = (place + 1) & (values.length - 1);
                    }
                    put(place, value, oldWords[2 * old], oldWords[2 * old + 1]);
                }
            }
        }
    }

    /** A careless {@code equals} may accept an object of any class, or cast it, so across classes both must agree. */
    private static boolean areEqual(Object a, Object b) {
        if (a.getClass() == b.getClass()) {
            return Objects.equals(a, b);
        }
        try {
            return a.equals(b) && b.equals(a);
        } catch (ClassCastException e) {
            return false;
        }
    }

    /** Returns a number above 0 that only equal objects share. */
    long numberOf(Object value, int hashCode) {
        long mixed = hashCode * 0x9E3779B97F4A7C15L;
        int index = (int) (mixed >>> -STRIPE_BITS);
        Stripe stripe = stripes.get(index);
        if (stripe == null) {
            stripes.compareAndSet(index, null, new Stripe());
            stripe = Objects.requireNonNull(stripes.get(index));
        }
        return (long) stripe.numberOf(value, (int) (mixed >>> (Integer.SIZE - STRIPE_BITS))) << STRIPE_BITS | index;
    }

    boolean isEmpty() {
        for (int i = 0; i < stripes.length(); i++) {
            if (stripes.get(i) != null) {
                return false;
            }
        }
        return true;
    }
}
