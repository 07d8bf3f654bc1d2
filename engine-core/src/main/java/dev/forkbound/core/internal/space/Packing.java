package dev.forkbound.core.internal.space;

import java.lang.reflect.Array;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Turns the states of a space into a fixed number of words and back, so that a graph need hold no objects. Every state is checked against
 * the guessed {@link Shape} as it is packed, so a wrong guess costs time, and never an answer.
 *
 * <p>A record's own {@code equals} may take different contents for the same. Such states are packed {@link #byEquals}: the first word is the
 * hash code, and two that share only that word are unpacked and compared. Most duplicates have the same contents, and need no object.
 */
public final class Packing {
    // What packing a state comes to.
    public static final int FITS = 0;

    /** Its words are right, but it is, or holds, an object that the space's functions know. They might miss it in a copy. */
    public static final int CONSTANT = 1;

    public static final int MISFIT = 3;

    /** Beyond this, copying a state costs more than it is likely to save. */
    static final int MOST_WORDS = 32;

    /** Whether states with different words can be the same. */
    public final boolean byEquals;

    private final int words;
    private final ShapeCode code;
    private final Function<@Nullable Object, Object> keys;
    private final Object[] constants;
    private final Table[] tables;
    private final Shape.Place[] numbers;

    /** The objects of a shared part, with their places by identity and by key. */
    private record Table(
            List<@Nullable Object> objects,
            IdentityHashMap<@Nullable Object, Integer> places,
            Map<Object, Integer> byKey) {}

    private Packing(Space<?> space, Shape shape, ShapeFinder finder, Class<?> type) {
        this.byEquals = finder.byEquals;
        this.words = Math.max(1, wordsOf(finder));
        this.code = ShapeCode.of(type, shape);
        this.keys = space::keyOfPart;
        this.constants = Constants.of(space.definition, finder.copied).toArray();
        this.numbers = finder.numbers.toArray(Shape.Place[]::new);
        this.tables = new Table[finder.tables.size()];
        for (int i = 0; i < tables.length; i++) {
            Table table = new Table(finder.tables.get(i), new IdentityHashMap<>(), new HashMap<>());
            for (Object object : table.objects) {
                table.byKey.put(keys.apply(object), table.places.size());
                table.places.put(object, table.places.size());
            }
            tables[i] = table;
        }
    }

    /**
     * Returns a packing for states like those of a sample, or null if they must stay objects.
     *
     * @param tight whether numbers may get fewer bits than their types have, where that saves a word
     */
    public static @Nullable Packing of(Space<?> space, List<Object> sample, boolean tight) {
        if (sample.isEmpty() || space.definition.key != null || space.definition.byIdentity) {
            return null;
        }
        Packing exact = of(space, sample, tight, false);
        return exact == null && ValueTypes.isPlain(sample.get(0).getClass()) ? of(space, sample, tight, true) : exact;
    }

    private static @Nullable Packing of(Space<?> space, List<Object> sample, boolean tight, boolean byEquals) {
        ShapeFinder finder = new ShapeFinder(space::keyOfPart, false, byEquals);
        Shape shape = finder.shapeOf(new ArrayList<>(sample));
        if (tight && shape != null && wordsOf(finder) > 1) {
            ShapeFinder tighter = new ShapeFinder(space::keyOfPart, true, byEquals);
            Shape smaller = tighter.shapeOf(new ArrayList<>(sample));
            shape = wordsOf(tighter) < wordsOf(finder) ? smaller : shape;
            finder = wordsOf(tighter) < wordsOf(finder) ? tighter : finder;
        }
        if (shape == null || shape instanceof Shape.Shared || wordsOf(finder) > MOST_WORDS || space.mixesOrders()) {
            return null;
        }
        Packing packing = new Packing(space, shape, finder, sample.get(0).getClass());
        return sample.stream().allMatch(state -> packing.comesBack(state) || space.isRoot(state)) ? packing : null;
    }

    /** An {@code equals} that compares an array with {@code ==} does not take a copy for the same. */
    private boolean comesBack(Object state) {
        long[] packed = new long[1 + words];
        return pack(state, packed, 1) == FITS && (!byEquals || isEqual(state, packed, 1));
    }

    private static int wordsOf(ShapeFinder finder) {
        return (finder.bits + Long.SIZE - 1) / Long.SIZE;
    }

    /** Whether states like this one are packed only if the sample has two equal copies. */
    public static boolean needsCopies(Object state) {
        return state instanceof Record
                || state instanceof String
                || state.getClass().isArray();
    }

    /** Returns how many words a state takes. */
    public int words() {
        return words;
    }

    /** Returns how many whole numbers a state has. */
    public int numbers() {
        return numbers.length;
    }

    /** Returns one of a packed state's numbers, or that plus a constant. */
    public long numberOf(int number, long[] in, int at) {
        Shape.Place place = numbers[number];
        long value = getScalar(place.bit(), place.width(), in, at);
        return place.signed() ? value : value & -1L >>> -place.width();
    }

    /** Writes a state's words from a place on, and returns what that has come to. It overwrites the word before that place too. */
    public int pack(Object state, long[] out, int at) {
        out[at - 1] = FITS;
        for (int word = 1; word < words; word++) {
            out[at + word] = 0;
        }
        try {
            out[at] = byEquals ? state.hashCode() : 0;
            code.put().invokeExact(state, out, at, this);
        } catch (RuntimeException e) {
            // A part is null or of another class, or a record's constructor has refused its own fields.
            return MISFIT;
        } catch (Throwable e) {
            throw unchecked(e);
        }
        return (int) out[at - 1];
    }

    /** Returns a new state from its words. */
    public Object unpack(long[] in, int at) {
        try {
            return (Object) code.get().invokeExact(in, at, this);
        } catch (Throwable e) {
            throw unchecked(e);
        }
    }

    /** Whether a state is the same as one that is packed {@link #byEquals}. */
    public boolean isEqual(Object state, long[] in, int at) {
        return state.hashCode() == in[at] && equalsUnpacked(state, in, at);
    }

    /** Does the same for a state that is known to have the same hash code. */
    public boolean equalsUnpacked(Object state, long[] in, int at) {
        return Numbering.areEqual(state, unpack(in, at));
    }

    private static RuntimeException unchecked(Throwable thrown) {
        if (thrown instanceof Error error) {
            throw error;
        }
        return thrown instanceof RuntimeException unchecked ? unchecked : new IllegalStateException(thrown);
    }

    // The methods below are the leaves of ShapeCode's trees. Their first parameters are bound to those of a shape.

    static void require(boolean fits, long[] out, int at) {
        out[at - 1] |= fits ? FITS : MISFIT;
    }

    @SuppressWarnings("ReferenceEquality") // That is the question.
    static void checkConstants(Object value, long[] out, int at, Packing packing) {
        for (Object constant : packing.constants) {
            out[at - 1] |= constant == value ? CONSTANT : FITS;
        }
    }

    static void putScalar(int bit, int width, boolean narrowed, long value, long[] out, int at) {
        if (narrowed) {
            require(value << -width >> -width == value, out, at);
        }
        out[at + (bit >> 6)] |= (value & -1L >>> -width) << bit;
    }

    static long getScalar(int bit, int width, long[] in, int at) {
        return in[at + (bit >> 6)] >>> bit << -width >> -width;
    }

    /** An equal copy of a shared object stands for it, as it would if the two states met, unless an {@code equals} around it could tell. */
    static void putShared(int number, int bit, int width, @Nullable Object value, long[] out, int at, Packing packing) {
        Table table = packing.tables[number];
        Integer place = table.places.get(value);
        place = place == null && !packing.byEquals ? table.byKey.get(packing.keys.apply(value)) : place;
        require(place != null, out, at);
        putScalar(bit, width, false, place == null ? 0 : place, out, at);
    }

    static @Nullable Object getShared(int number, int bit, int width, long[] in, int at, Packing packing) {
        return packing.tables[number].objects.get((int) (getScalar(bit, width, in, at) & -1L >>> -width));
    }

    static void putItems(int bit, int width, long least, int length, Object items, long[] out, int at) {
        if (lengthOf(items) != length) {
            require(false, out, at);
            return;
        }
        long all = 0;
        for (int i = 0, next = bit; i < length; ) {
            int word = at + (next >> 6);
            long bits = 0;
            do {
                long item = itemOf(items, i++) - least;
                all |= item;
                bits |= item << next;
                next += width;
            } while (i < length && (next & 63) != 0);
            out[word] |= bits;
        }
        require(width == Long.SIZE || all >>> width == 0, out, at);
    }

    static Object getItems(Class<?> type, int bit, int width, long least, int length, long[] in, int at) {
        Object items = type == String.class ? new char[length] : Array.newInstance(type.getComponentType(), length);
        for (int i = 0, next = bit; i < length; i++, next += width) {
            long item = (in[at + (next >> 6)] >>> next & -1L >>> -width) + least;
            if (items instanceof int[] ints) {
                ints[i] = (int) item;
            } else if (items instanceof char[] chars) {
                chars[i] = (char) item;
            } else if (items instanceof byte[] bytes) {
                bytes[i] = (byte) item;
            } else if (items instanceof long[] longs) {
                longs[i] = item;
            } else if (items instanceof boolean[] flags) {
                flags[i] = item != 0;
            } else {
                ((short[]) items)[i] = (short) item;
            }
        }
        return type == String.class ? String.valueOf((char[]) items) : items;
    }

    static int lengthOf(Object items) {
        return items instanceof String text ? text.length() : Array.getLength(items);
    }

    /** Returns an item of a string, or of an array of whole numbers or booleans. */
    static long itemOf(Object items, int index) {
        if (items instanceof int[] ints) {
            return ints[index];
        } else if (items instanceof String text) {
            return text.charAt(index);
        } else if (items instanceof byte[] bytes) {
            return bytes[index];
        } else if (items instanceof char[] chars) {
            return chars[index];
        } else if (items instanceof long[] longs) {
            return longs[index];
        }
        return items instanceof boolean[] flags ? flags[index] ? 1 : 0 : ((short[]) items)[index];
    }
}
