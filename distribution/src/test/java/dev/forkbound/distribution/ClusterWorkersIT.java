package dev.forkbound.distribution;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.forkbound.distribution.Launch.Ending;
import java.io.IOException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.KeyStore;
import java.util.ArrayList;
import java.util.List;
import javax.net.ssl.SSLContext;
import javax.net.ssl.SSLSocket;
import javax.net.ssl.TrustManagerFactory;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Two workers serve all of these searches, one after another. */
class ClusterWorkersIT {
    private static Site site;
    private static Path key;
    private static int port;
    private static List<Object> cluster;
    private static Launch first;
    private static Launch second;

    private final List<Launch> ownRuns = new ArrayList<>();

    @BeforeAll
    static void startWorkers(@TempDir Path folder) throws IOException {
        site = new Site(folder);
        key = site.newKey("cluster.key");
        port = Site.freePorts();
        cluster = with(key);
        first = site.start("worker", cluster, "--threads", 1);
        second = site.start("worker", cluster, "--threads", 2);
    }

    private static List<Object> with(Path someKey) {
        return List.of("--cluster", "127.0.0.1:" + port, "--cluster-key", someKey);
    }

    private Launch start(Object... words) throws IOException {
        Launch run = site.start(words);
        ownRuns.add(run);
        return run;
    }

    /** A failed test must leave neither its port taken nor a worker frozen. */
    @AfterEach
    void tidyUp() throws IOException {
        ownRuns.forEach(Launch::close);
        first.signal("CONT");
        second.signal("CONT");
    }

    @AfterAll
    static void workersEndOnASignal() throws IOException {
        try {
            first.signal("TERM");
            second.signal("TERM");
            assertThat(List.of(first.await(), second.await()))
                    .allMatch(ending -> ending.exit() == 143 && ending.out().isEmpty());
        } finally {
            site.close();
        }
    }

    @ParameterizedTest
    @CsvSource({
        "2048, 6, --moves=9",
        "shark, 6, --table-mb=8",
        "queens, 11, --no-prune",
        "fifteen, 60, --table-mb=0",
        "rush-hour, 8, --memory-mb=1"
    })
    void answersAndPathsAreThoseOfOneMachine(String puzzle, int size, String option) throws IOException {
        Path jar = Launch.CHECKOUT.resolve("examples/" + puzzle + "/target/" + puzzle + ".jar");
        List<Object> named = Files.exists(jar) ? List.of(puzzle, "--plugins", jar) : List.of(puzzle);
        List<Path> inputs = new ArrayList<>();
        for (int seed = 1; seed <= 2; seed++) {
            String text = start("generate", named, "--size", size, "--seed", seed)
                    .await()
                    .out();
            inputs.add(Files.writeString(site.home.resolve(puzzle + seed), text));
        }
        List<Object> solve = List.of("solve", named, inputs, option, "--deterministic", "--json");

        Ending alone = start(solve).await();
        Ending together = start(solve, cluster).await();

        assertThat(together.exit()).as(together.err()).isZero();
        assertThat(upToCounts(together.out())).hasSize(2).isEqualTo(upToCounts(alone.out()));
    }

    @Test
    void everySolutionIsListedOnce() throws IOException {
        Path ten = Files.writeString(site.home.resolve("ten"), "10");
        Ending ending = start(
                        "solve", "queens", ten, "--plugins", Launch.example("queens"), "--list", "--json", cluster)
                .await();

        assertThat(ending.out().lines().filter(line -> line.contains("\"solution\"")))
                .hasSize(724)
                .doesNotHaveDuplicates();
    }

    private static List<String> upToCounts(String json) {
        return json.lines()
                .map(line -> line.substring(0, line.indexOf("\"nodes\"")))
                .toList();
    }

    @Test
    void exceptionFailsTheSearchOnceAndAnEditedPluginOfTheSameNameIsNotTheOldOne() throws IOException {
        Ending failed = start(Gate.SOLVE, "--bent", cluster).await();

        assertThat(failed.exit()).isEqualTo(1);
        assertThat(failed.err()).containsOnlyOnce("the coin is bent (path: 1,1,1); thrown in Coins.java line");

        Path edited = Files.createDirectory(site.home.resolve("edited")).resolve("Coins.java");
        Files.writeString(
                edited, Files.readString(site.home.resolve("Coins.java")).replace("HEADS = 10", "HEADS = 2"));
        assertThat(start("solve", "coins", "--plugins", edited, cluster).await().out())
                .isEqualTo("190\n");
    }

    @Test
    void countIsExactAfterOneWorkerFreezesAndThawsAndALateOneIsKilled(@TempDir Path folder) throws IOException {
        Gate gate = new Gate(folder);
        Launch solve = start(gate.solve(), cluster, "--stats");
        gate.awaitSearchers(solve, 2);
        first.signal("STOP");
        Launch late = start("worker", cluster, "--threads", 1);
        solve.runsUntil(() -> gate.isSearchedBy(late.pid()));
        late.close();

        solve.awaitErr("lost the worker on 127.0.0.1 (process " + first.pid() + ")");
        int sessions = sessionsOf(first);
        first.signal("CONT");
        solve.runsUntil(() -> sessionsOf(first) > sessions);
        gate.forget(first.pid());
        solve.runsUntil(() -> gate.isSearchedBy(first.pid()));
        gate.open();

        Ending ending = solve.await();
        assertThat(ending.out()).isEqualTo(Gate.COUNT);
        assertThat(ending.err()).contains("(process " + late.pid() + ")", "nodes       " + ((1 << 21) - 1));
    }

    private static int sessionsOf(Launch worker) {
        return (int)
                worker.err().lines().filter(line -> line.contains("working on")).count();
    }

    @Test
    void signalStopsTheSearchThoughAWorkerIsFrozenAndTheCountResumesOnOneMachine(@TempDir Path folder)
            throws IOException {
        Gate gate = new Gate(folder);
        List<Object> saved = List.of(gate.solve(), "--checkpoint", "frozen.checkpoint");
        Launch solve = start(saved, cluster);
        gate.awaitSearchers(solve, 2);
        second.signal("STOP");
        solve.signal("TERM");

        Ending stopped = solve.await();

        assertThat(stopped.exit()).isEqualTo(143);
        assertThat(stopped.err()).contains("interrupted after", "partial count", "saved to");
        gate.open();
        assertThat(start(saved).await().out()).isEqualTo(Gate.COUNT);
    }

    @Test
    void coordinatorWithAnotherKeyGetsNoWorkerAndStopsWithItsCheckpoint(@TempDir Path folder) throws IOException {
        Gate gate = new Gate(folder);
        List<Object> saved = List.of(gate.solve(), "--checkpoint", "stranded.checkpoint");

        Ending ending = start(saved, with(site.newKey("coordinator.key")), "--cluster-wait", "3s")
                .await();

        assertThat(ending.exit()).isEqualTo(1);
        assertThat(ending.err()).contains("no worker is at hand", "stopped with no worker after 0 nodes", "saved to");
        assertThat(folder).isEmptyDirectory();
        gate.open();
        assertThat(start(saved).await().out()).isEqualTo(Gate.COUNT);
    }

    @Test
    @EnabledOnOs(OS.LINUX)
    void onlyTwoPortsAreOpenAndOnlyToTheSameKeyAndRelease(@TempDir Path folder, @TempDir Path elsewhere)
            throws Exception {
        Gate gate = new Gate(folder);
        Launch solve = start(gate.solve(), cluster);
        Launch stranger = start("worker", with(site.newKey("stranger.key")));
        try (Site other = new Site(elsewhere)) {
            relabel(other.jar(), "0.9");
            Launch outdated = other.start("worker", cluster);
            gate.awaitSearchers(solve, 2);

            assertThat(solve.openPorts())
                    .containsExactlyInAnyOrder("0100007F:%04X".formatted(port), "0100007F:%04X".formatted(port + 1));
            assertThat(first.openPorts()).isEmpty();
            assertRefusesAClientWithNoKey(port);
            assertRefusesAClientWithNoKey(port + 1);
            stranger.awaitErr("do both sides have the same key?");
            outdated.awaitErr("cannot take part: the worker runs Forkbound 0.9");
            solve.awaitErr("refused the worker on 127.0.0.1 (process " + outdated.pid() + ")");
            gate.open();

            assertThat(solve.await().out()).isEqualTo(Gate.COUNT);
            assertThat(List.of(stranger, outdated))
                    .noneMatch(run -> gate.isSearchedBy(run.pid()) || sessionsOf(run) > 0);
        }
    }

    private static void relabel(Path jar, String release) throws IOException {
        try (FileSystem files = FileSystems.newFileSystem(jar)) {
            Path manifest = files.getPath("META-INF/MANIFEST.MF");
            Files.writeString(
                    manifest,
                    Files.readString(manifest).replaceFirst("(Implementation-Version: )\\S+", "$1" + release));
        }
    }

    /** The client trusts the coordinator, so the only thing amiss is that it shows no certificate itself. */
    private static void assertRefusesAClientWithNoKey(int somePort) throws Exception {
        TrustManagerFactory trust = TrustManagerFactory.getInstance(TrustManagerFactory.getDefaultAlgorithm());
        trust.init(KeyStore.getInstance(key.toFile(), "forkbound".toCharArray()));
        // In version 1.2 a client's handshake does not end before the server has accepted it.
        SSLContext tls = SSLContext.getInstance("TLSv1.2");
        tls.init(null, trust.getTrustManagers(), null);
        try (SSLSocket socket = (SSLSocket) tls.getSocketFactory().createSocket("127.0.0.1", somePort)) {
            assertThatThrownBy(socket::startHandshake).isInstanceOf(IOException.class);
        }
    }
}
