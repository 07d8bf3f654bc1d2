package dev.forkbound.core;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.io.Resources;
import dev.forkbound.api.StateSpace;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.UnaryOperator;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * Resumes a stored checkpoint for each way in which format 4 differs from format 3. The files stand for what users have: never
 * rewrite them, nor change the rules of the problems that they were written for.
 */
class FormatFourTest {
    private static final int TOP = 90;

    @TempDir
    Path folder;

    /** Steps of one stair or two. A step of one gains 2, and a step of two gains 3. */
    static final StateSpace<Integer> STAIRS = StateSpace.from(0).goalState(TOP).moves((at, next) -> {
        for (int step = 2; step >= 1; step--) {
            if (at + step <= TOP) {
                next.to(at + step, step + 1);
            }
        }
    });

    /** A ring of 200 places, with moves to the next and to the seventh on either side. */
    static final StateSpace<Integer> RING = StateSpace.from(0).goalState(100).moves((at, next) -> {
        for (int step : new int[] {1, 7, 193, 199}) {
            next.to((at + step) % 200);
        }
    });

    private UnaryOperator<Search> stored(String name) throws IOException {
        byte[] bytes = Resources.toByteArray(Resources.getResource("checkpoints/format-4-" + name + ".checkpoint"));
        Path file = Files.write(folder.resolve("saved"), bytes);
        return search -> search.checkpoint(file, "fixture");
    }

    private Result resume(String name, Search search) throws IOException {
        Result result = stored(name).apply(search).run();
        assertThat(result.statistics().workerNodes().get(0))
                .isLessThan(result.statistics().nodes());
        return result;
    }

    @ParameterizedTest
    @ValueSource(strings = {"count-first-pass", "count-second-pass"})
    void countResumesInEitherPass(String name) throws IOException {
        // Fibonacci number 91.
        assertThat(resume(name, Search.of(STAIRS.count())).answer()).hasValue(4_660_046_610_375_530_309L);
    }

    @ParameterizedTest
    @ValueSource(strings = {"best-first-pass", "best-second-pass"})
    void bestTotalResumesInEitherPass(String name) throws IOException {
        assertThat(resume(name, Search.of(STAIRS.best())).answer()).hasValue(2 * TOP);
    }

    @Test
    void searchFromBothEndsResumes() throws IOException {
        assertThat(resume("both-ends", Search.of(RING.reversible().cheapest())).answer())
                .hasValue(16);
    }

    @Test
    void wholeGraphsResume() throws IOException {
        assertThat(Solve.explore(RING, stored("explore")).costs()).hasSize(200).containsEntry(100, 16L);
        // Either way round, 14 long moves and 2 short ones in any order.
        assertThat(Solve.allCheapest(RING, stored("all-cheapest")).orElseThrow().count())
                .isEqualTo(2 * 120);
    }
}
