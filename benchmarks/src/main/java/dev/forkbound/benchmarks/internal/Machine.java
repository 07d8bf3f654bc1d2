package dev.forkbound.benchmarks.internal;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** Describes where the figures were measured. */
final class Machine {
    private Machine() {}

    static Table describe(Bench bench) throws IOException {
        return new Table(
                        "Hardware",
                        bench.smoke()
                                ? "A smoke run: its figures mean nothing."
                                : "Where the figures below were measured.",
                        "Part",
                        "Value")
                .row("Processor", processor() + ", " + Runtime.getRuntime().availableProcessors() + " logical cores")
                .row("System", System.getProperty("os.name") + " " + System.getProperty("os.arch"))
                .row("Java", System.getProperty("java.vm.name") + " " + Runtime.version())
                .row("Seed of the generated inputs", Long.toString(bench.seed()));
    }

    private static String processor() throws IOException {
        Path info = Path.of("/proc/cpuinfo");
        List<String> lines = Files.exists(info) ? Files.readAllLines(info) : List.of();
        return lines.stream()
                .filter(line -> line.startsWith("model name"))
                .map(line -> line.substring(line.indexOf(':') + 1).strip())
                .findFirst()
                .orElse("unknown model");
    }
}
