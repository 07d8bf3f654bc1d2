package dev.forkbound.core.internal.spi.profile;

import static org.assertj.core.api.Assertions.assertThat;

import dev.forkbound.core.internal.spi.profile.TreeSample.Piece;
import dev.forkbound.core.internal.spi.work.MovePath;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.IntUnaryOperator;
import org.junit.jupiter.api.Test;

/** Every node of these trees costs one nanosecond, so work is their size and span their number of levels. */
class ScheduleTest {
    private static List<MovePath> walk(IntUnaryOperator childrenAtDepth) {
        List<MovePath> nodes = new ArrayList<>();
        walk(MovePath.START, childrenAtDepth, nodes);
        return nodes;
    }

    private static void walk(MovePath node, IntUnaryOperator childrenAtDepth, List<MovePath> nodes) {
        nodes.add(node);
        for (int move = 0, moves = childrenAtDepth.applyAsInt(node.length()); move < moves; move++) {
            walk(node.then(move, move), childrenAtDepth, nodes);
        }
    }

    private static List<MovePath> randomWalk(Random random) {
        return walk(depth -> depth < 2 ? 2 : depth < 14 ? random.nextInt(4) : 0);
    }

    private static long levels(List<MovePath> nodes) {
        return nodes.stream().mapToInt(MovePath::length).max().orElseThrow() + 1;
    }

    private static TreeSample sample(TreeSample sample, List<MovePath> nodes, int burst) {
        for (int at = 0; at < nodes.size(); at += burst) {
            int visited = Math.min(burst, nodes.size() - at);
            sample.add(visited, visited, at + burst < nodes.size() ? nodes.get(at + burst) : MovePath.START);
        }
        return sample;
    }

    private static Schedule schedule(List<MovePath> nodes, int burst, int mostPieces) {
        return new Schedule(sample(new TreeSample(mostPieces), nodes, burst).pieces(), 0);
    }

    @Test
    void sampleOfEveryNodeGivesTheTrueWorkAndSpan() {
        for (int seed = 0; seed < 200; seed++) {
            List<MovePath> nodes = randomWalk(new Random(seed));
            Schedule schedule = schedule(nodes, 1, Integer.MAX_VALUE);

            assertThat(schedule.nanosOn(1)).isEqualTo(nodes.size());
            assertThat(schedule.nanosOn(Integer.MAX_VALUE)).isEqualTo(levels(nodes));
        }
    }

    @Test
    void coarseSampleKeepsTheWorkAndAddsAtMostOnePieceToTheSpan() {
        for (int seed = 0; seed < 300; seed++) {
            Random random = new Random(seed);
            List<MovePath> nodes = randomWalk(random);
            int mostPieces = 2 << random.nextInt(8);
            List<Piece> pieces = sample(new TreeSample(mostPieces), nodes, 1 + random.nextInt(20))
                    .pieces();
            long longest = pieces.stream().mapToLong(Piece::nanos).max().orElseThrow();
            Schedule schedule = new Schedule(pieces, 0);

            assertThat(pieces).hasSizeLessThan(mostPieces);
            assertThat(schedule.nanosOn(1)).isEqualTo(nodes.size());
            assertThat(schedule.nanosOn(Integer.MAX_VALUE)).isBetween(levels(nodes), levels(nodes) + longest);
        }
    }

    @Test
    void everyScheduleLiesWithinGrahamsBounds() {
        for (int seed = 0; seed < 200; seed++) {
            Random random = new Random(seed);
            Schedule schedule = schedule(randomWalk(random), 1 + random.nextInt(9), 256);
            int cores = 1 + random.nextInt(64);
            long even = (schedule.nanosOn(1) + cores - 1) / cores;

            assertThat(schedule.nanosOn(cores))
                    .isBetween(
                            Math.max(even, schedule.nanosOn(Integer.MAX_VALUE)),
                            even + schedule.nanosOn(Integer.MAX_VALUE));
        }
    }

    @Test
    void chainGainsNothingHoweverItIsCut() {
        List<MovePath> chain = walk(depth -> depth < 499 ? 1 : 0);

        for (int burst : new int[] {1, 2, 7, 100}) {
            assertThat(schedule(chain, burst, 16).nanosOn(1024)).isEqualTo(500);
        }
    }

    @Test
    void chainAboveABushyTreeObeysAmdahlsLaw() {
        List<MovePath> nodes = walk(depth -> depth < 511 ? 1 : depth < 511 + 10 ? 2 : 0);

        assertThat(schedule(nodes, 3, 4096).nanosOn(4)).isBetween(511L + 2047 / 4, 511L + 2047 / 4 + 30);
    }

    @Test
    void passesFollowOneAnother() {
        TreeSample sample = new TreeSample(Integer.MAX_VALUE);
        sample(sample, walk(depth -> depth < 3 ? 2 : 0), 1);
        sample(sample, walk(depth -> depth < 5 ? 2 : 0), 1);

        assertThat(new Schedule(sample.pieces(), 0).nanosOn(Integer.MAX_VALUE)).isEqualTo(4 + 6);
    }

    @Test
    void roundsFollowOneAnotherAndEachIsNoWiderThanItsParts() {
        // A second of single steps, and eight seconds of rounds in eight parts.
        Projection projection =
                Projection.of(new TreeSample(2), Map.of(1, 1_000_000_000L, 8, 8_000_000_000L), List.of(3));

        assertThat(projection.workSeconds()).isEqualTo(9);
        assertThat(projection.spanSeconds()).isEqualTo(2);
        assertThat(projection.speedups())
                .containsEntry(2, 9.0 / 5)
                .containsEntry(3, 9.0 / 4)
                .containsEntry(1024, 9.0 / 2);
    }

    @Test
    void longWalkThatHeedsTheGrainStaysBoundedAndEven() {
        TreeSample sample = new TreeSample(64);
        long tenMinutes = 600_000_000_000L;
        int move = 0;
        for (long spent = 0, piece; spent < tenMinutes; spent += piece) {
            piece = Math.max(40_000, sample.grain());
            sample.add(piece / 10, piece, MovePath.START.then(move, move++));
        }

        assertThat(sample.pieces()).hasSizeBetween(32, 63).allMatch(piece -> piece.nanos() < tenMinutes / 30);
    }
}
