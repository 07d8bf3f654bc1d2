package dev.forkbound.core.internal.space;

import dev.forkbound.api.internal.Access;
import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Notices a change to an object that a {@link Numbering} keeps. Most changes give it another hash code, and so another number. But a hash
 * code may leave out what was changed, and the object would then stand for two values. So its small fields are watched too.
 *
 * <p>A watch is one word: 32 bits that say which fields are watched, above a digest of those. A field whose first hash was 0, as that of
 * null, 0, -1 or an array of those is, may be a cache, and is not watched.
 */
final class FieldWatch {
    /** Larger arrays and lists are taken for tables that all states share. */
    private static final int MOST_ITEMS = 256;

    private static final ClassValue<Field[]> FIELDS = new ClassValue<>() {
        @Override
        protected Field[] computeValue(Class<?> type) {
            return ValueTypes.fieldsBelow(Object.class, type).stream()
                    .filter(field -> !ValueTypes.isImmutable(type) && Access.open(field))
                    .limit(Integer.SIZE)
                    .toArray(Field[]::new);
        }
    };

    private FieldWatch() {}

    static long of(Object value) {
        return read(value, -1);
    }

    static void requireUnchanged(Object value, long watch) {
        if (watch != 0 && read(value, (int) (watch >> Integer.SIZE)) != watch) {
            throw new StateChangedException(StateChangedException.AFTER_HANDING_OVER);
        }
    }

    private static long read(Object value, int wanted) {
        Field[] fields = FIELDS.get(value.getClass());
        long watched = 0;
        int digest = 0;
        for (int i = 0; i < fields.length; i++) {
            int hash = (wanted >> i & 1) == 0 ? 0 : hashOf(ValueTypes.read(fields[i], value), MOST_ITEMS);
            watched |= hash == 0 ? 0 : 1L << i;
            digest += hash * (2 * i + 1);
        }
        return watched << Integer.SIZE | Integer.toUnsignedLong(digest);
    }

    /** Returns 0 for a value that is not watched. */
    private static int hashOf(@Nullable Object value, int mostItems) {
        if (value instanceof int[] ints) {
            int hash = 0;
            for (int i = 0; i < ints.length && ints.length <= mostItems; i++) {
                hash = 31 * hash + (ints[i] == -1 ? 0 : ints[i]);
            }
            return hash;
        } else if (value instanceof Number number) {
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
            Object item = value instanceof byte[] bytes
                    ? (Object) bytes[i]
                    : value instanceof char[] chars ? (Object) chars[i] : Array.get(value, i);
            hash = 31 * hash + hashOf(item, mostItems / (length + 1));
        }
        return hash;
    }
}
