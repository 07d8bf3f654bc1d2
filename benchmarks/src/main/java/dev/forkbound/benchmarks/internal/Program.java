package dev.forkbound.benchmarks.internal;

import static com.google.common.base.Preconditions.checkState;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.lang.ProcessBuilder.Redirect;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** A command, run without a shell and timed from its start to its exit. Immutable. */
record Program(List<String> words, Map<String, String> environment, Redirect input) {
    /** What a program printed, and its wall time. */
    record Output(String text, double seconds) {}

    Program(Object... words) {
        this(Stream.of(words).map(String::valueOf).toList(), Map.of(), Redirect.PIPE);
    }

    Program with(List<?> more) {
        return new Program(
                Stream.concat(words.stream(), more.stream().map(String::valueOf))
                        .toList(),
                environment,
                input);
    }

    Program reading(Path file) {
        return new Program(words, environment, Redirect.from(file.toFile()));
    }

    /** Sets the options that the launcher gives its JVM. */
    Program javaOptions(String options) {
        return new Program(words, Map.of("JAVA_OPTS", options), input);
    }

    /** Runs a program that prints one answer a line. Its search time is not known apart from its wall time. */
    Timing time() {
        Output output = run();
        return new Timing(output.text().lines().toList(), output.seconds(), output.seconds(), 0);
    }

    /** Runs a program that prints one line of JSON for each input, as {@code solve --json} does. */
    Timing timeJson() {
        Output output = run();
        return Timing.sum(output.text().lines().map(SolveResult::parse).toList())
                .withWall(output.seconds());
    }

    /** Runs a program that does its work twice, and returns the second timing, with the first one's time as its wall time. */
    Timing timeSecondRun() {
        List<Timing> runs = run().text().lines().map(SolveResult::parse).toList();
        return runs.get(1).expect(runs.get(0).answers()).withWall(runs.get(0).search());
    }

    /** Runs the program to its end, which must be a success or a stop. */
    Output run() {
        try {
            Path errors = Files.createTempFile("forkbound-benchmark", ".err");
            try {
                return run(errors);
            } finally {
                Files.delete(errors);
            }
        } catch (IOException e) {
            throw new IllegalStateException(e.getMessage(), e);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new IllegalStateException("interrupted", e);
        }
    }

    private Output run(Path errors) throws IOException, InterruptedException {
        ProcessBuilder builder = new ProcessBuilder(words).redirectInput(input).redirectError(errors.toFile());
        builder.environment().putAll(environment);
        long start = System.nanoTime();
        Process process = builder.start();
        try {
            process.getOutputStream().close();
            String text = new String(process.getInputStream().readAllBytes(), UTF_8);
            int exit = process.waitFor();
            double seconds = (System.nanoTime() - start) / 1e9;
            List<String> head = words.subList(0, Math.min(8, words.size()));
            // A search that a limit stopped says so in its output.
            checkState(exit == 0 || exit == 3, "%s ended with exit code %s:\n%s", head, exit, Files.readString(errors));
            return new Output(text, seconds);
        } finally {
            process.destroy();
        }
    }
}
