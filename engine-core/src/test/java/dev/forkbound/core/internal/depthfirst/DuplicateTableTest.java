package dev.forkbound.core.internal.depthfirst;

import static org.assertj.core.api.Assertions.assertThat;

import dev.forkbound.core.internal.space.KeyBuffer;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.LongAdder;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class DuplicateTableTest {
    private final DuplicateTable table = DuplicateTable.ofMegabytes(16, false, () -> false);

    private static KeyBuffer key(long... words) {
        KeyBuffer key = new KeyBuffer();
        for (long word : words) {
            key.add(word);
        }
        return key;
    }

    @Test
    void entryCutsOnlyWhatIsNoShallowerAndNoBetter() {
        for (int depth = 4; depth <= 6; depth++) {
            for (long score = 9; score <= 11; score++) {
                table.clear();
                assertThat(table.isDuplicate(key(7), 5, 10)).isFalse();

                assertThat(table.isDuplicate(key(7), depth, score)).isEqualTo(depth >= 5 && score <= 10);
            }
        }
    }

    @Test
    void visitsOfWhichNoneCoversAnotherAllCutTheirRepeats() {
        List<Integer> depths = new ArrayList<>(IntStream.range(0, 50).boxed().toList());
        Collections.shuffle(depths, new Random(1));

        assertThat(depths).noneMatch(depth -> table.isDuplicate(key(7), depth, depth));
        assertThat(depths).allMatch(depth -> table.isDuplicate(key(7), depth, depth));
        assertThat(table.isDuplicate(key(7), 20, 21)).isFalse();
    }

    @Test
    void entryOfAnEarlierIterationCutsOnlyLongerPaths() {
        table.isDuplicate(key(7), 5, 10);
        table.age();

        assertThat(table.isDuplicate(key(7), 6, 10)).isTrue();
        assertThat(table.isDuplicate(key(7), 5, 9)).isFalse();
        assertThat(table.isDuplicate(key(7), 5, 9)).isTrue();
        assertThat(table.isDuplicate(key(7), 5, 10)).isFalse();
        assertThat(table.isDuplicate(key(7), 5, 10)).isTrue();
    }

    @Test
    void keysOfZerosDifferByTheirLength() {
        for (int length = 1; length <= 40; length++) {
            assertThat(table.isDuplicate(key(new long[length]), 0, 0)).isFalse();
        }
    }

    @Test
    void longKeysThatDifferInTwoBitsHaveDifferentFingerprints() {
        int bits = 6 * Long.SIZE;
        Set<List<Long>> fingerprints = new HashSet<>();
        for (int first = 0; first < bits; first++) {
            for (int second = 0; second < first; second++) {
                long[] words = new long[6];
                words[first / Long.SIZE] |= 1L << first;
                words[second / Long.SIZE] |= 1L << second;
                fingerprints.add(List.of(key(words).low(), key(words).high()));
            }
        }
        assertThat(fingerprints).hasSize(bits * (bits - 1) / 2);
    }

    @Test
    void growingKeepsTheEntriesAndTheirAge() {
        table.isDuplicate(key(-1), 0, 0);
        table.age();
        int keys = 100_000;
        for (int i = 0; i < keys; i++) {
            assertThat(table.isDuplicate(key(i), 1, 0)).isFalse();
        }

        int remembered = 0;
        for (int i = 0; i < keys; i++) {
            remembered += table.isDuplicate(key(i), 1, 0) ? 1 : 0;
        }
        assertThat(remembered).isGreaterThan(keys * 9 / 10);
        assertThat(table.isDuplicate(key(-1), 1, 0)).isTrue();
        assertThat(table.isDuplicate(key(-1), 0, 0)).isFalse();
    }

    @Test
    void nextSearchSeesNothingOfTheLastOne() {
        for (int search = 0; search < 3; search++) {
            try (DuplicateTable next = DuplicateTable.ofMegabytes(16, false, () -> false)) {
                for (int i = 0; i < 50_000; i++) {
                    assertThat(next.isDuplicate(key(i), 1, 0)).isFalse();
                }
                next.passOn();
            }
        }
    }

    @Test
    void entryStaysVoidWhenTheEpochsWrapAround() {
        DuplicateTable tiny = new DuplicateTable(1, false, () -> false);
        tiny.isDuplicate(key(7), 0, 0);
        for (int i = 0; i < (1 << 20) - 1; i++) {
            tiny.clear();
        }

        assertThat(tiny.isDuplicate(key(7), 1, 0)).isFalse();
        assertThat(tiny.isDuplicate(key(7), 1, 0)).isTrue();
    }

    /** A private key read with the score of a shared one, or half of each key, would show as a false hit. */
    @Test
    void tinyTableUnderManyThreadsGivesNoFalseHit() {
        DuplicateTable tiny = new DuplicateTable(1, false, () -> false);
        LongAdder trueHits = new LongAdder();
        LongAdder falseHits = new LongAdder();
        List<CompletableFuture<Void>> threads = new ArrayList<>();
        for (int thread = 0; thread < 8; thread++) {
            long owner = thread;
            threads.add(CompletableFuture.runAsync(
                    () -> hammer(tiny, owner, trueHits, falseHits), task -> new Thread(task).start()));
        }
        threads.forEach(CompletableFuture::join);

        assertThat(falseHits.sum()).isZero();
        assertThat(trueHits.sum()).isPositive();
    }

    private static void hammer(DuplicateTable tiny, long owner, LongAdder trueHits, LongAdder falseHits) {
        Random random = new Random(owner);
        KeyBuffer key = new KeyBuffer();
        for (long time = 0; time < 1_000_000; time++) {
            // Half the visits store a shared key with a score that nothing can beat.
            key.clear().add(random.nextInt(8));
            key.add(8 + random.nextInt(2));
            trueHits.add(tiny.isDuplicate(key, 0, Long.MAX_VALUE) ? 1 : 0);
            // The rest use a key that only this thread writes, each time with a higher score than before.
            key.clear().add(owner);
            key.add(random.nextInt(2));
            falseHits.add(tiny.isDuplicate(key, 0, time) ? 1 : 0);
        }
    }

    @Test
    void tableDoesNotGrowOnceTheSearchIsToStop() {
        DuplicateTable stopped = DuplicateTable.ofMegabytes(16, false, () -> true);
        long before = stopped.bytes();
        for (int i = 0; i < 100_000; i++) {
            KeyBuffer key = new KeyBuffer();
            key.add(i);
            stopped.isDuplicate(key, 1, 0);
            table.isDuplicate(key, 1, 0);
        }

        assertThat(stopped.bytes()).isEqualTo(before).isLessThan(table.bytes());
    }

    @Test
    void resourceIsNotTakenForAPlainWord() {
        KeyBuffer plain = new KeyBuffer();
        KeyBuffer resource = new KeyBuffer();
        plain.add(5);
        resource.lessIsBetter(5);

        assertThat(List.of(plain, resource, resource))
                .extracting(key -> table.isDuplicate(key, 1, 0))
                .containsExactly(false, false, true);
    }
}
