package dev.forkbound.core.internal.space;

import com.google.common.collect.MapMaker;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.atomic.AtomicReferenceArray;
import org.jspecify.annotations.Nullable;

/**
 * Gives each distinct object a number, by its {@code equals}, and keeps the first object of each value. A look-up mostly waits for
 * memory, and a {@code ConcurrentHashMap} would have it wait for two more objects, so the tables are open-addressed.
 */
final class Numbering {
    private static final int STRIPE_BITS = 6;

    /** A stripe measures some of its values whenever it has so many more, and at each doubling before that. */
    private static final int MEASURED_EVERY = 256;

    /** What a value takes in its table, at most. */
    private static final int TABLE_BYTES = 56;

    /** Nothing else holds a search without a graph to its memory, and the heap must keep the room to say so. */
    private static final long MOST_BYTES = Runtime.getRuntime().maxMemory() / 3 * 2;

    /** The numbers of objects with no {@code equals}, if those are allowed. They are the user's own, so they are neither held nor measured. */
    private final @Nullable Map<Object, Long> identities;

    private final AtomicLong lastIdentity = new AtomicLong();
    private final AtomicLong bytes = new AtomicLong();
    private final AtomicReferenceArray<@Nullable Stripe> stripes = new AtomicReferenceArray<>(1 << STRIPE_BITS);

    Numbering(boolean byIdentity) {
        this.identities = byIdentity ? new MapMaker().weakKeys().makeMap() : null;
    }

    /** Returns a number above 0 that no other object has, or 0 if objects may not be known by their identity. */
    long identityOf(Object value) {
        return identities == null ? 0 : identities.computeIfAbsent(value, unused -> lastIdentity.incrementAndGet());
    }

    /** The values whose hashes end alike, under one lock. Its table is at most three quarters full. */
    private final class Stripe {
        @Nullable
        Object[] values = new Object[4];

        /** Two words for each value: 32 hash | 32 number, and its {@link FieldWatch}. */
        long[] words = new long[2 * values.length];

        int size;
        int measured;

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
            if (size - measured > Math.min(measured + 3, MEASURED_EVERY)) {
                measure();
            }
            return size;
        }

        private void measure() {
            List<Object> sample =
                    Arrays.stream(values).filter(Objects::nonNull).limit(8).toList();
            long each = TABLE_BYTES + Math.max(0, StateSize.of(sample));
            if (bytes.addAndGet(each * (size - measured)) > MOST_BYTES) {
                throw new OutOfMemoryError("states that only their equals tells apart are all kept");
            }
            measured = size;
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
    static boolean areEqual(Object a, Object b) {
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

    /** Returns about how much memory the values take. */
    long bytes() {
        return bytes.get();
    }
}
