package dev.forkbound.api;

import java.nio.IntBuffer;
import java.util.AbstractList;
import java.util.ArrayList;
import java.util.List;
import java.util.RandomAccess;
import java.util.function.Consumer;
import java.util.function.IntConsumer;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/** Very many lines or words of a {@link Text}. All but the first are kept as offsets, and made when they are asked for. */
final class OffsetList<T> extends AbstractList<T> implements RandomAccess {
    private static final int MOST_KEPT = 1 << 16;

    private final Consumer<IntConsumer> finder;
    private final IntFunction<T> maker;
    private final List<T> first = new ArrayList<>();
    private int size;

    /** Found again when they are first needed: many such lists are only counted, and refused. */
    private volatile int @Nullable [] offsets;

    private OffsetList(Consumer<IntConsumer> finder, IntFunction<T> maker) {
        this.finder = finder;
        this.maker = maker;
    }

    /** Returns what is at the offsets that a finder gives. Unless they are very many, it is an ordinary list. */
    static <T> List<T> of(Consumer<IntConsumer> finder, IntFunction<T> maker) {
        OffsetList<T> list = new OffsetList<>(finder, maker);
        finder.accept(offset -> {
            if (list.size++ < MOST_KEPT) {
                list.first.add(maker.apply(offset));
            }
        });
        return list.size <= MOST_KEPT ? list.first : list;
    }

    @Override
    public T get(int index) {
        if (index < MOST_KEPT) {
            return first.get(index);
        }
        int[] known = offsets;
        if (known == null) {
            IntBuffer found = IntBuffer.allocate(size);
            finder.accept(found::put);
            known = found.array();
            offsets = known;
        }
        return maker.apply(known[index]);
    }

    @Override
    public int size() {
        return size;
    }
}
