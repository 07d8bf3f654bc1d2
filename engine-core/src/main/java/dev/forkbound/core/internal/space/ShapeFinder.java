package dev.forkbound.core.internal.space;

import static java.util.Objects.requireNonNull;

import java.lang.invoke.MethodType;
import java.lang.reflect.Field;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.LongSummaryStatistics;
import java.util.Map;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Guesses the {@link Shape} of a space's states from a sample.
 *
 * <p>An unpacked state is a copy, and a program may compare its objects with {@code ==}. So a part is taken apart only where the sample has
 * two equal copies of it, which shows that the program does not rely on its identity. Any other part is kept by reference.
 */
final class ShapeFinder {
    private static final int MOST_SHARED = 256;
    private static final int MOST_PARTS = 64;

    private static final Map<Class<?>, Integer> WIDTHS =
            Map.of(long.class, 64, int.class, 32, short.class, 16, char.class, 16, byte.class, 8, boolean.class, 1);

    /** The objects of each shared part. */
    final List<List<@Nullable Object>> tables = new ArrayList<>();

    /** The classes of the parts that are taken apart. */
    final Set<Class<?>> copied = new HashSet<>();

    final List<Shape.Place> numbers = new ArrayList<>();
    final boolean byEquals;
    int bits;

    private final Function<@Nullable Object, Object> keys;
    private final boolean tight;
    private int parts;

    /**
     * Takes no bits yet, but for the word of a hash code if it packs {@link Packing#byEquals}.
     *
     * @param keys gives equal values equal keys
     * @param tight whether numbers get only the bits that the sample needs, and some to spare
     */
    ShapeFinder(Function<@Nullable Object, Object> keys, boolean tight, boolean byEquals) {
        this.keys = keys;
        this.tight = tight;
        this.byEquals = byEquals;
        this.bits = byEquals ? Long.SIZE : 0;
    }

    /** Returns the bits of a whole number's type or its box, or 0 for any other. */
    static int widthOf(Class<?> type) {
        return WIDTHS.getOrDefault(MethodType.methodType(type).unwrap().returnType(), 0);
    }

    /** Returns the shape of the values that one part has in the sample, or null if there is none. */
    @Nullable
    Shape shapeOf(List<@Nullable Object> values) {
        Object first = values.get(0);
        Class<?> type = first == null ? Object.class : first.getClass();
        boolean alike = values.stream().allMatch(value -> value != null && value.getClass() == type);
        if (++parts > MOST_PARTS) {
            return null;
        } else if (alike && widthOf(type) > 0) {
            return scalarOf(type, values);
        }
        Map<Object, @Nullable Object> distinct = new LinkedHashMap<>();
        // A table that all states share may be large, so each object is read once.
        Set<@Nullable Object> read = Collections.newSetFromMap(new IdentityHashMap<>());
        for (Object value : values) {
            if (read.add(value) && distinct.put(keys.apply(value), value) != null) {
                copied.add(type);
                return alike ? copyOf(requireNonNull(first), values) : null;
            }
        }
        List<@Nullable Object> objects = new ArrayList<>(distinct.values());
        if (first instanceof Enum<?> constant) {
            Stream.of(constant.getDeclaringClass().getEnumConstants())
                    .filter(each -> !objects.contains(each))
                    .forEach(objects::add);
        }
        if (objects.size() > MOST_SHARED) {
            return null;
        }
        tables.add(objects);
        int width = widthFor(objects.size() - 1);
        return new Shape.Shared(tables.size() - 1, take(width, 1), width);
    }

    /** Returns the least power of two of bits that hold a number, taken as unsigned. */
    private static int widthFor(long number) {
        return Integer.highestOneBit(2 * Math.max(1, Long.SIZE - Long.numberOfLeadingZeros(number)) - 1);
    }

    private int take(int width, int count) {
        int first = (bits + width - 1) / width * width;
        bits = first + width * count;
        return first;
    }

    /** A number that is small in the sample gets 16 bits, which leaves it room to grow a long way. */
    private Shape scalarOf(Class<?> type, List<@Nullable Object> values) {
        boolean small = tight
                && widthOf(type) > Short.SIZE
                && values.stream()
                        .allMatch(value ->
                                value instanceof Number number && number.longValue() >> 10 == number.longValue() >> 63);
        int width = small ? Short.SIZE : widthOf(type);
        int bit = take(width, 1);
        numbers.add(new Shape.Place(bit, width, true));
        return new Shape.Scalar(type, bit, width);
    }

    private @Nullable Shape copyOf(Object first, List<@Nullable Object> values) {
        Class<?> type = first.getClass();
        if (first instanceof Record && (byEquals || !ContentKey.isByEquals(first))) {
            List<Field> fields = ValueTypes.componentsOf(type);
            return tupleOf(type, fields.size(), values, (value, i) -> ValueTypes.read(fields.get(i), value));
        } else if (!(first instanceof String || type.isArray())) {
            return null;
        }
        int length = Packing.lengthOf(first);
        int full = first instanceof String ? Character.SIZE : widthOf(type.getComponentType());
        if (values.stream().anyMatch(value -> Packing.lengthOf(requireNonNull(value)) != length)) {
            return null;
        } else if (first instanceof Object[]) {
            return tupleOf(type, length, values, (value, i) -> ((Object[]) value)[i]);
        } else if (full == 0 || length > Packing.MOST_WORDS * Long.SIZE) {
            return null;
        }
        LongSummaryStatistics items = new LongSummaryStatistics();
        for (Object value : values) {
            for (int i = 0; i < length; i++) {
                items.accept(Packing.itemOf(requireNonNull(value), i));
            }
        }
        boolean signed = !(first instanceof String || first instanceof char[] || first instanceof boolean[]);
        int width = tight ? Math.min(full, Math.max(4, widthFor(items.getMax() - items.getMin()))) : full;
        long least = width < full ? items.getMin() : signed ? -1L << (full - 1) : 0;
        // Numbers that begin at 1 or 2 may yet come down to 0.
        least = least > 0 && widthFor(items.getMax()) <= width ? 0 : least;
        int bit = take(width, length);
        IntStream.range(0, length).forEach(i -> numbers.add(new Shape.Place(bit + i * width, width, false)));
        return new Shape.Items(type, bit, width, least, length);
    }

    private @Nullable Shape tupleOf(
            Class<?> type,
            int size,
            List<@Nullable Object> values,
            BiFunction<Object, Integer, @Nullable Object> part) {
        List<Shape> shapes = new ArrayList<>();
        for (int i = 0; i < size; i++) {
            List<@Nullable Object> column = new ArrayList<>(values.size());
            for (Object value : values) {
                column.add(part.apply(requireNonNull(value), i));
            }
            Shape shape = shapeOf(column);
            if (shape == null) {
                return null;
            }
            shapes.add(shape);
        }
        return new Shape.Tuple(type, shapes);
    }
}
