package dev.forkbound.runner.internal.solve;

import dev.forkbound.api.Instance;
import dev.forkbound.core.Search;
import dev.forkbound.core.Strategy;
import dev.forkbound.core.internal.run.Capacity;
import dev.forkbound.core.internal.tree.Usage;
import dev.forkbound.runner.internal.shell.Arguments;
import dev.forkbound.runner.internal.shell.Channel;
import dev.forkbound.runner.internal.shell.CommandError;
import dev.forkbound.runner.internal.shell.Syntax;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;
import java.util.function.BiFunction;
import java.util.function.UnaryOperator;

/** The flags that say how to search, which every command that searches shares. */
public final class SearchFlags {
    /** Describes {@code --threads}. */
    public static final String THREADS_HELP =
            "Threads, from 1 to 1024 (default: all processors, or one for a StateSpace that is not parallel()).";

    /** What each flag that was given does. The others leave the library's defaults. */
    private final List<UnaryOperator<Search>> settings = new ArrayList<>();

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
        String name = arguments.text("--strategy");
        if (name != null) {
            Strategy strategy = strategyCalled(name);
            settings.add(refusing("--strategy", search -> search.strategy(strategy)));
        }
        megabytes(arguments, "--table-mb", 0, Search::tableMegabytes);
        megabytes(arguments, "--memory-mb", 1, Search::memoryMegabytes);
        Duration time = arguments.duration("--time-limit");
        if (time != null) {
            settings.add(search -> search.timeLimit(time));
        }
        if (arguments.has("--solution-limit")) {
            long solutions = arguments.number("--solution-limit", 1, 1, Long.MAX_VALUE);
            settings.add(refusing("--solution-limit", search -> search.solutionLimit(solutions)));
        }
        if (arguments.has("--gap")) {
            double share = arguments.share("--gap");
            settings.add(refusing("--gap", search -> search.gapLimit(share)));
        }
        if (arguments.has("--target")) {
            long value = arguments.number("--target", 0, Long.MIN_VALUE, Long.MAX_VALUE);
            settings.add(refusing("--target", search -> search.target(value)));
        }
        String known = arguments.text("--start");
        if (known != null) {
            settings.add(refusing("--start", search -> search.startWith(Walkthrough.namesIn(known))));
        }
        long nodes = arguments.number("--node-limit", Long.MAX_VALUE, leastNodeLimit, Long.MAX_VALUE);
        settings.add(search -> search.nodeLimit(nodes)
                .pruning(!arguments.has("--no-prune"))
                .deterministic(arguments.has("--deterministic") || arguments.has("--explain")));
    }

    private void megabytes(Arguments arguments, String flag, int least, BiFunction<Search, Integer, Search> setting) {
        if (arguments.has(flag)) {
            int megabytes = (int) arguments.number(flag, 0, least, Integer.MAX_VALUE);
            settings.add(refusing(flag, search -> setting.apply(search, megabytes)));
        }
    }

    private static UnaryOperator<Search> refusing(String flag, UnaryOperator<Search> setting) {
        return search -> {
            try {
                return setting.apply(search);
            } catch (IllegalArgumentException e) {
                throw CommandError.refusal(flag + ": " + Channel.oneLine(String.valueOf(e.getMessage())));
            }
        };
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

    private static Strategy strategyCalled(String name) {
        return Usage.strategyCalled(name)
                .orElseThrow(() -> CommandError.refusal(
                        "--strategy takes one of " + strategyNames() + ", not '" + Channel.oneLine(name) + "'"));
    }

    /** Returns a search with these settings. */
    public Search searchOf(Instance<?> instance) {
        Search search = Search.of(instance);
        for (UnaryOperator<Search> setting : settings) {
            search = setting.apply(search);
        }
        return search;
    }
}
