package dev.forkbound.core.internal.space;

import static java.lang.invoke.MethodType.methodType;

import dev.forkbound.api.internal.Access;
import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.math.BigInteger;
import java.util.ArrayDeque;
import java.util.BitSet;
import java.util.Comparator;
import java.util.Deque;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.IntToLongFunction;
import org.jspecify.annotations.Nullable;

/**
 * Writes a value as a fingerprint. A value starts with a word for its type, and one of varying size with its size, so no two values write
 * the same words, and the words of one are never the start of another's.
 *
 * <p>A class with its own {@code equals} is compared by it: each distinct value gets a number, which means something only to the object
 * that gave it. Anything else is read by its contents, all of which must be visible.
 */
final class ContentKey {
    // What the collections written so far have been like, as bits.
    static final int ORDERED_ITEMS = 1;
    static final int UNORDERED_ITEMS = 2;
    static final int IN_DOUBT = ORDERED_ITEMS | UNORDERED_ITEMS;
    static final int COMPARATOR = 4;
    static final int FEW_ITEMS = 8;

    /** The word for a null. */
    private static final long NULL = 0;

    /** Writes the contents of a value of one class. */
    interface Writer {
        void write(Object value, Fingerprint out, ContentKey keys);
    }

    /** How the values of one class are written. Classes whose values can be equal share a tag. */
    record Type(long tag, Writer contents) {}

    private static final Type COLLECTION = new Type(1, CollectionKey::write);
    private static final Type OBJECT_ARRAY = new Type(2, ContentKey::writeArray);
    private static final Type BY_EQUALS = new Type(3, ContentKey::writeNumber);

    private static final long BY_IDENTITY = 4;

    private static final ClassValue<Type> TYPES = new ClassValue<>() {
        @Override
        protected Type computeValue(Class<?> type) {
            return typeOfClass(type);
        }
    };

    final Numbering numbers;

    /** Whether every collection but a list is written as if it had no order. */
    final boolean ignoresOrder;

    /** The one comparator of each class that has been seen at each place in a state. */
    private final Map<List<Object>, Comparator<?>> comparators = new ConcurrentHashMap<>();

    private volatile int seen;

    ContentKey(Numbering numbers, boolean ignoresOrder) {
        this.numbers = numbers;
        this.ignoresOrder = ignoresOrder;
    }

    void note(int kinds) {
        if ((seen & kinds) != kinds) {
            synchronized (this) {
                seen |= kinds;
            }
        }
    }

    /** Whether two of the values written so far could differ in their fingerprints, and yet be the same to {@link OrderBlindMatch}. */
    boolean mixesOrders() {
        int kinds = seen;
        return (kinds & IN_DOUBT) == IN_DOUBT || ((kinds & COMPARATOR) != 0 && kinds != COMPARATOR);
    }

    /** Throws an {@link IllegalArgumentException} if the value cannot be compared rightly. */
    void write(@Nullable Object value, Fingerprint out) {
        if (value == null) {
            out.add(NULL);
        } else {
            Type type = typeOf(value);
            out.add(type.tag());
            type.contents().write(value, out, this);
        }
    }

    static Type typeOf(Object value) {
        return TYPES.get(value.getClass());
    }

    /** Whether a value is compared by its {@code equals}, whether its own or that of every object. */
    static boolean isByEquals(Object value) {
        return typeOf(value).tag() == BY_EQUALS.tag() || typeOf(value).tag() == BY_IDENTITY;
    }

    /** Nothing shows whether two objects of one class sort alike, and to take them as different would keep equal states apart. */
    void writeComparator(Comparator<?> comparator, Fingerprint out) {
        Comparator<?> first = comparators.putIfAbsent(List.of(out.comparators++, comparator.getClass()), comparator);
        if (first != null && !first.equals(comparator)) {
            throw new IllegalArgumentException("two states hold sorted sets or maps with different comparator objects"
                    + " of one class, which may or may not sort alike. Keep the comparator in a constant, or have"
                    + " StateSpace.key give a plain value, such as List.copyOf(set)");
        }
        note(comparators.size() > 1 ? IN_DOUBT : COMPARATOR);
        out.addNumber(numbers.numberOf(comparator, comparator.hashCode()));
    }

    private static Type typeOfClass(Class<?> type) {
        Class<?> owner = ValueTypes.objectMethod(type, "equals", Object.class).getDeclaringClass();
        if (Object[].class.isAssignableFrom(type)) {
            return OBJECT_ARRAY;
        } else if (CollectionKey.isReadable(type) && ValueTypes.libraryBase(owner) == owner) {
            return ValueTypes.libraryBase(type) == type ? COLLECTION : subclassOfCollection(tagOf(type));
        }
        Writer contents = contentWriterOf(type);
        if (contents != null) {
            return new Type(tagOf(type), contents);
        }
        String lack = lackOfEquals(type, owner);
        if (lack != null && owner == Object.class) {
            return new Type(BY_IDENTITY, (value, out, keys) -> keys.writeIdentity(value, out, lack));
        } else if (lack != null) {
            throw refusal(type, lack);
        }
        return BY_EQUALS;
    }

    private static IllegalArgumentException refusal(Class<?> type, String lack) {
        return new IllegalArgumentException("a state holds a " + type.getName() + ", " + lack);
    }

    private void writeIdentity(Object value, Fingerprint out, String lack) {
        long number = numbers.identityOf(value);
        if (number == 0) {
            throw refusal(
                    value.getClass(),
                    lack + ". If each such object is a state of its own, say StateSpace.byIdentity()");
        }
        out.add(System.identityHashCode(value));
        out.addNumber(number);
    }

    /** From its name, so that it is the same in every run. */
    private static long tagOf(Class<?> type) {
        Fingerprint name = new Fingerprint();
        type.getName().chars().forEach(name::add);
        return name.low();
    }

    /** A subclass may behave in its own way, so it is kept apart. But it equals a plain collection, so a goal may match it. */
    private static Type subclassOfCollection(long tag) {
        return new Type(COLLECTION.tag(), (value, out, keys) -> {
            if (!keys.ignoresOrder) {
                keys.note(IN_DOUBT);
                out.add(tag);
            }
            CollectionKey.write(value, out, keys);
        });
    }

    private static void writeNumber(Object value, Fingerprint out, ContentKey keys) {
        int hash = value.hashCode();
        out.add(hash);
        out.addNumber(keys.numbers.numberOf(value, hash));
        // The equals of a set or a map ignores its order.
        if (CollectionKey.mayLackOrder(value)) {
            CollectionKey.writeOrder(value, out, keys);
        }
    }

    /** Returns why a class cannot be compared by its {@code equals}, with the way out, or null if it can. */
    private static @Nullable String lackOfEquals(Class<?> type, Class<?> owner) {
        String orKey = ", or have StateSpace.key give a plain value that identifies the state";
        if (type.isRecord() && !ValueTypes.isWrittenOut(type, "equals", Object.class)) {
            // The compiler's equals would take no note of the items of an array, or of the order of a set.
            return ValueTypes.isImmutable(type)
                    ? null
                    : "whose contents cannot be read. Add 'opens " + type.getPackageName()
                            + " to dev.forkbound.api;' to its module-info.java";
        } else if (owner == Object.class || type == IdentityHashMap.class) {
            return "which can be compared neither by its contents nor by equals. Make it a record, give it its own"
                    + " equals and hashCode" + orKey;
        } else if (type.isRecord()
                ? !ValueTypes.isWrittenOut(type, "hashCode")
                : ValueTypes.objectMethod(type, "hashCode").getDeclaringClass() == Object.class) {
            return "which has its own equals but no hashCode to match. Give it one" + orKey;
        }
        return ValueTypes.fieldsBelow(owner, type).isEmpty()
                ? null
                : "which has fields that the equals of " + owner.getSimpleName() + " cannot see. Give it its own"
                        + " equals and hashCode" + orKey;
    }

    private static @Nullable Writer contentWriterOf(Class<?> type) {
        if (type.isRecord()) {
            return !Access.isOpen(type) || ValueTypes.isWrittenOut(type, "equals", Object.class)
                    ? null
                    : recordWriter(type);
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
        return null;
    }

    /** All the fields are joined into one method handle, which the JIT compiler then compiles as if it had been written out. */
    private static Writer recordWriter(Class<?> type) {
        MethodHandle all =
                MethodHandles.empty(methodType(void.class, ContentKey.class, Object.class, Fingerprint.class));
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
        MethodHandle writer = MethodHandles.lookup()
                .findVirtual(ContentKey.class, method, methodType(void.class, wide, Fingerprint.class));
        return MethodHandles.filterArguments(writer, 1, getter(field, wide));
    }

    /** Two fields of 32 bits share a word, since each word has to be mixed in. */
    private static MethodHandle pairWriter(Field first, Field second) throws ReflectiveOperationException {
        MethodHandle writer = MethodHandles.lookup()
                .findVirtual(
                        ContentKey.class, "writePair", methodType(void.class, int.class, int.class, Fingerprint.class));
        return MethodHandles.permuteArguments(
                MethodHandles.filterArguments(writer, 1, getter(first, int.class), getter(second, int.class)),
                methodType(void.class, ContentKey.class, Object.class, Fingerprint.class),
                0,
                1,
                1,
                2);
    }

    void writePair(int first, int second, Fingerprint out) {
        out.add((long) first << Integer.SIZE | Integer.toUnsignedLong(second));
    }

    void writeLong(long value, Fingerprint out) {
        out.add(value);
    }

    void writeDouble(double value, Fingerprint out) {
        out.add(Double.doubleToLongBits(value));
    }

    @SuppressWarnings("EnumOrdinal") // A key never leaves its process.
    private static void writeEnum(Object value, Fingerprint out, ContentKey keys) {
        out.add(((Enum<?>) value).ordinal());
    }

    private static void writeArray(Object array, Fingerprint out, ContentKey keys) {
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
    private static void pack(int length, int bits, IntToLongFunction item, Fingerprint out) {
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
