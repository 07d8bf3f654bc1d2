package dev.forkbound.core.internal.space;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.math.BigDecimal;
import java.time.LocalDate;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.TreeSet;
import java.util.concurrent.CopyOnWriteArraySet;
import java.util.function.Function;
import org.junit.jupiter.api.Test;

class ContentKeyTest {
    private static final ContentKey KEYS = new ContentKey(new Numbering(false), false);

    private enum Colour {
        RED,
        BLUE {}
    }

    private record Pair(Object left, Object right) {}

    private record Twin(Object left, Object right) {}

    private record Mixed(boolean flag, char letter, int number, long big, float part, int[] cells) {}

    private static List<Long> keyOf(Object value) {
        Fingerprint key = new Fingerprint();
        KEYS.write(value, key);
        return List.of(key.low(), key.high());
    }

    /** Makes a value from few parts, so that equal ones are common, and writes it out in a form that is plainly unique. */
    private static Object randomValue(Random random, int depth, StringBuilder form) {
        int kind = random.nextInt(depth == 0 ? 10 : 15);
        int[] bits = random.ints(random.nextInt(4), -1, 1).toArray();
        int n = bits.length;
        form.append('(').append(kind).append(kind >= 5 && kind < 10 ? Arrays.toString(bits) : "");
        Object value = switch (kind) {
            case 0 -> null;
            case 1 -> n;
            case 2 -> (long) n;
            case 3 -> Colour.values()[n % 2];
            case 4 -> BitSet.valueOf(new long[] {n});
            case 5 -> bits;
            case 6 -> Arrays.stream(bits).mapToObj(bit -> "" + (char) bit).collect(joining());
            case 7 -> Arrays.stream(bits).asDoubleStream().toArray();
            case 8 -> new Mixed(n > 1, (char) n, -n, n, n, bits);
            case 9 ->
                Arrays.stream(bits).mapToObj(bit -> new boolean[] {bit == 0}).toArray(boolean[][]::new);
            case 10 -> new Pair(randomValue(random, depth - 1, form), randomValue(random, depth - 1, form));
            case 11 -> new Twin(randomValue(random, depth - 1, form), randomValue(random, depth - 1, form));
            case 12 -> Optional.ofNullable(randomValue(random, depth - 1, form));
            case 13 ->
                Collections.singletonMap(randomValue(random, depth - 1, form), randomValue(random, depth - 1, form));
            default ->
                Arrays.stream(bits)
                        .mapToObj(bit -> randomValue(random, depth - 1, form))
                        .toList();
        };
        form.append(kind == 3 ? ":" + n % 2 : kind >= 1 && kind <= 4 ? ":" + n : "")
                .append(')');
        return value;
    }

    @Test
    void keysAreEqualExactlyWhenContentsAre() {
        Map<List<Long>, String> formByKey = new HashMap<>();
        Map<String, List<Long>> keyByForm = new HashMap<>();
        Random random = new Random(1);
        for (int i = 0; i < 30_000; i++) {
            StringBuilder form = new StringBuilder();
            List<Long> key = keyOf(randomValue(random, i % 4, form));

            assertThat(formByKey.computeIfAbsent(key, first -> form.toString())).isEqualTo(form.toString());
            assertThat(keyByForm.computeIfAbsent(form.toString(), first -> key)).isEqualTo(key);
        }
        assertThat(formByKey).hasSizeBetween(1000, 20_000);
    }

    @Test
    void orderIsIgnoredInHashedSetsAndMapsAndTheirViews() {
        // These two share a bucket, so each set walks them in its own order.
        List<Integer> both = List.of(1, 17);
        Map<Integer, Integer> map = new HashMap<>();
        List.of(17, 1).forEach(key -> map.put(key, 0));

        assertThat(List.of(new HashSet<>(both), Set.of(17, 1), map.keySet(), Collections.unmodifiableSet(map.keySet())))
                .allMatch(set -> keyOf(set).equals(keyOf(Set.of(1, 17))));
        assertThat(keyOf(map)).isEqualTo(keyOf(Map.of(1, 0, 17, 0))).isNotEqualTo(keyOf(Map.of(1, 0, 17, 1)));
    }

    @Test
    void orderCountsInEveryOtherContainer() {
        List<Function<List<Integer>, Object>> makers = List.of(
                ArrayList::new,
                ArrayDeque::new,
                LinkedHashSet::new,
                CopyOnWriteArraySet::new,
                items -> Collections.unmodifiableSet(new LinkedHashSet<>(items)),
                items -> Collections.synchronizedSet(new CopyOnWriteArraySet<>(items)));

        for (Function<List<Integer>, Object> maker : makers) {
            assertThat(keyOf(maker.apply(List.of(1, 2))))
                    .isEqualTo(keyOf(maker.apply(List.of(1, 2))))
                    .isNotEqualTo(keyOf(maker.apply(List.of(2, 1))));
        }
        assertThat(keyOf(new TreeSet<>(Set.of(1)))).isNotEqualTo(keyOf(new TreeSet<>(Set.of(1)).descendingSet()));
    }

    @Test
    void classWithItsOwnEqualsIsComparedByIt() {
        assertThat(keyOf(new Pair(new BigDecimal("1.1"), LocalDate.of(2000, 1, 1))))
                .isEqualTo(keyOf(new Pair(new BigDecimal("1.1"), LocalDate.of(2000, 1, 1))))
                .isNotEqualTo(keyOf(new Pair(new BigDecimal("1.10"), LocalDate.of(2000, 1, 1))))
                .isNotEqualTo(keyOf(new Pair(new BigDecimal("1.1"), LocalDate.of(2000, 1, 2))));
    }

    @Test
    void cacheMayBeFilledButAFieldThatTheHashLeavesOutMayNotChange() {
        class Turn {
            int player = 1;
            int cached = -1;

            @Override
            public boolean equals(Object other) {
                return other instanceof Turn turn && turn.player == player;
            }

            @Override
            public int hashCode() {
                return 0;
            }
        }
        Turn turn = new Turn();
        List<Long> key = keyOf(turn);

        turn.cached = 7;
        assertThat(keyOf(turn)).isEqualTo(key).isEqualTo(keyOf(new Turn()));
        turn.player = 2;
        assertThatThrownBy(() -> keyOf(turn)).isInstanceOf(StateChangedException.class);
    }

    @Test
    void fieldThatNoEqualsSeesIsRefused() {
        class Hand extends ArrayList<Integer> {
            int fuel;
        }

        assertThatThrownBy(() -> keyOf(new Hand())).hasMessageContainingAll("Hand", "cannot see", "StateSpace.key");
    }

    @Test
    void onlyClassesThatCannotChangeGoUnguarded() {
        record Link(Colour colour, String name, BigDecimal price, LocalDate day, Link next) {}

        assertThat(List.of(Integer.class, String.class, Colour.class, Link.class))
                .allMatch(ValueTypes::isImmutable);
        assertThat(List.of(int[].class, Mixed.class, Pair.class, BitSet.class, ArrayList.class, Optional.class))
                .noneMatch(ValueTypes::isImmutable);
    }

    @Test
    void equalHashCodesAreNotEqualKeys() {
        assertThat(keyOf("Aa")).isNotEqualTo(keyOf("BB"));
    }

    @Test
    void typeThatCannotBeReadIsNamedWithTheRemedy() {
        assertThatThrownBy(() -> keyOf(new Pair(1, new StringBuilder())))
                .isInstanceOf(IllegalArgumentException.class)
                .hasMessageContainingAll("StringBuilder", "StateSpace.key");
    }

    @Test
    void arraysAreDrawnByTheirContents() {
        assertThat(ContentText.of(new Pair(new int[] {1, 2}, new char[][] {{'a', 'b'}, {'c', 'd'}})))
                .isEqualTo("Pair[left=[1, 2], right=\nab\ncd]");
    }
}
