package dev.forkbound.api;

import java.util.AbstractList;
import java.util.ArrayList;
import java.util.List;
import java.util.RandomAccess;
import java.util.function.Consumer;
import java.util.function.IntConsumer;
import java.util.function.IntFunction;

/** Lines or words of a {@link Text}, each kept as its offset and made when it is asked for. */
final class OffsetList<T> extends AbstractList<T> implements RandomAccess {
    private static final int MOST_KEPT = 1 << 16;

    private final int[] offsets;
    private final IntFunction<T> maker;
    private int size;

    /** The finder runs twice, since an array that grew would need three times the room. */
    OffsetList(Consumer<IntConsumer> finder, IntFunction<T> maker) {
        finder.accept(offset -> size++);
        int[] found = new int[size];
        size = 0;
        finder.accept(offset -> found[size++] = offset);
        this.offsets = found;
        this.maker = maker;
    }

    /** Returns an ordinary list, which gives the same object each time, unless that would be large. */
    static <T> List<T> keptIfSmall(List<T> list) {
        return list.size() <= MOST_KEPT ? new ArrayList<>(list) : list;
    }

    @Override
    public T get(int index) {
        return maker.apply(offsets[index]);
    }

    @Override
    public int size() {
        return size;
    }
}
