package dev.forkbound.api;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import org.junit.jupiter.api.Test;

class ContentKeyTest {
    private enum Colour {
        RED,
        BLUE {}
    }

    private record Pair(Object left, Object right) {}

    private record Twin(Object left, Object right) {}

    private record Mixed(boolean flag, char letter, int number, long big, float part, int[] cells) {}

    private static List<Long> keyOf(Object value) {
        List<Long> words = new ArrayList<>();
        ContentKey.write(value, words::add);
        return words;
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
    void orderCountsOnlyInContainersThatKeepOne() {
        assertThat(keyOf(new TreeSet<>(List.of(17, 1)).descendingSet())).isEqualTo(keyOf(Set.of(1, 17)));
        assertThat(keyOf(new TreeMap<>(Map.of(1, 2, 3, 4)).descendingMap()))
                .isEqualTo(keyOf(Map.of(1, 2, 3, 4)))
                .isNotEqualTo(keyOf(Map.of(1, 4, 3, 2)));
        assertThat(keyOf(new ArrayDeque<>(List.of(1, 2))))
                .isEqualTo(keyOf(List.of(1, 2)))
                .isNotEqualTo(keyOf(List.of(2, 1)));
        assertThat(keyOf(new LinkedHashSet<>(List.of(1, 2)))).isNotEqualTo(keyOf(new LinkedHashSet<>(List.of(2, 1))));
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
