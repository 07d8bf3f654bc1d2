package dev.forkbound.core;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.forkbound.api.Instance;
import dev.forkbound.core.Result.Status;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.Arrays;
import java.util.Collections;
import java.util.Random;
import java.util.concurrent.atomic.AtomicBoolean;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class CheckpointTest {
    @TempDir
    Path folder;

    private Path file;
    private Search counting;

    @BeforeEach
    void nameTheFile() {
        file = folder.resolve("search.checkpoint");
        counting = Search.of(Instance.counting(new Tree(3, 6))).checkpoint(file, "tree");
    }

    /** Stops and resumes until the end, each time with other threads and an empty table. */
    private Result inPieces(Instance<?> instance, long seed) throws IOException {
        Files.deleteIfExists(file);
        Random random = new Random(seed);
        for (long nodes = 1; ; nodes += 1 + random.nextLong(2 * nodes)) {
            Result result = Eager.run(
                    Search.of(instance)
                            .deterministic(true)
                            .nodeLimit(nodes)
                            .checkpoint(file, "")
                            .threads(1 + random.nextInt(4))
                            .tableMegabytes(1),
                    seed);
            if (result.status() != Status.STOPPED) {
                return result;
            }
        }
    }

    @ParameterizedTest
    @EnumSource
    void resumedOptimumAndPathEqualBruteForce(RandomGraph.Shape shape) throws IOException {
        for (int seed = 0; seed < 5; seed++) {
            Instance<?> instance = new RandomGraph(shape, seed).instance();
            BruteForce<?> expected = new BruteForce<>(instance);

            Result result = inPieces(instance, seed);

            assertThat(result.answer()).as("seed %d", seed).isEqualTo(expected.best);
            assertThat(result.moves()).isEqualTo(expected.firstBestPath);
        }
    }

    @ParameterizedTest
    @EnumSource
    void resumedCountMeetsEachNodeOnce(RandomGraph.Shape shape) throws IOException {
        Instance<?> instance = Instance.counting(new RandomGraph(shape, 1));
        BruteForce<?> expected = new BruteForce<>(instance);

        Result result = inPieces(instance, 1);

        assertThat(result.answer()).hasValue(expected.solutions);
        assertThat(result.statistics().nodes()).isEqualTo(expected.nodes);
    }

    @Test
    void resumedDeepeningFindsTheFirstCheapestPath() throws IOException {
        for (int seed = 0; seed < 15; seed++) {
            RandomMaze maze = new RandomMaze(50, seed);

            Result result = inPieces(maze.instance(), seed);

            assertThat(result.answer()).as("seed %d", seed).isEqualTo(maze.cheapest());
            assertThat(result.moves()).isEqualTo(maze.firstCheapestPath());
        }
    }

    /** The files under checkpoints/ stand for what users have stored. Never rewrite them: add new ones beside them. */
    private Result resumeFixture(String name, Instance<?> instance) throws IOException {
        try (InputStream in = CheckpointTest.class.getResourceAsStream("/checkpoints/" + name + ".checkpoint")) {
            Files.copy(in, file, StandardCopyOption.REPLACE_EXISTING);
        }
        Result result =
                Search.of(instance).deterministic(true).checkpoint(file, name).run();
        long nodesNow = result.statistics().workerNodes().stream().reduce(0L, Long::sum);
        assertThat(nodesNow).isPositive().isLessThan(result.statistics().nodes());
        return result;
    }

    @Test
    void formatOneCheckpointsResume() throws IOException {
        Result counted = resumeFixture("format-1-counting", Instance.counting(new Tree(3, 6)));
        assertThat(counted.answer()).hasValue(729);
        assertThat(counted.statistics().nodes()).isEqualTo(1093);

        RandomMaze maze = new RandomMaze(200, 5, false);
        assertThat(resumeFixture("format-1-deepening", maze.instance()).moves())
                .isNotEmpty()
                .isEqualTo(maze.firstCheapestPath());

        Result settled = resumeFixture("format-1-settling", new Tree(3, 6).optimizing());
        assertThat(settled.answer()).hasValue(728);
        assertThat(settled.path()).isEqualTo(Collections.nCopies(6, "m2"));
    }

    @ParameterizedTest
    @EnumSource
    void searchBegunInOneModeCanEndDeterministically(RandomGraph.Shape shape) throws IOException {
        for (int seed = 0; seed < 8; seed++) {
            Files.deleteIfExists(file);
            Instance<?> instance = new RandomGraph(shape, seed).instance();
            Eager.run(
                    Search.of(instance)
                            .deterministic(true)
                            .nodeLimit(1L << seed)
                            .checkpoint(file, "")
                            .threads(4)
                            .tableMegabytes(1),
                    seed);
            Eager.run(
                    Search.of(instance)
                            .nodeLimit(1L << 2 * seed)
                            .checkpoint(file, "")
                            .threads(4)
                            .tableMegabytes(1),
                    seed);

            Result result = Eager.run(
                    Search.of(instance)
                            .deterministic(true)
                            .nodeLimit(Long.MAX_VALUE)
                            .checkpoint(file, "")
                            .threads(2)
                            .tableMegabytes(1),
                    seed);

            assertThat(result.moves()).as("seed %d", seed).isEqualTo(new BruteForce<>(instance).firstBestPath);
        }
    }

    @ParameterizedTest
    @EnumSource(names = {"AUTO", "BEST_FIRST"})
    void nodesThatDoNotFitAreRefusedWithTheRoomThatTheyNeed(Strategy strategy) throws IOException {
        TollField field = new TollField(250, 2);
        Search search =
                Search.of(field.instance()).strategy(strategy).threads(1).checkpoint(file, "");
        search.nodeLimit(200_000).run();

        assertRefused(Files.readAllBytes(file), search.memoryMegabytes(1), "need about");
        Result resumed = Eager.resume(
                        Searches.settingsOf(search.memoryMegabytes(1).nodeLimit(10)))
                .result();
        assertThat(resumed.strategy()).isEqualTo(Strategy.BEST_FIRST);
    }

    @Test
    void onlyAnotherNamedStrategyGivesUpSavedNodesAndItWarns() {
        Search search =
                Search.of(new TollField(30, 2).instance()).checkpoint(file, "").nodeLimit(100);
        search.run();

        assertThat(search.tableMegabytes(0).run().strategy()).isEqualTo(Strategy.BEST_FIRST);
        assertThat(search.strategy(Strategy.DEPTH_FIRST).run().warnings())
                .singleElement()
                .asString()
                .contains("starts again");
    }

    @Test
    void finishedCheckpointAnswersWithoutSearching() {
        counting.run();

        Result again = counting.nodeLimit(0).run();

        assertThat(again.status()).isEqualTo(Status.SOLVED);
        assertThat(again.answer()).hasValue(729);
        assertThat(folder.toFile().list()).containsExactly("search.checkpoint");
    }

    @Test
    void everyFlippedOrMissingByteIsRefusedAndLeftAlone() throws IOException {
        counting.threads(1).nodeLimit(3).run();
        byte[] whole = Files.readAllBytes(file);

        for (int at = 0; at < whole.length; at++) {
            byte[] flipped = whole.clone();
            flipped[at] ^= 0x10;
            assertRefused(flipped, counting, "damaged");
            assertRefused(Arrays.copyOf(whole, at), counting, at == 0 ? "empty" : "damaged");
        }
    }

    @Test
    void checkpointOfAnotherSearchIsRefusedAndLeftAlone() throws IOException {
        counting.nodeLimit(10).run();
        byte[] saved = Files.readAllBytes(file);

        assertRefused(saved, counting.checkpoint(file, "bush"), "its identity is tree, and here it is bush");
        assertRefused(saved, counting.pruning(false), "pruning");
        assertRefused(saved, Search.of(new Tree(3, 6).optimizing()).checkpoint(file, "tree"), "kind");
    }

    private void assertRefused(byte[] contents, Search search, String cause) throws IOException {
        Files.write(file, contents);
        assertThatThrownBy(search::run).isInstanceOf(UncheckedIOException.class).hasMessageContaining(cause);
        assertThat(file).hasBinaryContent(contents);
    }

    @Test
    void unwritablePathIsReportedBeforeAnySearching() {
        AtomicBoolean searched = new AtomicBoolean();
        Search search = Search.of(Instance.counting(new Tree(2, 2, node -> searched.set(true))))
                .checkpoint(folder.resolve("missing/search.checkpoint"), "tree");

        assertThatThrownBy(search::run).hasMessageContainingAll("cannot write checkpoint", "no such file or folder");
        assertThat(searched).isFalse();
    }

    @Test
    void failedWriteKeepsTheAnswerAndThePreviousCheckpoint() throws IOException {
        Path disk = Files.createDirectory(folder.resolve("disk"));
        Path unplugged = folder.resolve("unplugged");
        Tree unplugging = new Tree(3, 6, node -> disk.toFile().renameTo(unplugged.toFile()));
        counting.checkpoint(disk.resolve("saved"), "tree").nodeLimit(100).run();

        Result result = Search.of(Instance.counting(unplugging))
                .checkpoint(disk.resolve("saved"), "tree")
                .run();

        assertThat(result.answer()).hasValue(729);
        assertThat(result.warnings()).singleElement().asString().contains("cannot write checkpoint");
        Search resumed = counting.checkpoint(unplugged.resolve("saved"), "tree");
        assertThat(resumed.nodeLimit(0).run().statistics().nodes()).isEqualTo(100);
        assertThat(resumed.run().answer()).hasValue(729);
    }

    @Test
    void saveKeepsTheFilesPermissions() throws IOException {
        assumeTrue(folder.getFileSystem().supportedFileAttributeViews().contains("posix"));
        counting.nodeLimit(10).run();
        Files.setPosixFilePermissions(file, PosixFilePermissions.fromString("rw-rw-r--"));

        counting.run();

        assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(file)))
                .isEqualTo("rw-rw-r--");
    }
}
