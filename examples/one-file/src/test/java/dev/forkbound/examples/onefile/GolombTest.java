package dev.forkbound.examples.onefile;

import static org.assertj.core.api.Assertions.assertThat;

import dev.forkbound.api.Input;
import dev.forkbound.api.Options;
import dev.forkbound.core.Check;
import dev.forkbound.core.Search;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class GolombTest {
    /** Whether some more marks fit within a length, by trying every place and comparing every distance. */
    private static boolean fits(List<Integer> placed, int marks, int length) {
        List<Integer> distances = placed.stream()
                .flatMap(a -> placed.stream().filter(b -> b > a).map(b -> b - a))
                .toList();
        return Set.copyOf(distances).size() == distances.size()
                && (placed.size() == marks
                        || IntStream.rangeClosed(placed.get(placed.size() - 1) + 1, length)
                                .anyMatch(next -> fits(
                                        Stream.concat(placed.stream(), Stream.of(next))
                                                .toList(),
                                        marks,
                                        length)));
    }

    private static long shortest(int marks) {
        return Search.of(new Golomb().read(Input.of("marks", "" + marks), Options.defaults()))
                .run()
                .answer()
                .orElseThrow();
    }

    @Test
    void lengthsAgreeWithTryingEveryRuler() {
        for (int marks = 2; marks <= 7; marks++) {
            assertThat(fits(List.of(0), marks, (int) shortest(marks))).isTrue();
            assertThat(fits(List.of(0), marks, (int) shortest(marks) - 1)).isFalse();
        }
    }

    @Test
    void longerRulersHaveTheirPublishedLengths() {
        assertThat(List.of(shortest(9), shortest(10), shortest(11))).containsExactly(44L, 55L, 72L);
    }

    @Test
    void rulesKeepEveryContract() {
        Check.of(new Golomb())
                .input("three", "3")
                .input("six", "6")
                .budget(50_000)
                .run()
                .assertPassed();
    }
}
