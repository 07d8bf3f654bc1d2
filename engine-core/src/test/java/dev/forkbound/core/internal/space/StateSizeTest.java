package dev.forkbound.core.internal.space;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class StateSizeTest {
    private record State(long[] table, int[] cells, Set<Integer> items) {}

    @Test
    void stateCountsWhatItHoldsAndNotWhatAllShare() {
        long[] table = new long[1_000_000];
        List<Object> states = Stream.<Object>generate(
                        () -> new State(table, new int[1000], new HashSet<>(List.of(1, 2))))
                .limit(5)
                .toList();

        assertThat(StateSize.of(states)).isBetween(4000L, 4400L);
    }

    @Test
    void stateOfVeryManyObjectsIsNotWalkedToItsEnd() {
        List<Object> states =
                Stream.<Object>generate(() -> new int[100_000][1]).limit(2).toList();

        assertThat(StateSize.of(states)).isEqualTo(StateSize.UNKNOWN);
    }
}
