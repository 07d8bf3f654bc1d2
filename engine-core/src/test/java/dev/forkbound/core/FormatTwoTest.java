package dev.forkbound.core;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.io.Resources;
import com.google.common.math.BigIntegerMath;
import dev.forkbound.api.Evaluator;
import dev.forkbound.api.Instance;
import dev.forkbound.api.Key;
import dev.forkbound.api.Moves;
import dev.forkbound.api.SearchProblem;
import dev.forkbound.api.Sense;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/**
 * Resumes a stored checkpoint with each section of format 2. The files stand for what users have: never rewrite them, nor
 * change the rules of the problems that they were written for.
 */
class FormatTwoTest {
    @TempDir
    Path folder;

    /** Paths that go right or down from corner to corner of a square. A state is 256 times its row, plus its column. */
    record Lattice(int side) implements SearchProblem<Integer> {
        @Override
        public Integer start() {
            return 0;
        }

        @Override
        public void moves(Integer at, Moves out) {
            if (at % 256 < side) {
                out.add(1);
            }
            if (at / 256 < side) {
                out.add(256);
            }
        }

        @Override
        public Integer apply(Integer at, int step, Integer spare) {
            return at + step;
        }

        @Override
        public boolean isSolution(Integer at) {
            return at == 257 * side;
        }

        @Override
        public void key(Integer at, Key out) {
            out.add(at);
        }
    }

    /** Free steps along a line from 0 to the exit at 10. Staying put comes first, so no path is the first. */
    record FreeLine() implements SearchProblem<Integer>, Evaluator<Integer> {
        @Override
        public Integer start() {
            return 0;
        }

        @Override
        public void moves(Integer at, Moves out) {
            out.add(0);
            out.add(1);
        }

        @Override
        public Integer apply(Integer at, int step, Integer spare) {
            return Math.min(10, at + step);
        }

        @Override
        public boolean isSolution(Integer at) {
            return at == 10;
        }

        @Override
        public void key(Integer at, Key out) {
            out.add(at);
        }

        @Override
        public long value(Integer at) {
            return 0;
        }

        @Override
        public Sense sense() {
            return Sense.MINIMIZE;
        }
    }

    private Result resume(String name, String section, Search search) throws IOException {
        byte[] stored = Resources.toByteArray(Resources.getResource("checkpoints/format-2-" + name + ".checkpoint"));
        assertThat(new String(stored, ISO_8859_1)).contains("\0\0\0" + (char) section.length() + section);

        Result result = search.checkpoint(Files.write(folder.resolve("saved"), stored), "fixture")
                .threads(1)
                .run();

        long nodesNow = result.statistics().workerNodes().get(0);
        assertThat(nodesNow).isPositive().isLessThan(result.statistics().nodes());
        assertThat(result.status()).isEqualTo(Result.Status.SOLVED);
        return result;
    }

    @ParameterizedTest
    @CsvSource({"best-first, AUTO", "deepening, DEPTH_FIRST"})
    void cheapestPathResumes(String section, Strategy strategy) throws IOException {
        TollField field = new TollField(12, 1000);

        Result result = resume(section, section, Search.of(field.instance()).strategy(strategy));

        assertThat(result.answer()).hasValue(field.cheapest());
    }

    @ParameterizedTest
    @CsvSource({"beam, beam, BEAM", "portfolio, beam, AUTO", "settling, pass, DEPTH_FIRST"})
    void bestValueResumes(String name, String section, Strategy strategy) throws IOException {
        Search search = Search.of(new Tree(3, 6).optimizing()).strategy(strategy);

        Result result = resume(name, section, search.deterministic(true));

        assertThat(result.answer()).hasValue(728);
        assertThat(result.path()).isEqualTo(Collections.nCopies(6, "m2"));
    }

    @Test
    void pathThroughFreeCyclesResumes() throws IOException {
        Search search =
                Search.of(Instance.cheapest(new FreeLine(), new FreeLine())).deterministic(true);

        Result result = resume("fewest-moves", "fewest-moves", search);

        assertThat(result.moves()).isEqualTo(Collections.nCopies(10, 1));
    }

    @Test
    void countPast64BitsResumes() throws IOException {
        Result result = resume("count", "count", Search.of(Instance.countingByKey(new Lattice(50))));

        assertThat(result.count()).isEqualTo(BigIntegerMath.binomial(100, 50));
    }

    @Test
    void countInPartsResumes() throws IOException {
        Result result = resume("count-in-parts", "count", Search.of(Instance.countingByKey(new Tree(3, 8))));

        assertThat(result.answer()).hasValue(6561);
    }

    @Test
    void rangeOfSiblingsResumes() throws IOException {
        Result result = resume("range", "pass", Search.of(Instance.counting(new Tree(100, 2))));

        assertThat(result.answer()).hasValue(10_000);
        assertThat(result.statistics().nodes()).isEqualTo(10_101);
    }
}
