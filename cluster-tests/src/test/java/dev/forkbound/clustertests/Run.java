package dev.forkbound.clustertests;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;

/** A process that a test started, with its output going to files. */
final class Run {
    private static final Duration PATIENCE = Duration.ofMinutes(3);

    record Ending(int exit, String out, String err) {}

    final Process process;

    private final Path out;
    private final Path err;

    Run(ProcessBuilder builder, Path logs) throws IOException {
        out = logs.resolve("out");
        err = logs.resolve("err");
        process =
                builder.redirectOutput(out.toFile()).redirectError(err.toFile()).start();
        process.getOutputStream().close();
    }

    static void until(BooleanSupplier condition, Supplier<String> complaint) {
        long started = System.nanoTime();
        while (!condition.getAsBoolean()) {
            assertThat(System.nanoTime() - started < PATIENCE.toNanos())
                    .withFailMessage(complaint)
                    .isTrue();
            LockSupport.parkNanos(20_000_000);
        }
    }

    /** Waits for something that must happen while this process runs. */
    void runsUntil(BooleanSupplier condition) {
        until(() -> condition.getAsBoolean() || !process.isAlive(), () -> "still waiting: " + err());
        assertThat(condition.getAsBoolean())
                .withFailMessage(() -> "it ended: " + err())
                .isTrue();
    }

    void awaitErr(String text) {
        runsUntil(() -> err().contains(text));
    }

    Ending await() {
        until(() -> !process.isAlive(), () -> "the process hangs: " + err());
        return new Ending(process.exitValue(), read(out), err());
    }

    String err() {
        return read(err);
    }

    private static String read(Path file) {
        try {
            return new String(Files.readAllBytes(file), UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    long pid() {
        return process.pid();
    }

    void signal(String name) throws IOException {
        Process kill = new ProcessBuilder("bash", "-c", "kill -" + name + " " + pid()).start();
        assertThat(kill.onExit().join().exitValue()).isZero();
    }

    /** Returns the ports on which it listens for TCP, or has any UDP socket, each with its address as Linux shows it. */
    List<String> openPorts() throws IOException {
        Set<String> sockets = new HashSet<>();
        for (Path descriptor : Site.list(Path.of("/proc/" + pid() + "/fd"))) {
            try {
                sockets.add(Files.readSymbolicLink(descriptor).toString());
            } catch (IOException e) {
                assertThat(process.isAlive()).as("only the file was closed").isTrue();
            }
        }
        List<String> open = new ArrayList<>();
        for (String protocol : List.of("tcp", "tcp6", "udp", "udp6")) {
            Path table = Path.of("/proc/" + pid() + "/net/" + protocol);
            for (String line : Files.exists(table) ? Files.readAllLines(table) : List.<String>of()) {
                String[] fields = line.strip().split(" +");
                if (sockets.contains("socket:[" + fields[9] + "]")
                        && (protocol.startsWith("udp") || fields[3].equals("0A"))) {
                    open.add(fields[1].replace("0000000000000000FFFF0000", ""));
                }
            }
        }
        return open;
    }

    void kill() {
        process.descendants().forEach(ProcessHandle::destroyForcibly);
        process.destroyForcibly().onExit().join();
    }
}
