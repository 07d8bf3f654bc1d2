package dev.forkbound.distribution;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Stream;

/** An unpacked release in a folder with a space in its name, and the processes that were started from it. */
final class Site implements AutoCloseable {

    final Path home;
    final Path temporary;

    private final List<Launch> runs = new ArrayList<>();

    Site(Path folder) throws IOException {
        home = Files.createDirectories(folder.resolve("fork bound"));
        temporary = Files.createDirectories(folder.resolve("temporary"));

        Path cluster = Files.createDirectories(home.resolve("lib/cluster"));
        Files.copy(Launch.CHECKOUT.resolve("forkbound"), home.resolve("forkbound"), StandardCopyOption.COPY_ATTRIBUTES);
        Files.copy(Launch.CHECKOUT.resolve("runner/target/forkbound.jar"), jar());
        for (Path jar : list(Launch.CHECKOUT.resolve("engine-cluster/target/cluster"))) {
            Files.copy(jar, cluster.resolve(jar.getFileName()));
        }
        Files.copy(Path.of("src/test/resources/Coins.java"), home.resolve("Coins.java"));
    }

    Path jar() {
        return home.resolve("lib/forkbound.jar");
    }

    static List<Path> list(Path folder) {
        try (Stream<Path> files = Files.list(folder)) {
            return files.sorted().toList();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Starts the launcher in the site's folder. A list among the words stands for its elements. */
    Launch start(Object... words) throws IOException {
        return startProgram(home.resolve("forkbound"), List.of(words));
    }

    Launch startProgram(Object... words) throws IOException {
        // The launcher splits JAVA_OPTS at spaces, so the path is relative. The quick compiler halves Ignite's start.
        String options = "-Djava.io.tmpdir=../temporary " + String.join(" ", Launch.QUICK_START);
        Launch run = new Launch(home, flatten(List.of(words)).toList(), Map.of("JAVA_OPTS", options));
        runs.add(run);
        return run;
    }

    private static Stream<String> flatten(Object word) {
        return word instanceof List<?> words ? words.stream().flatMap(Site::flatten) : Stream.of(word.toString());
    }

    Path newKey(String name) throws IOException {
        assertThat(start("cluster-key", name).await()).isEqualTo(new Launch.Ending(0, "", ""));
        return home.resolve(name);
    }

    /** Returns a port that is free with the next one, from below the range that the system hands out by itself. */
    static int freePorts() {
        InetAddress loopback = InetAddress.getLoopbackAddress();
        IOException taken = null;
        for (int port : new Random().ints(100, 20_000, 30_000).toArray()) {
            try (ServerSocket first = new ServerSocket(port, 1, loopback);
                    ServerSocket second = new ServerSocket(port + 1, 1, loopback)) {
                return Math.min(first.getLocalPort(), second.getLocalPort());
            } catch (IOException e) {
                taken = e;
            }
        }
        throw new UncheckedIOException(taken);
    }

    @Override
    public void close() {
        runs.forEach(Launch::close);
    }
}
