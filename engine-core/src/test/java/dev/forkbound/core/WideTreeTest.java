package dev.forkbound.core;

import static org.assertj.core.api.Assertions.assertThat;

import dev.forkbound.api.Instance;
import java.nio.file.Path;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Nodes with so many moves that those left over are kept as ranges. */
class WideTreeTest {
    private static final Tree TREE = new Tree(150, 2);

    /** The best value has many ties, of which the first is far along the list. */
    private static final Instance<Tree.Node> TIED =
            Instance.optimizing(TREE, node -> node.number() < 15_000 ? 0 : node.number() % 997);

    @TempDir
    Path folder;

    private Result inPieces(Search search, Random random) {
        Result result;
        do {
            result = search.threads(1 + random.nextInt(3))
                    .nodeLimit(1 + random.nextInt(4000))
                    .checkpoint(folder.resolve("saved"), "")
                    .run();
        } while (result.status() == Result.Status.STOPPED);
        return result;
    }

    @Test
    void resumedCountMeetsEachNodeOnce() {
        Result result = inPieces(Search.of(Instance.counting(TREE)), new Random(1));

        assertThat(result.answer()).hasValue(150 * 150);
        assertThat(result.statistics().nodes()).isEqualTo(1 + 150 + 150 * 150);
    }

    @ParameterizedTest
    @EnumSource(names = {"AUTO", "DEPTH_FIRST", "BEST_FIRST", "BEAM"})
    void everyStrategyFindsTheFirstBestPath(Strategy strategy) {
        Result result = inPieces(Search.of(TIED).strategy(strategy).deterministic(true), new Random(2));

        assertThat(result.moves()).isEqualTo(new BruteForce<>(TIED).firstBestPath);
    }

    @Test
    void checkpointOfAMillionUntriedMovesIsSmall() {
        Search.of(Instance.counting(new Tree(1_000_000, 1)))
                .threads(1)
                .nodeLimit(10)
                .checkpoint(folder.resolve("saved"), "")
                .run();

        assertThat(folder.resolve("saved").toFile().length()).isLessThan(1000);
    }
}
