package dev.forkbound.core.internal.spi.search;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.LongStream;
import org.jspecify.annotations.Nullable;

/**
 * Offers ever simpler inputs in place of one that fails, for {@code check} and {@code stress}. After a success it goes on
 * from the same place in the new list of candidates, since the earlier ones have just failed to help.
 */
public final class Shrinker {
    private static final int MOST_SIZES = 20;

    private final Function<String, List<String>> simpler;
    private final Set<String> tried = new HashSet<>();
    private List<String> candidates = List.of();
    private int place;
    private int offered;

    /** Starts from an input that fails. */
    public Shrinker(String failing, Function<String, List<String>> simpler) {
        this.simpler = simpler;
        accept(failing);
    }

    /** Returns the sizes at which to look for such an input: small ones first, evenly spread over a generator's range. */
    public static List<Integer> sizes(int smallest, int largest) {
        long span = Math.max(0, (long) largest - smallest);
        long count = Math.min(MOST_SIZES, span + 1);
        return LongStream.range(0, count)
                .mapToObj(i -> (int) (smallest + span * i / Math.max(1, count - 1)))
                .toList();
    }

    /** Returns a candidate that has not been tried, or null if there is none. */
    public @Nullable String next() {
        while (offered < candidates.size()) {
            String candidate = candidates.get((place + offered++) % candidates.size());
            if (tried.add(candidate)) {
                return candidate;
            }
        }
        return null;
    }

    /** Goes on from a candidate that fails too. */
    public void accept(String failing) {
        tried.add(failing);
        place = candidates.isEmpty() ? 0 : (place + offered - 1) % candidates.size();
        offered = 0;
        candidates = simpler.apply(failing);
    }
}
