package dev.forkbound.api.internal.space;

import static java.lang.invoke.MethodType.methodType;

import dev.forkbound.api.Key;
import dev.forkbound.api.internal.KeyBuffer;
import dev.forkbound.api.internal.ValueTypes;
import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.lang.reflect.RecordComponent;
import java.math.BigInteger;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collection;
import java.util.Deque;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.IntToLongFunction;
import org.jspecify.annotations.Nullable;

/**
 * Writes a value as a key. A value starts with a word for its type, and one of varying size with its size, so no two values write
 * the same words, and the words of one are never the start of another's.
 *
 * <p>A value is read by its contents only if all of them can be seen. Otherwise its class must have its own {@code equals}, and
 * each distinct value gets a number. Those numbers mean something only to the object that gave them.
 */
final class ContentKey {
    /** The word for a null. Other types take theirs from a counter. */
    private static final long NULL = 0;

    private static final AtomicLong LAST_TAG = new AtomicLong(NULL);

    /** Writes the contents of a value of one class. */
    interface Writer {
        void write(Object value, Key out, ContentKey keys);
    }

    /** How the values of one class are written. */
    record Type(long tag, Writer contents) {}

    /** The libraries' collections share a word, so that a list equals a list of another class. */
    private static final Type COLLECTION = new Type(LAST_TAG.incrementAndGet(), CollectionKey::write);

    private static final ClassValue<Type> TYPES = new ClassValue<>() {
        @Override
        protected Type computeValue(Class<?> type) {
            return CollectionKey.isReadable(type) && ValueTypes.libraryBase(type) == type
                    ? COLLECTION
                    : new Type(LAST_TAG.incrementAndGet(), writerOf(type));
        }
    };

    final Numbering numbers;

    /** Whether every set and map is written as if it had no order. */
    final boolean ignoresOrder;

    ContentKey() {
        this(new Numbering(), false);
    }

    private ContentKey(Numbering numbers, boolean ignoresOrder) {
        this.numbers = numbers;
        this.ignoresOrder = ignoresOrder;
    }

    /** Whether a value holds a set or a map whose order counts. */
    boolean seesOrderIn(Object value) {
        KeyBuffer with = new KeyBuffer();
        KeyBuffer without = new KeyBuffer();
        write(value, with);
        new ContentKey(numbers, true).write(value, without);
        return with.low() != without.low() || with.high() != without.high();
    }

    /** Throws an {@link IllegalArgumentException} if the value holds a type that has no identity. */
    void write(@Nullable Object value, Key out) {
        if (value == null) {
            out.add(NULL);
        } else {
            write(value, typeOf(value), out);
        }
    }

    static Type typeOf(Object value) {
        return TYPES.get(value.getClass());
    }

    /** Does the same for a value whose type has been looked up. */
    void write(Object value, Type type, Key out) {
        out.add(type.tag());
        type.contents().write(value, out, this);
    }

    private static Writer writerOf(Class<?> type) {
        Writer contents = contentWriterOf(type);
        if (contents != null) {
            return contents;
        }
        if (type.isRecord() && !ValueTypes.isOpen(type) && !ValueTypes.isImmutable(type)) {
            // Its equals would take no note of the items of an array, or of the order of a set.
            throw new IllegalArgumentException("a state holds a " + type.getName() + ", whose contents cannot be read."
                    + " Add 'opens " + type.getPackageName() + " to dev.forkbound.api;' to its module-info.java");
        }
        String lack = lackOfEquals(type);
        if (lack != null) {
            throw new IllegalArgumentException("a state holds a " + type.getName() + ", which " + lack
                    + ". Make it a record, give it its own equals and hashCode, or have StateSpace.key give a plain"
                    + " value that identifies the state");
        }
        boolean collection = Collection.class.isAssignableFrom(type) || Map.class.isAssignableFrom(type);
        return (value, out, keys) -> {
            out.add(keys.numbers.numberOf(value));
            // The equals of a set or a map ignores its order.
            if (collection) {
                CollectionKey.write(value, out, keys);
            }
        };
    }

    /** Returns why a class cannot be identified by its {@code equals}, or null if it can. */
    private static @Nullable String lackOfEquals(Class<?> type) {
        Class<?> owner = ValueTypes.objectMethod(type, "equals", Object.class).getDeclaringClass();
        if (owner == Object.class || type == IdentityHashMap.class) {
            return "can be compared neither by its contents nor by equals";
        } else if (ValueTypes.objectMethod(type, "hashCode").getDeclaringClass() == Object.class) {
            return "has equals but no hashCode";
        }
        return ValueTypes.fieldsBelow(owner, type).isEmpty()
                ? null
                : "has fields that the equals of " + owner.getSimpleName() + " cannot see";
    }

    private static @Nullable Writer contentWriterOf(Class<?> type) {
        if (type.isRecord()) {
            return !ValueTypes.isOpen(type) || needsItsEquals(type) ? null : recordWriter(type);
        } else if (type.isArray()) {
            return ContentKey::writeArray;
        } else if (List.of(Long.class, Integer.class, Short.class, Byte.class).contains(type)) {
            return (value, out, keys) -> out.add(((Number) value).longValue());
        } else if (type == Double.class || type == Float.class) {
            return (value, out, keys) -> keys.writeDouble(((Number) value).doubleValue(), out);
        } else if (type == Character.class) {
            return (value, out, keys) -> out.add((Character) value);
        } else if (type == Boolean.class) {
            return (value, out, keys) -> out.add((Boolean) value ? 1 : 0);
        } else if (Enum.class.isAssignableFrom(type)) {
            return ContentKey::writeEnum;
        } else if (type == String.class) {
            return (value, out, keys) -> pack(((String) value).length(), Character.SIZE, ((String) value)::charAt, out);
        } else if (type == BitSet.class) {
            return (value, out, keys) -> writeArray(((BitSet) value).toLongArray(), out, keys);
        } else if (type == BigInteger.class) {
            return (value, out, keys) -> writeArray(((BigInteger) value).toByteArray(), out, keys);
        } else if (type == Optional.class) {
            return (value, out, keys) -> keys.write(((Optional<?>) value).orElse(null), out);
        }
        return CollectionKey.isReadable(type) ? CollectionKey::write : null;
    }

    /** Whether a record has a component with no identity, and an {@code equals} that is written to deal with it. */
    private static boolean needsItsEquals(Class<?> type) {
        return ValueTypes.isWrittenOut(type, "equals", Object.class)
                && Arrays.stream(type.getRecordComponents())
                        .map(RecordComponent::getType)
                        .anyMatch(part -> !Modifier.isAbstract(part.getModifiers())
                                && part != Object.class
                                && !part.isRecord()
                                && contentWriterOf(part) == null
                                && lackOfEquals(part) != null);
    }

    /** All the fields are joined into one method handle, which the JIT compiler then compiles as if it had been written out. */
    private static Writer recordWriter(Class<?> type) {
        MethodHandle all = MethodHandles.empty(methodType(void.class, ContentKey.class, Object.class, Key.class));
        try {
            Deque<Field> left = new ArrayDeque<>(ValueTypes.componentsOf(type));
            while (!left.isEmpty()) {
                Field field = left.remove();
                boolean pairs = isNarrow(field) && !left.isEmpty() && isNarrow(left.element());
                all = MethodHandles.foldArguments(all, pairs ? pairWriter(field, left.remove()) : fieldWriter(field));
            }
        } catch (ReflectiveOperationException e) {
            throw new LinkageError("cannot read " + type, e);
        }
        MethodHandle fields = all;
        return (value, out, keys) -> {
            try {
                fields.invokeExact(keys, value, out);
            } catch (RuntimeException | Error e) {
                throw e;
            } catch (Throwable e) {
                throw new LinkageError("cannot read " + type, e);
            }
        };
    }

    private static boolean isNarrow(Field field) {
        return List.of(int.class, char.class, short.class, byte.class, boolean.class)
                .contains(field.getType());
    }

    private static MethodHandle getter(Field field, Class<?> as) throws IllegalAccessException {
        return MethodHandles.explicitCastArguments(
                MethodHandles.lookup().unreflectGetter(field), methodType(as, Object.class));
    }

    private static MethodHandle fieldWriter(Field field) throws ReflectiveOperationException {
        Class<?> kind = field.getType();
        Class<?> wide = !kind.isPrimitive()
                ? Object.class
                : kind == double.class || kind == float.class ? double.class : long.class;
        String method = wide == Object.class ? "write" : wide == double.class ? "writeDouble" : "writeLong";
        MethodHandle writer =
                MethodHandles.lookup().findVirtual(ContentKey.class, method, methodType(void.class, wide, Key.class));
        return MethodHandles.filterArguments(writer, 1, getter(field, wide));
    }

    /** Two fields of 32 bits share a word. A key of two words needs no mixing, and a row and a column are the commonest state. */
    private static MethodHandle pairWriter(Field first, Field second) throws ReflectiveOperationException {
        MethodHandle writer = MethodHandles.lookup()
                .findVirtual(ContentKey.class, "writePair", methodType(void.class, int.class, int.class, Key.class));
        return MethodHandles.permuteArguments(
                MethodHandles.filterArguments(writer, 1, getter(first, int.class), getter(second, int.class)),
                methodType(void.class, ContentKey.class, Object.class, Key.class),
                0,
                1,
                1,
                2);
    }

    void writePair(int first, int second, Key out) {
        out.add((long) first << Integer.SIZE | Integer.toUnsignedLong(second));
    }

    void writeLong(long value, Key out) {
        out.add(value);
    }

    void writeDouble(double value, Key out) {
        out.add(Double.doubleToLongBits(value));
    }

    @SuppressWarnings("EnumOrdinal") // A key never leaves its process.
    private static void writeEnum(Object value, Key out, ContentKey keys) {
        out.add(((Enum<?>) value).ordinal());
    }

    private static void writeArray(Object array, Key out, ContentKey keys) {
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
            out.add(objects.length);
            for (Object item : objects) {
                keys.write(item, out);
            }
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
}
