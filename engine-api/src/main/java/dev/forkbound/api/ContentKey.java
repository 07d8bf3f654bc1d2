package dev.forkbound.api;

import static java.lang.invoke.MethodType.methodType;

import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.lang.reflect.RecordComponent;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collection;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.BiConsumer;
import java.util.function.IntToLongFunction;
import org.jspecify.annotations.Nullable;

/**
 * Writes a plain value as a key. A value starts with a word for its type, and one of varying size with its size, so no two
 * values write the same words, and the words of one are never the start of another's.
 */
final class ContentKey {
    // The words for types. Lists are equal whatever their class, and so are sets, maps and entries.
    private static final long NULL = 0;
    private static final long SEQUENCE = 1;
    private static final long SET = 2;
    private static final long MAP = 3;
    private static final long ENTRY = 4;
    private static final AtomicLong LAST_TAG = new AtomicLong(ENTRY);

    private record Writer(long tag, BiConsumer<Object, Key> contents) {}

    private static final ClassValue<Writer> WRITERS = new ClassValue<>() {
        @Override
        protected Writer computeValue(Class<?> type) {
            Writer container = containerWriter(type);
            return container != null ? container : new Writer(LAST_TAG.incrementAndGet(), contentsOf(type));
        }
    };

    private ContentKey() {}

    /** Throws an {@link IllegalArgumentException} if the value holds a type that is not plain. */
    static void write(@Nullable Object value, Key out) {
        if (value == null) {
            out.add(NULL);
        } else {
            Writer writer = WRITERS.get(value.getClass());
            out.add(writer.tag());
            writer.contents().accept(value, out);
        }
    }

    /** Returns the words that {@link #write} writes. */
    static long[] wordsOf(@Nullable Object value) {
        Words words = new Words();
        write(value, words);
        return words.take();
    }

    /** The order of a linked set or map can be part of a state, so it counts. */
    private static @Nullable Writer containerWriter(Class<?> type) {
        if (type.isRecord()) {
            return null;
        } else if (isAny(type, List.class, Deque.class, LinkedHashSet.class)) {
            return new Writer(SEQUENCE, (value, out) -> writeInOrder((Collection<?>) value, out));
        } else if (isAny(type, LinkedHashMap.class)) {
            return new Writer(SEQUENCE, (value, out) -> writeInOrder(((Map<?, ?>) value).entrySet(), out));
        } else if (isAny(type, Set.class)) {
            return new Writer(SET, (value, out) -> writeInAnyOrder((Set<?>) value, out));
        } else if (isAny(type, Map.class)) {
            return new Writer(MAP, (value, out) -> writeInAnyOrder(((Map<?, ?>) value).entrySet(), out));
        } else if (isAny(type, Map.Entry.class)) {
            return new Writer(ENTRY, (value, out) -> {
                write(((Map.Entry<?, ?>) value).getKey(), out);
                write(((Map.Entry<?, ?>) value).getValue(), out);
            });
        }
        return null;
    }

    private static BiConsumer<Object, Key> contentsOf(Class<?> type) {
        if (type.isRecord()) {
            return recordWriter(type);
        } else if (type.isArray()) {
            return ContentKey::writeArray;
        } else if (isAny(type, Long.class, Integer.class, Short.class, Byte.class)) {
            return (value, out) -> out.add(((Number) value).longValue());
        } else if (isAny(type, Double.class, Float.class)) {
            return (value, out) -> writeDouble(((Number) value).doubleValue(), out);
        } else if (type == Character.class) {
            return (value, out) -> out.add((Character) value);
        } else if (type == Boolean.class) {
            return (value, out) -> out.add((Boolean) value ? 1 : 0);
        } else if (isAny(type, Enum.class)) {
            return ContentKey::writeEnum;
        } else if (type == String.class) {
            return (value, out) -> pack(((String) value).length(), Character.SIZE, ((String) value)::charAt, out);
        } else if (type == BitSet.class) {
            return (value, out) -> writeArray(((BitSet) value).toLongArray(), out);
        } else if (type == BigInteger.class) {
            return (value, out) -> writeArray(((BigInteger) value).toByteArray(), out);
        } else if (type == Optional.class) {
            return (value, out) -> write(((Optional<?>) value).orElse(null), out);
        }
        throw new IllegalArgumentException(
                "a state holds a " + type.getName() + ", whose contents cannot be read: make it a record,"
                        + " or have StateSpace.key give a plain value that identifies the state");
    }

    private static boolean isAny(Class<?> type, Class<?>... supertypes) {
        return Arrays.stream(supertypes).anyMatch(supertype -> supertype.isAssignableFrom(type));
    }

    /** All the fields are joined into one method handle, which the JIT compiler then compiles as if it had been written out. */
    private static BiConsumer<Object, Key> recordWriter(Class<?> type) {
        MethodHandle all = MethodHandles.empty(methodType(void.class, Object.class, Key.class));
        try {
            for (Field field : fieldsOf(type)) {
                Class<?> kind = field.getType();
                Class<?> wide = !kind.isPrimitive()
                        ? Object.class
                        : kind == double.class || kind == float.class ? double.class : long.class;
                String method = wide == Object.class ? "write" : wide == double.class ? "writeDouble" : "writeLong";
                MethodHandle getter = MethodHandles.explicitCastArguments(
                        MethodHandles.lookup().unreflectGetter(field), methodType(wide, Object.class));
                MethodHandle writer = MethodHandles.lookup()
                        .findStatic(ContentKey.class, method, methodType(void.class, wide, Key.class));
                all = MethodHandles.foldArguments(all, MethodHandles.filterArguments(writer, 0, getter));
            }
        } catch (ReflectiveOperationException e) {
            throw new LinkageError("cannot read " + type, e);
        }
        MethodHandle fields = all;
        return (value, out) -> {
            try {
                fields.invokeExact(value, out);
            } catch (RuntimeException | Error e) {
                throw e;
            } catch (Throwable e) {
                throw new LinkageError("cannot read " + type, e);
            }
        };
    }

    /** Returns a record's fields, ready to read. An accessor might copy an array, or hide it. */
    static List<Field> fieldsOf(Class<?> type) throws NoSuchFieldException {
        List<Field> fields = new ArrayList<>();
        for (RecordComponent component : type.getRecordComponents()) {
            Field field = type.getDeclaredField(component.getName());
            field.setAccessible(true);
            fields.add(field);
        }
        return fields;
    }

    static void writeLong(long value, Key out) {
        out.add(value);
    }

    static void writeDouble(double value, Key out) {
        out.add(Double.doubleToLongBits(value));
    }

    @SuppressWarnings("EnumOrdinal") // A key never leaves its process.
    private static void writeEnum(Object value, Key out) {
        out.add(((Enum<?>) value).ordinal());
    }

    private static void writeArray(Object array, Key out) {
        if (array instanceof int[] ints) {
            pack(ints.length, Integer.SIZE, i -> ints[i], out);
        } else if (array instanceof char[] chars) {
            pack(chars.length, Character.SIZE, i -> chars[i], out);
        } else if (array instanceof byte[] bytes) {
            pack(bytes.length, Byte.SIZE, i -> bytes[i], out);
        } else if (array instanceof boolean[] flags) {
            pack(flags.length, 1, i -> flags[i] ? 1 : 0, out);
        } else if (array instanceof long[] longs) {
            pack(longs.length, Long.SIZE, i -> longs[i], out);
        } else if (array instanceof Object[] objects) {
            writeInOrder(Arrays.asList(objects), out);
        } else {
            pack(Array.getLength(array), Long.SIZE, i -> Double.doubleToLongBits(Array.getDouble(array, i)), out);
        }
    }

    /** Writes the length, and then the lowest bits of as many items to a word as fit. */
    private static void pack(int length, int bits, IntToLongFunction item, Key out) {
        out.add(length);
        long mask = -1L >>> (Long.SIZE - bits);
        for (int i = 0; i < length; ) {
            long word = 0;
            for (int shift = 0; shift < Long.SIZE && i < length; shift += bits) {
                word |= (item.applyAsLong(i++) & mask) << shift;
            }
            out.add(word);
        }
    }

    private static void writeInOrder(Collection<?> items, Key out) {
        out.add(items.size());
        for (Object item : items) {
            write(item, out);
        }
    }

    /** Sorts the items by their words. */
    private static void writeInAnyOrder(Collection<?> items, Key out) {
        List<long[]> keys = new ArrayList<>(items.size());
        Words words = new Words();
        for (Object item : items) {
            write(item, words);
            keys.add(words.take());
        }
        keys.sort(Arrays::compare);
        out.add(keys.size());
        for (long[] key : keys) {
            for (long word : key) {
                out.add(word);
            }
        }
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
