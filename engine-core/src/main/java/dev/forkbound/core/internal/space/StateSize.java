package dev.forkbound.core.internal.space;

import dev.forkbound.api.internal.Access;
import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.math.BigInteger;
import java.nio.ByteBuffer;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collection;
import java.util.Collections;
import java.util.ConcurrentModificationException;
import java.util.Deque;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.RandomAccess;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Estimates what a cached state adds to the heap, by walking the objects that some of them hold. Whatever the first holds is taken to
 * be shared, as a puzzle's tables are.
 */
public final class StateSize {
    /** What {@link #of} returns if a state reaches too many objects to walk. */
    public static final long UNKNOWN = -1;

    private static final int MOST_OBJECTS = 20_000;
    private static final int HEADER_BYTES = 12;

    /** HotSpot sets this property if it compresses its references, which it does not under ZGC or in a very large heap. */
    public static final int REFERENCE_BYTES = System.getProperty("java.vm.compressedOopsMode") == null ? 8 : 4;

    /** About what a hashed or linked collection spends on each item. */
    private static final int ENTRY_BYTES = 40;

    private static final Map<Class<?>, Integer> PRIMITIVE_BYTES =
            Map.of(boolean.class, 1, byte.class, 1, char.class, 2, short.class, 2, long.class, 8, double.class, 8);

    /** A class's own bytes, and those of its references that may be read. The JDK's may not. */
    private record Layout(long bytes, List<Field> references) {}

    private static final ClassValue<Layout> LAYOUTS = new ClassValue<>() {
        @Override
        protected Layout computeValue(Class<?> type) {
            List<Field> fields = ValueTypes.fieldsBelow(Object.class, type);
            long bytes = HEADER_BYTES
                    + fields.stream()
                            .mapToLong(field -> bytesOf(field.getType()))
                            .sum();
            fields.removeIf(field -> field.getType().isPrimitive() || !Access.open(field));
            return new Layout(bytes, fields);
        }
    };

    private final Set<Object> seen = Collections.newSetFromMap(new IdentityHashMap<>());
    private final Deque<Object> unwalked = new ArrayDeque<>();

    private StateSize() {}

    /** Returns the mean bytes of all but the first of two or more states. */
    public static long of(List<Object> states) {
        try {
            return meanOf(states);
        } catch (ConcurrentModificationException e) {
            // The states share a collection that another thread of the program is changing.
            return UNKNOWN;
        }
    }

    private static long meanOf(List<Object> states) {
        StateSize size = new StateSize();
        size.walk(states.get(0));
        int shared = size.seen.size();
        long bytes = 0;
        int walked = 1;
        for (; walked < states.size() && size.seen.size() - shared < MOST_OBJECTS; walked++) {
            long more = size.walk(states.get(walked));
            if (more == UNKNOWN) {
                return UNKNOWN;
            }
            bytes += more;
        }
        return bytes / (walked - 1);
    }

    private long walk(Object state) {
        int most = seen.size() + MOST_OBJECTS;
        long bytes = 0;
        unwalked.clear();
        for (reach(state); !unwalked.isEmpty(); ) {
            Object next = unwalked.remove();
            bytes += (ownBytes(next) + 7) / 8 * 8;
            for (Object part : partsOf(next)) {
                reach(part);
                if (seen.size() > most) {
                    return UNKNOWN;
                }
            }
        }
        return bytes;
    }

    private void reach(@Nullable Object object) {
        if (object != null && seen.add(object)) {
            unwalked.add(object);
        }
    }

    private static int bytesOf(Class<?> type) {
        return PRIMITIVE_BYTES.getOrDefault(type, REFERENCE_BYTES);
    }

    private static long ownBytes(Object object) {
        Class<?> type = object.getClass();
        if (type.isArray()) {
            return HEADER_BYTES + Integer.BYTES + (long) Array.getLength(object) * bytesOf(type.getComponentType());
        }
        return LAYOUTS.get(type).bytes + (isClosed(type) ? hiddenBytes(object) : 0);
    }

    private static boolean isClosed(Class<?> type) {
        return type.getName().startsWith("java.");
    }

    /** The arrays and entries inside one of the JDK's objects. */
    private static long hiddenBytes(Object object) {
        if (object instanceof Collection<?> items) {
            boolean inArray = items instanceof RandomAccess || items instanceof ArrayDeque;
            return (long) items.size() * (inArray ? 2 * REFERENCE_BYTES : ENTRY_BYTES);
        } else if (object instanceof Map<?, ?> map) {
            return (long) map.size() * ENTRY_BYTES;
        } else if (object instanceof CharSequence text) {
            return HEADER_BYTES + (long) text.length();
        } else if (object instanceof BitSet bits) {
            return HEADER_BYTES + (long) bits.size() / Byte.SIZE;
        } else if (object instanceof ByteBuffer buffer) {
            return buffer.capacity();
        }
        return object instanceof BigInteger number ? HEADER_BYTES + (long) number.bitLength() / Byte.SIZE : 0;
    }

    private static Iterable<?> partsOf(Object object) {
        if (object instanceof Object[] items) {
            return Arrays.asList(items);
        } else if (isClosed(object.getClass())) {
            if (object instanceof Map<?, ?> map) {
                return Stream.concat(map.keySet().stream(), map.values().stream())
                        .limit(2 * MOST_OBJECTS)
                        .toList();
            }
            return object instanceof Collection<?> items
                    ? items
                    : object instanceof Optional<?> optional ? optional.stream().toList() : List.of();
        }
        List<@Nullable Object> parts = new ArrayList<>();
        for (Field field : LAYOUTS.get(object.getClass()).references) {
            parts.add(ValueTypes.read(field, object));
        }
        return parts;
    }
}
