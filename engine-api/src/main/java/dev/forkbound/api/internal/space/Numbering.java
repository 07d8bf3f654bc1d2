package dev.forkbound.api.internal.space;

import dev.forkbound.api.internal.ValueTypes;
import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicLong;
import org.jspecify.annotations.Nullable;

/**
 * Gives each distinct object a number, by its {@code equals}.
 *
 * <p>An object that is changed gets another number, since it is no longer found under its hash code. But a hash code may leave out
 * what was changed, and the object would then stand for two values. So its small fields are watched too.
 */
final class Numbering {
    /** Larger arrays and lists are taken for tables that all states share. */
    private static final int MOST_ITEMS_WATCHED = 256;

    private static final ClassValue<List<Field>> WATCHED = new ClassValue<>() {
        @Override
        protected List<Field> computeValue(Class<?> type) {
            List<Field> fields = ValueTypes.fieldsBelow(Object.class, type);
            fields.removeIf(field -> ValueTypes.isImmutable(type) || !field.trySetAccessible());
            return fields;
        }
    };

    @SuppressWarnings("ArrayRecordComponent") // Entries are never compared.
    private record Entry(long number, Object first, int[] fieldHashes) {}

    /** By class, since a careless {@code equals} may accept an object of another. */
    private final Map<Class<?>, Map<Object, Entry>> entries = new ConcurrentHashMap<>();

    private final AtomicLong lastNumber = new AtomicLong();

    /** Returns a number above 0 that only equal objects share. */
    long numberOf(Object value) {
        Entry entry = entries.computeIfAbsent(value.getClass(), type -> new ConcurrentHashMap<>())
                .computeIfAbsent(value, first -> new Entry(lastNumber.incrementAndGet(), first, fieldHashes(first)));
        int[] now = fieldHashes(entry.first);
        for (int i = 0; i < now.length; i++) {
            // A field whose first hash was 0, as that of null, 0, -1 or an array of zeros is, may be a cache.
            if (now[i] != entry.fieldHashes[i] && entry.fieldHashes[i] != 0) {
                throw new StateChangedException(StateChangedException.AFTER_HANDING_OVER);
            }
        }
        return entry.number;
    }

    boolean isEmpty() {
        return lastNumber.get() == 0;
    }

    private static int[] fieldHashes(Object value) {
        List<Field> fields = WATCHED.get(value.getClass());
        int[] hashes = new int[fields.size()];
        Arrays.setAll(hashes, i -> hashOf(ValueTypes.read(fields.get(i), value), MOST_ITEMS_WATCHED));
        return hashes;
    }

    /** Returns 0 for a value that is not watched. */
    private static int hashOf(@Nullable Object value, int mostItems) {
        if (value instanceof Number number) {
            return number.longValue() == -1 ? 0 : number.hashCode();
        } else if (value instanceof List<?> list) {
            return list.size() > mostItems ? 0 : hashOf(list.toArray(), mostItems);
        } else if (value == null || !value.getClass().isArray()) {
            return value instanceof Character || value instanceof String || value instanceof Enum<?>
                    ? value.hashCode()
                    : 0;
        }
        int length = Array.getLength(value);
        int hash = 0;
        for (int i = 0; i < length && length <= mostItems; i++) {
            hash = 31 * hash + hashOf(Array.get(value, i), mostItems / (length + 1));
        }
        return hash;
    }
}
