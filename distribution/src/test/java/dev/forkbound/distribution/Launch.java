package dev.forkbound.distribution;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeFalse;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;

/** A process of the product, with its output going to files. */
final class Launch implements AutoCloseable {
    static final Path CHECKOUT = Path.of("").toAbsolutePath().getParent();
    static final Path JAR = CHECKOUT.resolve("runner/target/forkbound.jar");
    static final Path JAVA = Path.of(System.getProperty("java.home"), "bin", "java");

    /** These runs are short, so they get the quick compiler and the simplest collector. Runs through a shell still verify classes. */
    static final List<String> QUICK_START = List.of(
            "-XX:TieredStopAtLevel=1",
            "-XX:+UseSerialGC",
            "-XX:+UnlockDiagnosticVMOptions",
            "-XX:-BytecodeVerificationRemote");

    private static final Duration PATIENCE = Duration.ofMinutes(3);

    record Ending(int exit, String out, String err) {}

    private final Path out = Files.createTempFile("forkbound-test", ".out");
    private final Path err = Files.createTempFile("forkbound-test", ".err");
    private final Process process;

    Launch(Path folder, List<?> command, Map<String, String> environment) throws IOException {
        ProcessBuilder builder =
                new ProcessBuilder(command.stream().map(String::valueOf).toList());
        builder.environment().put("JAVA_HOME", System.getProperty("java.home"));
        builder.environment().put("LC_ALL", "C.UTF-8");
        builder.environment().putAll(environment);
        process = builder.directory(folder.toFile())
                .redirectOutput(out.toFile())
                .redirectError(err.toFile())
                .start();
        process.getOutputStream().close();
    }

    /** Starts the jar. */
    static Launch jar(Path folder, Object... words) throws IOException {
        List<Object> command = new ArrayList<>(List.of(JAVA, "-jar", JAR));
        command.addAll(1, QUICK_START);
        command.addAll(Arrays.asList(words));
        return new Launch(folder, command, Map.of());
    }

    /** Runs the jar to its end, in the checkout. */
    static Ending run(Object... words) throws IOException {
        try (Launch launch = jar(CHECKOUT, words)) {
            return launch.await();
        }
    }

    /** Runs a line of shell, in which $1 and so on are the further arguments. */
    static Ending shell(Path folder, String script, Object... arguments) throws IOException {
        List<Object> command = new ArrayList<>(List.of("bash", "-c", script, "bash"));
        command.addAll(Arrays.asList(arguments));
        try (Launch launch = new Launch(folder, command, Map.of())) {
            return launch.await();
        }
    }

    static Path example(String name) {
        return CHECKOUT.resolve("examples/" + name + "/target/" + name + ".jar");
    }

    Process process() {
        return process;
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
        assumeFalse(
                name.equals("INT") && shell(CHECKOUT, "trap -p INT").out().contains("''"),
                "a background job cannot get Ctrl-C");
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

    @Override
    public void close() {
        process.descendants().forEach(ProcessHandle::destroyForcibly);
        process.destroyForcibly().onExit().join();
        out.toFile().delete();
        err.toFile().delete();
    }
}
