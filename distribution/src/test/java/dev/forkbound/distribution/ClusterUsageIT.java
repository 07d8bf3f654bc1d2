package dev.forkbound.distribution;

import static org.assertj.core.api.Assertions.assertThat;

import dev.forkbound.distribution.Launch.Ending;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.Arrays;
import java.util.List;
import java.util.zip.ZipFile;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ClusterUsageIT {
    private static final List<Object> SOLVE = List.of("solve", "2048", Launch.CHECKOUT.resolve("samples/2048.txt"));

    private static Site site;
    private static Path key;

    @BeforeAll
    static void unpack(@TempDir Path folder) throws IOException {
        site = new Site(folder);
        key = site.newKey("good.key");
        Files.setPosixFilePermissions(
                Files.copy(key, site.home.resolve("open.key")), PosixFilePermissions.fromString("rw-r-----"));
        Files.write(site.home.resolve("cut.key"), Arrays.copyOf(Files.readAllBytes(key), 200));
    }

    @AfterAll
    static void refusalsLeaveNoFiles() {
        site.close();
        assertThat(site.temporary).isEmptyDirectory();
    }

    @Test
    void keyIsForItsOwnerOnlyAndIsNeverOverwritten() throws IOException {
        byte[] before = Files.readAllBytes(key);

        assertRefused(site.start("cluster-key", key), "already exists");

        assertThat(key).hasBinaryContent(before);
        assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(key)))
                .isEqualTo("rw-------");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            --local-workers 0                                  | from 1 to 64
            --cluster 127.0.0.1:20000                          | --cluster-key FILE is missing
            --cluster-key good.key                             | --cluster HOST:PORT is missing
            --cluster=127.0.0.1 --cluster-key=good.key         | takes HOST:PORT
            --cluster 0.0.0.0:20000 --cluster-key good.key     | not one machine's address
            --cluster 127.0.0.1:20000 --cluster-key open.key   | other users have access
            --cluster 127.0.0.1:20000 --cluster-key cut.key    | not a cluster key
            --cluster 127.0.0.1:20000 --cluster-key absent.key | no such file
            --cluster 127.0.0.1:20000 -t 2                     | give --threads to
            """)
    void mistakeIsNamed(String flags, String message) throws IOException {
        assertRefused(site.start(SOLVE, List.of(flags.split(" "))), message);
    }

    @Test
    void workerRefusesAKeyThatOthersCanRead() throws IOException {
        assertRefused(
                site.start("worker", "--cluster", "127.0.0.1:" + Site.freePorts(), "--cluster-key", "open.key"),
                "chmod 600");
    }

    @Test
    void takenPortIsNamed() throws IOException {
        int port = Site.freePorts();
        try (ServerSocket taken = new ServerSocket(port + 1, 1, InetAddress.getLoopbackAddress())) {
            assertRefused(
                    site.start(SOLVE, "--cluster", "127.0.0.1:" + port, "--cluster-key", key),
                    "cannot listen on 127.0.0.1:" + taken.getLocalPort());
        }
    }

    @Test
    void plainJarHoldsNoClusterAndSaysWhatToRun() throws IOException {
        List<Object> java = List.of(Path.of(System.getProperty("java.home"), "bin", "java"), "-jar", site.jar());

        assertRefused(site.startProgram(java, SOLVE, "--local-workers", 2), "with the launcher, ./forkbound");
        assertRefused(site.startProgram(java, "worker"), "with the launcher, ./forkbound");

        try (ZipFile jar = new ZipFile(site.jar().toFile())) {
            assertThat(jar.stream())
                    .noneMatch(entry ->
                            entry.getName().matches("(org/apache/ignite|dev/forkbound/cluster/internal/(?!spi/)).+"));
        }
    }

    private static void assertRefused(Launch run, String message) {
        Ending ending = run.await();
        assertThat(ending.err()).contains(message).hasLineCount(1);
        assertThat(ending.out()).isEmpty();
        assertThat(ending.exit()).isEqualTo(2);
    }
}
