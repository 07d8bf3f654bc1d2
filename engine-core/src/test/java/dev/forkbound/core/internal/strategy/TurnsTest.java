package dev.forkbound.core.internal.strategy;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Random;
import org.assertj.core.data.Offset;
import org.junit.jupiter.api.Test;

class TurnsTest {
    @Test
    void timeIsDividedByWeightWhateverTheLengthsOfTurns() {
        Random random = new Random(1);
        Map<String, Double> weights = new LinkedHashMap<>(Map.of("a", 1.0, "b", 0.25, "c", 1.0 / 32));
        Turns<String> turns = new Turns<>();

        long all = 0;
        for (int turn = 0; turn < 5000; turn++) {
            long nanos = 1 + random.nextInt(1_000_000);
            turns.record(turns.next(weights.keySet()), nanos, weights);
            all += nanos;
        }

        for (String member : weights.keySet()) {
            assertThat((double) turns.spent(member))
                    .isCloseTo(all * weights.get(member) / (1.25 + 1.0 / 32), Offset.offset(3e6));
        }
    }
}
