package dev.forkbound.api.internal.space;

import dev.forkbound.api.Key;
import dev.forkbound.api.internal.ValueTypes;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.Set;
import java.util.SortedMap;
import java.util.SortedSet;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Writes a collection, a map or an entry as part of a {@link ContentKey}. Order counts unless there is known to be none. */
final class CollectionKey {
    private static final long LIST = 0;
    private static final long SET = 1;
    private static final long MAP = 2;
    private static final long ENTRY = 3;
    private static final long OTHER = 4;

    /** Added to those if the items are written sorted by their words. */
    private static final long UNORDERED = 8;

    /** The spliterators of the hashed sets and key sets. A wrapper hands out that of the set inside it. Any other set is taken to have an order. */
    private static final Set<Class<?>> HASHED_SPLITERATORS = Set.of(
            new HashSet<>().spliterator().getClass(),
            ConcurrentHashMap.newKeySet().spliterator().getClass());

    /** Where {@code Set.of} and {@code Map.of} have their classes. */
    private static final Class<?> JDK_IMMUTABLES = Set.of().getClass().getNestHost();

    private CollectionKey() {}

    /** Whether a class is a collection, a map or an entry whose items, in their order, are all that there is to it. */
    static boolean isReadable(Class<?> type) {
        Class<?> base = ValueTypes.libraryBase(type);
        // Other queues hide a capacity or a priority.
        boolean hides = Queue.class.isAssignableFrom(base)
                ? !Deque.class.isAssignableFrom(base) || BlockingQueue.class.isAssignableFrom(base)
                : IdentityHashMap.class.isAssignableFrom(base);
        return Stream.of(Collection.class, Map.class, Map.Entry.class).anyMatch(kind -> kind.isAssignableFrom(base))
                && !hides
                && ValueTypes.fieldsBelow(base, type).isEmpty();
    }

    static void write(Object value, Key out, ContentKey keys) {
        if (value instanceof List<?> list) {
            write(LIST, list, true, out, keys);
        } else if (value instanceof Set<?> set) {
            out.add(SET);
            writeComparator(set instanceof SortedSet<?> sorted ? sorted.comparator() : null, out, keys);
            write(SET, set, !keys.ignoresOrder && hasOrder(set, set), out, keys);
        } else if (value instanceof Map<?, ?> map) {
            out.add(MAP);
            writeComparator(map instanceof SortedMap<?, ?> sorted ? sorted.comparator() : null, out, keys);
            write(MAP, map.entrySet(), !keys.ignoresOrder && hasOrder(map, map.keySet()), out, keys);
        } else if (value instanceof Collection<?> items) {
            write(OTHER, items, true, out, keys);
        } else {
            out.add(ENTRY);
            writeEntry(value, out, keys);
        }
    }

    /** Two sets of one item each still differ in where the next will go. */
    private static void writeComparator(@Nullable Comparator<?> comparator, Key out, ContentKey keys) {
        out.add(comparator == null || keys.ignoresOrder ? 0 : keys.numbers.numberOf(comparator));
    }

    private static boolean hasOrder(Object container, Set<?> items) {
        return items.size() > 1
                && container.getClass().getNestHost() != JDK_IMMUTABLES
                && !HASHED_SPLITERATORS.contains(items.spliterator().getClass());
    }

    private static void write(long kind, Collection<?> items, boolean ordered, Key out, ContentKey keys) {
        ContentKey.Writer writer = kind == MAP ? CollectionKey::writeEntry : CollectionKey::writeItem;
        out.add((long) items.size() << Integer.SIZE | (ordered ? kind : kind + UNORDERED));
        if (ordered) {
            for (Object item : items) {
                writer.write(item, out, keys);
            }
            return;
        }
        List<long[]> written = new ArrayList<>(items.size());
        Words words = new Words();
        for (Object item : items) {
            writer.write(item, words, keys);
            written.add(words.take());
        }
        written.sort(Arrays::compare);
        for (long[] item : written) {
            for (long word : item) {
                out.add(word);
            }
        }
    }

    private static void writeItem(Object item, Key out, ContentKey keys) {
        keys.write(item, out);
    }

    private static void writeEntry(Object entry, Key out, ContentKey keys) {
        keys.write(((Map.Entry<?, ?>) entry).getKey(), out);
        keys.write(((Map.Entry<?, ?>) entry).getValue(), out);
    }

    private static final class Words implements Key {
        private long[] words = new long[8];
        private int count;

        @Override
        public void add(long word) {
            words = count < words.length ? words : Arrays.copyOf(words, 2 * count);
            words[count++] = word;
        }

        long[] take() {
            long[] taken = Arrays.copyOf(words, count);
            count = 0;
            return taken;
        }
    }
}
