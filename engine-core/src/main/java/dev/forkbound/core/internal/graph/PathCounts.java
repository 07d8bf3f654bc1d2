package dev.forkbound.core.internal.graph;

import static java.util.Objects.requireNonNull;

import com.google.common.math.LongMath;
import java.math.BigInteger;
import java.util.Map;
import java.util.Queue;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.atomic.AtomicLong;

/**
 * Numbers of paths, each in a word. A word that is not negative is the number itself. Any other is the handle of a large number in a map,
 * which stays empty until some count outgrows 63 bits. Any thread may use it, each for other handles.
 */
final class PathCounts {
    /** About what an entry of the map takes, beside its digits. */
    private static final int ENTRY_BYTES = 128;

    /** Or 0, if whole numbers are wanted. */
    private final long modulus;

    private final Map<Long, BigInteger> large = new ConcurrentHashMap<>(0);
    private final AtomicLong lastHandle = new AtomicLong();

    /** The handles that messages may still hold, but no node does. */
    private final Queue<Long> passed = new ConcurrentLinkedQueue<>();

    private int mostBits;

    PathCounts(long modulus) {
        this.modulus = modulus;
    }

    BigInteger valueOf(long word) {
        return word >= 0 ? BigInteger.valueOf(word) : requireNonNull(large.get(word));
    }

    /** Returns a new word for a number. */
    long wordOf(BigInteger number) {
        return store(0, modulus == 0 ? number : number.mod(BigInteger.valueOf(modulus)));
    }

    /** Returns the word of a sum. It takes over the first word's handle, and never the second's. */
    long add(long own, long other) {
        long sum = own + other;
        if (modulus != 0) {
            return sum < 0 || sum >= modulus ? sum - modulus : sum;
        }
        return (own | other | sum) >= 0 ? sum : store(own, valueOf(own).add(valueOf(other)));
    }

    /** Returns the word of a product, for a message. */
    long times(long word, long factor) {
        long product = LongMath.saturatedMultiply(word, factor);
        if (word >= 0 && product != Long.MAX_VALUE) {
            return modulus == 0 ? product : product % modulus;
        }
        long handle = wordOf(valueOf(word).multiply(BigInteger.valueOf(factor)));
        pass(handle);
        return handle;
    }

    private long store(long own, BigInteger number) {
        if (number.bitLength() < Long.SIZE) {
            return number.longValue();
        }
        long handle = own < 0 ? own : lastHandle.decrementAndGet();
        large.put(handle, number);
        mostBits = Math.max(mostBits, number.bitLength());
        return handle;
    }

    /** Notes that a word has been passed on in messages, and is needed only until they are merged. */
    void pass(long word) {
        if (word < 0) {
            passed.add(word);
        }
    }

    /** Lets go of the numbers that have been passed on. No message may be waiting. */
    void sweep() {
        for (Long handle; (handle = passed.poll()) != null; ) {
            large.remove(handle);
        }
    }

    long bytes() {
        return (long) large.size() * (ENTRY_BYTES + mostBits / Byte.SIZE);
    }
}
