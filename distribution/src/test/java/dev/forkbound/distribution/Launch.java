package dev.forkbound.distribution;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.TimeUnit;

/** A process of the product, with its output going to files. */
final class Launch implements AutoCloseable {
    static final Path CHECKOUT = Path.of("").toAbsolutePath().getParent();
    static final Path JAR = CHECKOUT.resolve("runner/target/forkbound.jar");
    static final Path JAVA = Path.of(System.getProperty("java.home"), "bin", "java");

    record Ending(int exit, String out, String err) {}

    private final Path out = Files.createTempFile("forkbound-test", ".out");
    private final Path err = Files.createTempFile("forkbound-test", ".err");
    private final Process process;

    Launch(Path folder, List<?> command) throws IOException {
        ProcessBuilder builder =
                new ProcessBuilder(command.stream().map(String::valueOf).toList());
        builder.environment().put("JAVA_HOME", System.getProperty("java.home"));
        builder.environment().put("LC_ALL", "C.UTF-8");
        process = builder.directory(folder.toFile())
                .redirectOutput(out.toFile())
                .redirectError(err.toFile())
                .start();
        process.getOutputStream().close();
    }

    /** Starts the jar. */
    static Launch jar(Path folder, Object... words) throws IOException {
        List<Object> command = new ArrayList<>(List.of(JAVA, "-jar", JAR));
        command.addAll(Arrays.asList(words));
        return new Launch(folder, command);
    }

    /** Runs a line of shell, in which $1 and so on are the further arguments. */
    static Ending shell(Path folder, String script, Object... arguments) throws IOException, InterruptedException {
        List<Object> command = new ArrayList<>(List.of("bash", "-c", script, "bash"));
        command.addAll(Arrays.asList(arguments));
        try (Launch launch = new Launch(folder, command)) {
            return launch.await();
        }
    }

    static Path example(String name) {
        return CHECKOUT.resolve("examples/" + name + "/target/" + name + ".jar");
    }

    Process process() {
        return process;
    }

    Ending await() throws IOException, InterruptedException {
        if (!process.waitFor(3, TimeUnit.MINUTES)) {
            throw new AssertionError("the process hangs: " + Files.readString(err, UTF_8));
        }
        return new Ending(process.exitValue(), Files.readString(out, UTF_8), Files.readString(err, UTF_8));
    }

    @Override
    public void close() throws IOException {
        process.descendants().forEach(ProcessHandle::destroyForcibly);
        process.destroyForcibly().onExit().join();
        Files.delete(out);
        Files.delete(err);
    }
}
