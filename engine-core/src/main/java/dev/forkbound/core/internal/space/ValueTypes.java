package dev.forkbound.core.internal.space;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.forkbound.api.internal.Access;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.lang.invoke.MethodType;
import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.ParameterizedType;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** What reflection can tell of the classes that states are made of. */
public final class ValueTypes {
    /** These cannot change, though some have a field that caches a result. */
    private static final Set<Class<?>> KNOWN_IMMUTABLE = Set.of(String.class, BigInteger.class, BigDecimal.class);

    /** Records that are nested more deeply than this probably hold their own type. */
    private static final int MOST_NESTING = 8;

    private static final ClassValue<Boolean> IMMUTABLE = new ClassValue<>() {
        @Override
        protected Boolean computeValue(Class<?> type) {
            return isImmutable(type, new HashSet<>());
        }
    };

    private ValueTypes() {}

    /** Whether no object of exactly this class can ever change. */
    public static boolean isImmutable(Class<?> type) {
        return IMMUTABLE.get(type);
    }

    private static boolean isImmutable(Class<?> type, Set<Class<?>> seen) {
        if (KNOWN_IMMUTABLE.contains(type)
                || type.isPrimitive()
                || Enum.class.isAssignableFrom(type)
                || !seen.add(type)) {
            return true;
        }
        for (Field field : fieldsBelow(Object.class, type)) {
            if (!Modifier.isFinal(field.getModifiers()) || !holdsOnlyImmutables(contentOf(field), seen)) {
                return false;
            }
        }
        return !type.isArray();
    }

    /** An {@code Optional<String>} can change no more than a {@code String} can. */
    private static Class<?> contentOf(Field field) {
        return field.getType() == Optional.class
                        && field.getGenericType() instanceof ParameterizedType optional
                        && optional.getActualTypeArguments()[0] instanceof Class<?> content
                ? content
                : field.getType();
    }

    /** A field can hold any subclass of its type, so all of those must be known. */
    private static boolean holdsOnlyImmutables(Class<?> declared, Set<Class<?>> seen) {
        if (declared.isSealed() && !declared.isEnum()) {
            for (Class<?> permitted : declared.getPermittedSubclasses()) {
                if (!holdsOnlyImmutables(permitted, seen)) {
                    return false;
                }
            }
        } else if (!Modifier.isFinal(declared.getModifiers())
                && !declared.isEnum()
                && !KNOWN_IMMUTABLE.contains(declared)) {
            return false;
        }
        return isImmutable(declared, seen);
    }

    /**
     * Whether a class is made only of numbers, text, enums, records and arrays, and its {@code equals} is the whole comparison. The
     * compiler's is not if it meets an array, whose items it leaves out.
     */
    static boolean isPlain(Class<?> type) {
        return isPlain(type, false, MOST_NESTING);
    }

    private static boolean isPlain(Class<?> type, boolean inOwnEquals, int levels) {
        if (type.isArray()) {
            return inOwnEquals && isPlain(type.getComponentType(), true, levels);
        } else if (!type.isRecord()) {
            return type.isEnum() || type == String.class || ShapeFinder.widthOf(type) > 0;
        }
        boolean ownEquals = isWrittenOut(type, "equals", Object.class);
        return levels > 0
                && Access.isOpen(type)
                && (!ownEquals || isWrittenOut(type, "hashCode"))
                && componentsOf(type).stream()
                        .allMatch(field -> isPlain(field.getType(), inOwnEquals || ownEquals, levels - 1));
    }

    /** Returns the instance fields that a class, and those between, add to a superclass. */
    public static List<Field> fieldsBelow(Class<?> superclass, Class<?> type) {
        List<Field> fields = new ArrayList<>();
        for (Class<?> at = type; at != null && at != superclass; at = at.getSuperclass()) {
            for (Field field : at.getDeclaredFields()) {
                // The compiler gives an inner class its outer object, which is the puzzle and no part of a state.
                if (!Modifier.isStatic(field.getModifiers()) && !field.getName().startsWith("this$")) {
                    fields.add(field);
                }
            }
        }
        return fields;
    }

    /** Returns the nearest class, from this one up, that is the JDK's or Guava's. Their collections hide nothing. */
    public static Class<?> libraryBase(Class<?> type) {
        Class<?> base = type;
        while (!base.getName().startsWith("java.") && !base.getName().startsWith("com.google.common.")) {
            base = base.getSuperclass();
        }
        return base;
    }

    /** Returns the method that a class has under one of the names of {@link Object}'s. */
    public static Method objectMethod(Class<?> type, String name, Class<?>... parameters) {
        try {
            return type.getMethod(name, parameters);
        } catch (NoSuchMethodException e) {
            throw new LinkageError(type + " has no " + name, e);
        }
    }

    /** Returns a record's fields, ready to read. An accessor might copy an array, or hide it. */
    public static List<Field> componentsOf(Class<?> type) {
        List<Field> fields = fieldsBelow(Record.class, type);
        fields.forEach(field -> Access.open(field));
        return fields;
    }

    /** Reads a field that has been made accessible. */
    public static @Nullable Object read(Field field, Object owner) {
        try {
            return field.get(owner);
        } catch (IllegalAccessException e) {
            throw new LinkageError("cannot read " + field, e);
        }
    }

    /**
     * Whether a record has its own body for a method of {@link Object}. The compiler's bodies are final, but so may a programmer's be. Only
     * the compiler's hands the record and the arguments to the JDK, in a call whose type stands in the class file.
     */
    public static boolean isWrittenOut(Class<?> record, String name, Class<?>... parameters) {
        Method method = objectMethod(record, name, parameters);
        if (!Modifier.isFinal(method.getModifiers())) {
            return true;
        }
        String call = MethodType.methodType(method.getReturnType(), record, parameters)
                .toMethodDescriptorString();
        try (InputStream code =
                record.getResourceAsStream("/" + record.getName().replace('.', '/') + ".class")) {
            return code != null && !new String(code.readAllBytes(), UTF_8).contains(call);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
