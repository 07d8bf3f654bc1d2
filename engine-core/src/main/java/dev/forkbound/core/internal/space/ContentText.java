package dev.forkbound.core.internal.space;

import static java.util.stream.Collectors.joining;

import dev.forkbound.api.internal.Access;
import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.util.Arrays;
import java.util.Collection;
import java.util.Map;
import java.util.Optional;
import java.util.StringJoiner;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Draws a plain value. Java's own text shows an array's address, which tells nothing and differs between equal states. */
public final class ContentText {
    private static final ClassValue<Boolean> HAS_OWN_TEXT = new ClassValue<>() {
        @Override
        protected Boolean computeValue(Class<?> record) {
            return !Access.isOpen(record) || ValueTypes.isWrittenOut(record, "toString");
        }
    };

    private ContentText() {}

    /** Returns the value's own text if it has one, and otherwise that of its contents. */
    public static String of(@Nullable Object value) {
        if (value == null) {
            return "null";
        } else if (value instanceof char[][] grid) {
            return Arrays.stream(grid).map(String::valueOf).collect(joining("\n"));
        } else if (value.getClass().isArray()) {
            return IntStream.range(0, Array.getLength(value))
                    .mapToObj(i -> of(Array.get(value, i)))
                    .collect(joining(", ", "[", "]"));
        } else if (value instanceof Record) {
            return ofRecord(value);
        } else if (value instanceof Collection<?> items) {
            return of(items.toArray());
        } else if (value instanceof Map<?, ?> map) {
            return map.entrySet().stream()
                    .map(entry -> of(entry.getKey()) + "=" + of(entry.getValue()))
                    .collect(joining(", ", "{", "}"));
        }
        return value instanceof Optional<?> optional ? of(optional.orElse(null)) : value.toString();
    }

    private static String ofRecord(Object value) {
        Class<?> type = value.getClass();
        if (HAS_OWN_TEXT.get(type)) {
            return value.toString();
        }
        StringJoiner text = new StringJoiner(", ", type.getSimpleName() + "[", "]");
        for (Field field : ValueTypes.componentsOf(type)) {
            String part = of(ValueTypes.read(field, value));
            text.add(field.getName() + (part.contains("\n") ? "=\n" : "=") + part);
        }
        return text.toString();
    }
}
