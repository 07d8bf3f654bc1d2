package dev.forkbound.shark.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.forkbound.api.Generator;
import dev.forkbound.api.Input;
import dev.forkbound.shark.internal.PlainPond.Variant;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class StockGeneratorTest {
    private final Generator generator = new StockGenerator();

    @ParameterizedTest
    @EnumSource(names = "RIGHT", mode = EnumSource.Mode.EXCLUDE)
    void aPublishedMistakeShowsWithinThirtyPonds(Variant mistake) {
        for (int seed = 0; seed < 20; seed++) {
            Random random = new Random(seed);
            int tried = 0;
            while (tried < 30 && !shows(mistake, generator.generate(4, random))) {
                tried++;
            }
            assertThat(tried).as("seed %d", seed).isLessThan(30);
        }
    }

    private static boolean shows(Variant mistake, String text) {
        return PlainPond.start(text, mistake).best()
                != PlainPond.start(text, Variant.RIGHT).best();
    }

    @Test
    void onlyTheJudgesSizeIsTestedAndSizesBeyondTheReadersAreRefused() {
        assertThat(List.of(generator.minSize(), generator.maxSize())).containsOnly(4);
        assertThatIllegalArgumentException().isThrownBy(() -> generator.generate(1, new Random(1)));
        assertThatIllegalArgumentException().isThrownBy(() -> generator.generate(11, new Random(1)));
        assertThat(shrink(generator.generate(5, new Random(1)))).isEmpty();
    }

    @Test
    void anyChainOfShrinkingEndsWithTheFishInOrderAndFacingUp() {
        Random random = new Random(2);
        for (int round = 0; round < 10; round++) {
            String text = generator.generate(4, random);
            for (List<String> simpler = shrink(text); !simpler.isEmpty(); simpler = shrink(text)) {
                text = simpler.get(random.nextInt(simpler.size()));
            }
            assertThat(text).isEqualTo("1 1 2 1 3 1 4 1\n5 1 6 1 7 1 8 1\n9 1 10 1 11 1 12 1\n13 1 14 1 15 1 16 1\n");
        }
    }

    private List<String> shrink(String text) {
        return generator.shrink(Input.of("pond.txt", text));
    }
}
