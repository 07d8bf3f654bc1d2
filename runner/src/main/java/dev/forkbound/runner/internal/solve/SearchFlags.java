package dev.forkbound.runner.internal.solve;

import dev.forkbound.api.Instance;
import dev.forkbound.core.internal.local.Crew;
import dev.forkbound.core.internal.local.Observer;
import dev.forkbound.core.internal.table.Table;
import dev.forkbound.runner.internal.shell.Arguments;
import dev.forkbound.runner.internal.shell.Problem;
import dev.forkbound.runner.internal.shell.Syntax;

/** The flags that say how to search, which every command that searches shares. */
public record SearchFlags(boolean pruning, int tableMegabytes, boolean deterministic) {
    /** Declares the flags. */
    public static void declare(Syntax syntax) {
        syntax.toggle("Use no bounds and no table, and try dominated moves too.", "--no-prune");
        syntax.value(
                "N",
                "Most memory for the duplicate table; 0 turns it off (default: 128, or a quarter of the heap).",
                "--table-mb");
        syntax.toggle("Give the same path at any thread count and table size.", "--deterministic");
    }

    /** Reads the flags. */
    public static SearchFlags of(Arguments arguments) {
        int megabytes = (int) arguments.number("--table-mb", Table.defaultMegabytes(), 0, Integer.MAX_VALUE);
        try {
            Table.requireRoomFor(megabytes);
        } catch (IllegalArgumentException e) {
            throw Problem.refusal("--table-mb: " + e.getMessage());
        }
        return new SearchFlags(!arguments.has("--no-prune"), megabytes, arguments.has("--deterministic"));
    }

    /** Returns workers for one search in this process. */
    public Crew crew(Instance<?> instance, int threads, Observer observer) {
        return new Crew(instance, pruning, threads, tableMegabytes, observer);
    }
}
