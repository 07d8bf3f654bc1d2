package dev.forkbound.distribution;

import static org.assertj.core.api.Assertions.assertThat;

import dev.forkbound.distribution.Launch.Ending;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class LocalWorkersIT {
    private static Site site;

    @BeforeAll
    static void unpack(@TempDir Path folder) throws IOException {
        site = new Site(folder);
    }

    @AfterAll
    static void endAll() {
        site.close();
    }

    @Test
    void ordinaryRunPrintsOnlyItsResultAndLeavesNothingBehind(@TempDir Path folder) throws IOException {
        List<Path> before = Site.list(site.home);
        Gate gate = new Gate(folder);
        Launch solve = site.start(gate.solve(), "--local-workers", 2, "--threads", 2, "--json");
        List<ProcessHandle> workers = handles(gate.awaitSearchers(solve, 2));
        List<List<String>> options = workers.stream()
                .map(worker -> List.of(worker.info().arguments().orElseThrow()))
                .toList();
        gate.open();

        Ending ending = solve.await();

        assertThat(options).allMatch(words -> words.stream().anyMatch(word -> word.contains("=dontinline,")));
        assertThat(ending.err()).isEmpty();
        assertThat(ending.exit()).isZero();
        assertThat(ending.out())
                .contains("\"answer\":" + Gate.COUNT.strip())
                .containsPattern("\"threads\":4,\"workerNodes\":\\[[1-9]\\d*,[1-9]\\d*]");
        assertThat(workers).noneMatch(ProcessHandle::isAlive);
        assertThat(site.temporary).isEmptyDirectory();
        assertThat(Site.list(site.home)).isEqualTo(before);
    }

    @Test
    void searchThatKeepsItsNodesStartsNoWorkerAndSaysWhy() throws IOException {
        Path shark = Launch.CHECKOUT.resolve("samples/shark.txt");

        Ending ending = site.start(
                        "solve", "shark", shark, "--strategy", "best-first", "--local-workers", 2, "-t", 3, "--json")
                .await();

        assertThat(ending.exit()).isZero();
        assertThat(ending.err()).contains("no worker was used", "best-first");
        assertThat(ending.out()).contains("\"threads\":3,");
        assertThat(site.temporary).isEmptyDirectory();
    }

    @Test
    void runThatLosesEveryWorkerStopsAndItsCheckpointResumes(@TempDir Path folder) throws IOException {
        Gate gate = new Gate(folder);
        List<Object> saved = List.of(gate.solve(), "--checkpoint", "lost.checkpoint");
        Launch solve = site.start(saved, "--local-workers", 2, "--cluster-wait", "1h");
        handles(gate.awaitSearchers(solve, 2)).forEach(ProcessHandle::destroyForcibly);

        Ending ending = solve.await();

        assertThat(ending.exit()).isEqualTo(1);
        assertThat(ending.err()).contains("lost the worker", "stopped with no worker", "partial count", "saved to");
        gate.open();
        assertThat(site.start(saved).await().out()).isEqualTo(Gate.COUNT);
    }

    @Test
    void workersEndAndTidyUpWhenTheCoordinatorIsKilled(@TempDir Path folder) throws IOException {
        try (Site own = new Site(folder)) {
            Path twenty = Files.writeString(folder.resolve("queens.txt"), "20");
            Path checkpoint = folder.resolve("checkpoint");
            Path queens = Launch.CHECKOUT.resolve("examples/queens/target/queens.jar");
            Launch solve = own.start(
                    "solve",
                    "queens",
                    twenty,
                    "--plugins",
                    queens,
                    "--local-workers",
                    1,
                    "--checkpoint",
                    checkpoint,
                    "--checkpoint-every",
                    "100ms");
            // A checkpoint grows once it holds more than the root.
            solve.runsUntil(() -> checkpoint.toFile().length() > 1000);
            ProcessHandle worker = solve.process().children().findFirst().orElseThrow();

            try {
                solve.signal("KILL");
                // An orphan that nobody reaps counts as alive, but has no command any more.
                Launch.until(() -> worker.info().command().isEmpty(), () -> "the worker lives on");
            } finally {
                worker.destroyForcibly();
            }

            assertThat(own.temporary).isEmptyDirectory();
            Ending resumed = own.start(
                            "solve",
                            "queens",
                            twenty,
                            "--plugins",
                            queens,
                            "--checkpoint",
                            checkpoint,
                            "--node-limit",
                            0)
                    .await();
            assertThat(resumed.err()).containsPattern("stopped by a limit after [1-9]");
        }
    }

    private static List<ProcessHandle> handles(List<Long> pids) {
        return pids.stream().map(pid -> ProcessHandle.of(pid).orElseThrow()).toList();
    }
}
