package dev.forkbound.core.internal.store;

import com.google.common.collect.Iterables;
import com.google.common.primitives.UnsignedLong;
import java.math.BigInteger;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/**
 * How many paths reach each node of a count by key. A label's score holds the lowest 64 bits, unsigned. The rest, its
 * <i>carry</i>, is in a map that stays empty until some count outgrows that.
 */
public final class PathCounts {
    /** About what an entry of the map takes, beside its digits. */
    private static final int ENTRY_BYTES = 128;

    private final NodeStore store;
    private final Map<Integer, BigInteger> carries = new ConcurrentHashMap<>();
    private volatile boolean hasCarries;

    PathCounts(NodeStore store) {
        this.store = store;
    }

    static BigInteger join(long low, @Nullable BigInteger carry) {
        BigInteger value = UnsignedLong.fromLongBits(low).bigIntegerValue();
        return carry == null ? value : carry.shiftLeft(Long.SIZE).add(value);
    }

    static @Nullable BigInteger carryOf(BigInteger count) {
        return count.bitLength() > Long.SIZE ? count.shiftRight(Long.SIZE) : null;
    }

    /** Adds a label's paths to a node that has its key. */
    void merge(int node, Label label) {
        long before = store.addToScore(node, label.score);
        if (Long.compareUnsigned(before + label.score, before) < 0) {
            addCarry(node, BigInteger.ONE);
        }
        addCarry(node, label.carry);
    }

    void addCarry(int node, @Nullable BigInteger carry) {
        if (carry != null) {
            hasCarries = true;
            carries.merge(node, carry, BigInteger::add);
        }
    }

    @Nullable
    BigInteger carry(int node) {
        return hasCarries ? carries.get(node) : null;
    }

    BigInteger count(int node) {
        return join(store.score(node), carry(node));
    }

    /** Forgets the nodes before a block. */
    void dropBefore(int block) {
        carries.keySet().removeIf(node -> node < block << NodeStore.BLOCK_BITS);
    }

    long bytes() {
        BigInteger any = hasCarries ? Iterables.getFirst(carries.values(), null) : null;
        return any == null ? 0 : (long) carries.size() * (ENTRY_BYTES + any.bitLength() / Byte.SIZE);
    }
}
