package dev.forkbound.examples.library;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;

class JobsTest {
    /** The most flips that six pancakes can need is seven (OEIS A058986). */
    @Test
    void hardestStackOfSixTakesSevenFlips() {
        assertThat(Jobs.flips(5, 3, 6, 1, 4, 2)).isEqualTo(7);
        assertThat(Jobs.flips(1, 2, 3)).isZero();
    }

    @Test
    void everyShortestLadderIsListed() {
        List<String> words = List.of("hot", "dot", "dog", "lot", "log", "cog");

        assertThat(Jobs.ladders("hot", "cog", words))
                .containsExactly(List.of("hot", "dot", "dog", "cog"), List.of("hot", "lot", "log", "cog"));
        assertThat(Jobs.ladders("hot", "ice", words)).isEmpty();
    }

    @Test
    void firesSpreadFromAllTheirStartsAndRoundWalls() {
        assertThat(Jobs.minutesToBurn(List.of("*.#..", "..#.#", "....*"))).isEqualTo(4);
    }

    @Test
    void nestingsAreCatalansNumbers() {
        assertThat(Jobs.nestings(10)).isEqualTo(16_796);
    }

    @Test
    void longestRiseMayStartAnywhere() {
        assertThat(Jobs.longestRise(List.of(10, 9, 2, 5, 3, 7, 101, 18))).containsExactly(2, 5, 7, 101);
        assertThat(Jobs.longestRise(List.of())).isEmpty();
    }
}
