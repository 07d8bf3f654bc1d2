package dev.forkbound.core.internal.space;

import java.util.Collection;
import java.util.Comparator;
import java.util.Deque;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Hashtable;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.Set;
import java.util.SortedMap;
import java.util.SortedSet;
import java.util.Spliterator;
import java.util.WeakHashMap;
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

    /** Added to those if the items are written as a sum. */
    private static final long UNORDERED = 8;

    /** Added if their order may mean nothing. */
    private static final long UNKNOWN_ORDER = 16;

    /** The spliterators of the hashed sets and key sets. A wrapper hands out that of the set inside it. */
    private static final Set<Class<?>> HASHED_SPLITERATORS = Set.of(
            new HashSet<>().spliterator().getClass(),
            new WeakHashMap<>().keySet().spliterator().getClass(),
            ConcurrentHashMap.newKeySet().spliterator().getClass());

    /** Where {@code Set.of} and {@code Map.of} have their classes. */
    private static final Class<?> JDK_IMMUTABLES = Set.of().getClass().getNestHost();

    /** What a collection other than a list says beyond its items. */
    enum Order {
        /** Nothing: it is hashed, or its items decide their order. */
        NONE,
        /** The order in which its items came, or that of a comparator. */
        OWN,
        /** It cannot be told, as with a wrapper round a {@code Set.of}. */
        UNKNOWN
    }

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

    /** Whether a value is a map, or a collection that may have no order. */
    static boolean mayLackOrder(@Nullable Object value) {
        return value instanceof Map || (value instanceof Collection && !(value instanceof List));
    }

    /** Returns a map's keys, or a collection itself. */
    private static Collection<?> keysOf(Object container) {
        return container instanceof Map<?, ?> map ? map.keySet() : (Collection<?>) container;
    }

    /** Returns a map's entries, or a collection itself. */
    static Collection<?> itemsOf(Object container) {
        return container instanceof Map<?, ?> map ? map.entrySet() : (Collection<?>) container;
    }

    static Order orderOf(Object container) {
        if (container.getClass() == HashSet.class
                || container.getClass() == HashMap.class
                || container instanceof EnumSet
                || container instanceof EnumMap
                || container instanceof Hashtable
                || container.getClass().getNestHost() == JDK_IMMUTABLES) {
            return Order.NONE;
        } else if (comparatorOf(container) != null) {
            return Order.OWN;
        }
        Spliterator<?> keys = keysOf(container).spliterator();
        if (keysOf(container).size() < 2
                || HASHED_SPLITERATORS.contains(keys.getClass())
                || keys.hasCharacteristics(Spliterator.SORTED)) {
            return Order.NONE;
        }
        // A CopyOnWriteArraySet says only that its items are a snapshot.
        return (keys.characteristics() & (Spliterator.ORDERED | Spliterator.IMMUTABLE)) != 0
                ? Order.OWN
                : Order.UNKNOWN;
    }

    /** Returns the comparator of a sorted set or map, wrapped or not, unless that is the natural one. */
    private static @Nullable Comparator<?> comparatorOf(Object container) {
        Comparator<?> comparator;
        if (container instanceof SortedSet<?> set) {
            comparator = set.comparator();
        } else if (container instanceof SortedMap<?, ?> map) {
            comparator = map.comparator();
        } else {
            Spliterator<?> keys = keysOf(container).spliterator();
            comparator = keys.hasCharacteristics(Spliterator.SORTED) ? keys.getComparator() : null;
        }
        return Comparator.naturalOrder().equals(comparator) ? null : comparator;
    }

    static void write(Object value, Fingerprint out, ContentKey keys) {
        if (!mayLackOrder(value)) {
            if (value instanceof List<?> list) {
                writeInOrder(LIST, list, out, keys);
            } else {
                out.add(ENTRY);
                writeEntry(value, out, keys);
            }
            return;
        }
        long kind = value instanceof Set ? SET : value instanceof Map ? MAP : OTHER;
        if (!writeOrder(kind, value, out, keys)) {
            writeSum(kind, itemsOf(value), out, keys);
        }
    }

    /** Writes a map or a collection other than a list if its order counts, and returns whether it does. */
    static boolean writeOrder(Object value, Fingerprint out, ContentKey keys) {
        return writeOrder(value instanceof Map ? MAP : OTHER, value, out, keys);
    }

    private static boolean writeOrder(long kind, Object value, Fingerprint out, ContentKey keys) {
        Order order = keys.ignoresOrder ? Order.NONE : orderOf(value);
        if (order == Order.NONE) {
            keys.note(keysOf(value).size() > 1 ? ContentKey.UNORDERED_ITEMS : ContentKey.FEW_ITEMS);
            return false;
        }

        writeInOrder(order == Order.OWN ? kind : kind + UNKNOWN_ORDER, itemsOf(value), out, keys);
        // Two sets of one item each still differ in where the next will go.
        Comparator<?> comparator = comparatorOf(value);
        if (comparator == null) {
            keys.note(order == Order.OWN ? ContentKey.ORDERED_ITEMS : ContentKey.IN_DOUBT);
        } else {
            keys.writeComparator(comparator, out);
        }
        return true;
    }

    private static void writeInOrder(long kind, Collection<?> items, Fingerprint out, ContentKey keys) {
        out.add((long) items.size() << Integer.SIZE | kind);
        for (Object item : items) {
            writeItem(kind, item, out, keys);
        }
    }

    private static void writeSum(long kind, Collection<?> items, Fingerprint out, ContentKey keys) {
        out.add((long) items.size() << Integer.SIZE | (kind + UNORDERED));
        Fingerprint part = new Fingerprint();
        for (Object item : items) {
            writeItem(kind, item, part.begin(0), keys);
            out.addToSum(part);
        }
        out.endSum();
    }

    private static void writeItem(long kind, Object item, Fingerprint out, ContentKey keys) {
        if (kind % UNORDERED == MAP) {
            writeEntry(item, out, keys);
        } else {
            keys.write(item, out);
        }
    }

    private static void writeEntry(Object entry, Fingerprint out, ContentKey keys) {
        keys.write(((Map.Entry<?, ?>) entry).getKey(), out);
        keys.write(((Map.Entry<?, ?>) entry).getValue(), out);
    }
}
