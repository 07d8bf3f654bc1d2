package dev.forkbound.runner.internal.solve;

import static java.util.Objects.requireNonNull;

import dev.forkbound.api.Instance;
import dev.forkbound.core.Strategy;
import dev.forkbound.core.internal.spi.search.Capacity;
import dev.forkbound.core.internal.spi.search.Settings;
import dev.forkbound.core.internal.spi.search.Settings.Draft;
import dev.forkbound.core.internal.spi.search.Usage;
import dev.forkbound.runner.internal.shell.Arguments;
import dev.forkbound.runner.internal.shell.CommandError;
import dev.forkbound.runner.internal.shell.Syntax;
import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.StringJoiner;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.Function;

/** The flags that say how to search, which every command that searches shares. */
public final class SearchFlags {
    /** Describes {@code --threads}. */
    public static final String THREADS_HELP =
            "Threads, from 1 to 1024 (default: all processors, or one for a StateSpace that is not parallel()).";

    /** By its name, what each flag that was given does. The others leave the library's defaults. */
    private final Map<String, Consumer<Draft>> changes = new LinkedHashMap<>();

    private final Arguments arguments;

    /** Declares the flags, other than the threads and the limits. */
    public static void declare(Syntax syntax) {
        syntax.value("NAME", "How to search: " + strategyNames() + " (default: auto).", "--strategy");
        syntax.toggle("Use no bounds and no table, and try dominated moves too.", "--no-prune");
        syntax.value(
                "N",
                "Most memory for the duplicate table; 0 turns it off (default: 128, or a quarter of the heap).",
                "--table-mb");
        syntax.value(
                "N",
                "Most memory for kept nodes and their states (default: two thirds of the free heap).",
                "--memory-mb");
        syntax.toggle("Give the first best path in move order, dominated moves aside.", "--deterministic");
    }

    /** Reads those flags and the limits. */
    public SearchFlags(Arguments arguments, long leastNodeLimit) {
        this.arguments = arguments;
        Function<String, Duration> duration = flag -> requireNonNull(arguments.duration(flag));
        read("--strategy", this::strategy, (next, named) -> next.strategy = named);
        read("--table-mb", flag -> (int) arguments.number(flag, 0, 0, Integer.MAX_VALUE), Draft::sizeTable);
        read("--memory-mb", flag -> (int) arguments.number(flag, 0, 1, Integer.MAX_VALUE), Draft::sizeMemory);
        read("--time-limit", duration, (next, time) -> next.timeLimit = time);
        read("--stall-limit", duration, (next, time) -> next.stallLimit = time);
        read("--checkpoint-every", duration, (next, time) -> next.saveInterval = time);
        read("--solution-limit", flag -> count(flag, 1), (next, most) -> next.solutionLimit = most);
        read("--gap", arguments::share, (next, share) -> next.gapLimit = share);
        read("--target", arguments::decimal, (next, value) -> next.target = value);
        read("--start", flag -> Walkthrough.namesIn(arguments.required(flag)), Draft::startWith);
        read("--node-limit", flag -> count(flag, leastNodeLimit), (next, most) -> next.nodeLimit = most);
        read("--no-prune", flag -> false, Draft::prune);
        read("--deterministic", flag -> true, (next, on) -> next.deterministic = on);
        read("--explain", flag -> true, (next, on) -> next.deterministic = on);
    }

    private long count(String flag, long least) {
        return arguments.number(flag, least, least, Long.MAX_VALUE);
    }

    /** A flag's value is read at once, and set once there is a question that it may not suit. */
    private <T> void read(String flag, Function<String, T> reader, BiConsumer<Draft, T> setter) {
        if (arguments.has(flag)) {
            T value = reader.apply(flag);
            changes.put(flag, next -> setter.accept(next, value));
        }
    }

    /** Returns the value of {@code --threads}, or 0. */
    public static int namedThreads(Arguments arguments) {
        return (int) arguments.number("--threads", 0, 1, Capacity.MOST_THREADS);
    }

    private static String strategyNames() {
        StringJoiner names = new StringJoiner(", ");
        for (Strategy strategy : Strategy.values()) {
            names.add(Usage.nameOf(strategy));
        }
        return names.toString();
    }

    private Strategy strategy(String flag) {
        String name = arguments.required(flag);
        return Usage.strategyCalled(name)
                .orElseThrow(() -> Arguments.mistyped(flag, "one of " + strategyNames(), name));
    }

    /** Returns these settings for an instance. */
    public Settings settingsOf(Instance<?> instance) {
        Settings settings = Settings.of(instance);
        for (Map.Entry<String, Consumer<Draft>> flag : changes.entrySet()) {
            try {
                settings = settings.with(flag.getValue());
            } catch (IllegalArgumentException e) {
                throw CommandError.refusal(flag.getKey() + ": " + e.getMessage());
            }
        }
        return settings;
    }
}
