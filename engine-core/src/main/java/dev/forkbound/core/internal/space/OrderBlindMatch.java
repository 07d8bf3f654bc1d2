package dev.forkbound.core.internal.space;

import dev.forkbound.core.internal.space.CollectionKey.Order;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * Compares values of which one may have an order where the other has none. {@code Set.of(1, 2)} matches the linked sets [1, 2] and
 * [2, 1], which do not match each other, so no fingerprint can stand for this comparison.
 */
final class OrderBlindMatch {
    private final ContentKey blind;

    /** What all the values that differ only in order share. */
    private record Group(long low, long high) {}

    OrderBlindMatch(Numbering numbers) {
        this.blind = new ContentKey(numbers, true);
    }

    Object groupOf(@Nullable Object value) {
        Fingerprint key = new Fingerprint();
        blind.write(value, key);
        return new Group(key.low(), key.high());
    }

    boolean matches(@Nullable Object a, @Nullable Object b) {
        return groupOf(a).equals(groupOf(b)) && ordersAgree(a, b);
    }

    /** Takes two values of one group. */
    private boolean ordersAgree(@Nullable Object a, @Nullable Object b) {
        List<@Nullable Object> mine = partsOf(a);
        List<@Nullable Object> theirs = partsOf(b);
        if (a != null && b != null && CollectionKey.mayLackOrder(a) && CollectionKey.mayLackOrder(b)) {
            if (CollectionKey.orderOf(a) != Order.OWN || CollectionKey.orderOf(b) != Order.OWN) {
                Comparator<@Nullable Object> byGroup = Comparator.comparingLong(part -> ((Group) groupOf(part)).high);
                mine.sort(byGroup);
                theirs.sort(byGroup);
            }
        } else if (a == null || ContentKey.isByEquals(a)) {
            return true;
        }
        boolean agree = mine.size() == theirs.size();
        for (int i = 0; agree && i < mine.size(); i++) {
            agree = matches(mine.get(i), theirs.get(i));
        }
        return agree;
    }

    /** Whether a value passes a test, or a part of it that is read by its contents does. */
    static boolean holds(@Nullable Object value, Predicate<Object> test) {
        return value != null
                && (test.test(value)
                        || (!ContentKey.isByEquals(value)
                                && partsOf(value).stream().anyMatch(part -> holds(part, test))));
    }

    private static List<@Nullable Object> partsOf(@Nullable Object value) {
        List<@Nullable Object> parts = new ArrayList<>();
        if (value instanceof Object[] items) {
            parts.addAll(Arrays.asList(items));
        } else if (value instanceof Collection || value instanceof Map) {
            parts.addAll(CollectionKey.itemsOf(value));
        } else if (value instanceof Map.Entry<?, ?> entry) {
            parts.addAll(Arrays.asList(entry.getKey(), entry.getValue()));
        } else if (value instanceof Optional<?> optional) {
            parts.add(optional.orElse(null));
        } else if (value instanceof Record && !ContentKey.isByEquals(value)) {
            ValueTypes.componentsOf(value.getClass()).forEach(field -> parts.add(ValueTypes.read(field, value)));
        }
        return parts;
    }
}
