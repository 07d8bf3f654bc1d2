package dev.forkbound.core;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.google.common.io.Resources;
import dev.forkbound.api.StateSpace;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/**
 * Resumes a stored checkpoint for each way in which format 3 differs from format 2. The files stand for what users have: never
 * rewrite them, nor change the rules of the problems that they were written for.
 */
class FormatThreeTest {
    @TempDir
    Path folder;

    private Result resume(String name, Search search) throws IOException {
        byte[] stored = Resources.toByteArray(Resources.getResource("checkpoints/format-3-" + name + ".checkpoint"));

        Result result = search.checkpoint(Files.write(folder.resolve("saved"), stored), "fixture")
                .threads(1)
                .run();

        assertThat(result.statistics().workerNodes().get(0))
                .isLessThan(result.statistics().nodes());
        return result;
    }

    static Search stairs() {
        return Search.of(StateSpace.from(0)
                .goalState(30)
                .moves((at, next) -> {
                    for (int step = 1; step <= 2 && at + step <= 30; step++) {
                        next.to(at + step);
                    }
                })
                .count());
    }

    /** The only way to the goal overflows at its second move, and a long dead end is searched after that. */
    static Search overflowing() {
        return Search.of(StateSpace.from(0)
                .goalState(-1)
                .moves((at, next) -> {
                    next.to(-1, at == 1 ? Long.MAX_VALUE - 1 : Long.MAX_VALUE);
                    next.to(Math.min(100, at + 1), 5);
                })
                .cheapest());
    }

    @ParameterizedTest
    @CsvSource({"best-first, AUTO", "deepening, DEPTH_FIRST"})
    void cheapestPathResumes(String name, Strategy strategy) throws IOException {
        TollField field = new TollField(12, 1000);

        assertThat(resume(name, Search.of(field.instance()).strategy(strategy)).answer())
                .hasValue(field.cheapest());
    }

    @Test
    void countGoesOnFromWhatItHasReported() throws IOException {
        assertThat(resume("unreported", stairs().solutionLimit(1000)).answer()).hasValue(3000);
    }

    @Test
    void overflowOfAnEarlierRunIsRemembered() {
        assertThatThrownBy(() -> resume("overflowed", overflowing())).hasMessageContaining("overflows");
    }

    /** Release 1.2.0 took a town that was reached by bus for another than the goal. */
    record Town(int id, String cameBy) {
        @Override
        public boolean equals(Object other) {
            return other instanceof Town town && town.id == id;
        }

        @Override
        public int hashCode() {
            return id;
        }
    }

    static StateSpace<Town> towns() {
        return StateSpace.from(new Town(0, "")).goalState(new Town(3, "")).moves((town, next) -> {
            if (town.id < 3) {
                next.to(new Town(town.id + 1, "bus"));
                next.to(new Town(3, ""), 10);
            }
        });
    }

    @Test
    void answerThatRestedOnTheOldComparisonIsSoughtAgain() throws IOException {
        Result cheapest = resume("towns-cheapest", Search.of(towns().cheapest()));
        Result count = resume("towns-count", Search.of(towns().count()));

        assertThat(cheapest.answer()).hasValue(3);
        assertThat(cheapest.warnings()).singleElement().asString().contains("starts again from its best solution");
        assertThat(count.answer()).hasValue(4);
        assertThat(Search.of(towns().count())
                        .checkpoint(folder.resolve("saved"), "fixture")
                        .run()
                        .warnings())
                .noneMatch(warning -> warning.contains("starts again"));
    }
}
