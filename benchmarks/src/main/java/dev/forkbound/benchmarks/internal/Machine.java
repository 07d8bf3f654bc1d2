package dev.forkbound.benchmarks.internal;

import static dev.forkbound.core.internal.spi.profile.Machine.processor;

/** Describes where the figures were measured. */
final class Machine {
    private Machine() {}

    static Table describe(Bench bench) {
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
}
