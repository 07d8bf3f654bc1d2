package dev.forkbound.benchmarks.internal;

import java.util.List;

/** One part of the benchmark. To add one, implement this and list it in {@link Main}. */
interface Section {
    /** Returns the name typed on the command line. */
    String name();

    /** Whether it runs when no section is named. */
    default boolean runsByDefault() {
        return true;
    }

    /**
     * Measures, and returns the tables to print.
     *
     * @throws IllegalStateException if a program fails or two answers differ
     */
    List<Table> run(Bench bench);
}
