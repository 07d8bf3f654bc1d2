package dev.forkbound.core.internal.spi.profile;

import static org.assertj.core.api.Assertions.assertThat;

import dev.forkbound.core.internal.spi.work.MovePath;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.IntUnaryOperator;
import org.junit.jupiter.api.Test;

/** Every node of these trees costs one nanosecond, so work is their size and span their number of levels. */
class ProjectionTest {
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

    private static CriticalPath sample(CriticalPath sample, List<MovePath> nodes, int burst) {
        for (int at = 0; at < nodes.size(); at += burst) {
            int visited = Math.min(burst, nodes.size() - at);
            sample.add(visited, visited, at + burst < nodes.size() ? nodes.get(at + burst) : MovePath.START);
        }
        return sample;
    }

    private static CriticalPath measure(List<MovePath> nodes, int burst) {
        return sample(new CriticalPath(0), nodes, burst);
    }

    @Test
    void cutAtEveryNodeGivesTheTrueWorkAndSpan() {
        for (int seed = 0; seed < 200; seed++) {
            List<MovePath> nodes = randomWalk(new Random(seed));
            CriticalPath tree = measure(nodes, 1);

            assertThat(tree.workNanos).isEqualTo(nodes.size());
            assertThat(tree.spanNanos).isEqualTo(levels(nodes));
        }
    }

    @Test
    void longerPiecesKeepTheWorkAndAddAtMostOneBurstToTheSpan() {
        for (int seed = 0; seed < 300; seed++) {
            Random random = new Random(seed);
            List<MovePath> nodes = randomWalk(random);
            int burst = 1 + random.nextInt(20);
            CriticalPath tree = measure(nodes, burst);

            assertThat(tree.workNanos).isEqualTo(nodes.size());
            assertThat(tree.spanNanos).isBetween(levels(nodes), levels(nodes) + burst);
        }
    }

    @Test
    void chainGainsNothingHoweverItIsCut() {
        List<MovePath> chain = walk(depth -> depth < 499 ? 1 : 0);

        for (int burst : new int[] {1, 2, 7, 100}) {
            assertThat(Projection.of(measure(chain, burst), Map.of()).speedup(1024))
                    .isEqualTo(1);
        }
    }

    @Test
    void chainAboveABushyTreeObeysAmdahlsLaw() {
        List<MovePath> nodes = walk(depth -> depth < 511 ? 1 : depth < 511 + 10 ? 2 : 0);

        assertThat(nodes.size() / Projection.of(measure(nodes, 3), Map.of()).speedup(4))
                .isBetween(511 + 2047 / 4.0, 511 + 2047 / 4.0 + 30);
    }

    @Test
    void passesFollowOneAnother() {
        CriticalPath tree = measure(walk(depth -> depth < 3 ? 2 : 0), 1);
        sample(tree, walk(depth -> depth < 5 ? 2 : 0), 1);

        assertThat(tree.spanNanos).isEqualTo(4 + 6);
    }

    @Test
    void roundsFollowOneAnotherAndEachIsNoWiderThanItsParts() {
        // A second of single steps, and eight seconds of rounds in eight parts.
        Projection projection = Projection.of(new CriticalPath(0), Map.of(1, 1_000_000_000L, 8, 8_000_000_000L));

        assertThat(projection.workSeconds()).isEqualTo(9);
        assertThat(projection.spanSeconds()).isEqualTo(2);
        assertThat(List.of(2, 3, 1024)).map(projection::speedup).containsExactly(9.0 / 5, 9.0 / 4, 9.0 / 2);
    }
}
