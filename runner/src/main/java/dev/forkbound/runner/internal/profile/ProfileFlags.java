package dev.forkbound.runner.internal.profile;

import com.google.common.base.Splitter;
import dev.forkbound.api.Instance;
import dev.forkbound.core.internal.spi.search.Capacity;
import dev.forkbound.core.internal.spi.search.Settings;
import dev.forkbound.runner.internal.shell.Arguments;
import dev.forkbound.runner.internal.shell.Syntax;
import dev.forkbound.runner.internal.solve.SearchFlags;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What to measure, and where the results go.
 *
 * @param threads the counts that were named, if any
 * @param isolates whether no strategy was named, not even {@code auto}, so that the main one is measured alone
 * @param defaultLimit the time after which each run stops, unless the user has set a limit
 */
public record ProfileFlags(
        List<Integer> threads,
        int repeat,
        SearchFlags search,
        boolean isolates,
        @Nullable Duration defaultLimit,
        boolean json,
        @Nullable PageFile page) {
    private static final int DEFAULT_REPEAT = 3;
    private static final Duration DEFAULT_LIMIT = Duration.ofSeconds(5);
    private static final int MOST_REPEATS = 1000;

    /** Declares the flags. */
    public static void declare(Syntax syntax) {
        syntax.value(
                "N,N...",
                "The thread counts to compare with one thread (default: 1, 2, 4 and so on up to all processors).",
                "-t",
                "--threads");
        syntax.value("N", "Timed runs at each thread count (default: " + DEFAULT_REPEAT + ").", "--repeat");
        syntax.value("FILE", "Also write a page of charts here.", "--html");
        syntax.toggle("Print one JSON object instead of text.", "--json");
        SearchFlags.declare(syntax);
        syntax.value(
                "TIME",
                "Stop each run after this long: 500ms, 30s, 5m, 2h (default: " + DEFAULT_LIMIT.toSeconds()
                        + "s, unless nodes are limited).",
                "--time-limit");
        syntax.value("N", "Stop each run after this many nodes.", "--node-limit");
    }

    /** Reads the flags, for a profile of the given input. */
    public static ProfileFlags of(Arguments arguments, String input) {
        String threads = arguments.text("--threads");
        String page = arguments.text("--html");
        return new ProfileFlags(
                threads == null ? List.of() : counts(threads),
                (int) arguments.number("--repeat", DEFAULT_REPEAT, 1, MOST_REPEATS),
                new SearchFlags(arguments, 1),
                !arguments.has("--strategy"),
                arguments.has("--time-limit") || arguments.has("--node-limit") ? null : DEFAULT_LIMIT,
                arguments.has("--json"),
                page == null ? null : PageFile.claim(page, input));
    }

    /** Returns the search that each run makes. */
    public Settings settingsOf(Instance<?> instance) {
        Settings limited = search.settingsOf(instance);
        return defaultLimit == null ? limited : limited.with(next -> next.timeLimit = defaultLimit);
    }

    /** Returns the thread counts to compare if none was named. */
    public static List<Integer> doublingUpTo(int processors) {
        List<Integer> counts = new ArrayList<>();
        for (int count = 1; count < processors; count *= 2) {
            counts.add(count);
        }
        counts.add(processors);
        return counts;
    }

    private static List<Integer> counts(String text) {
        List<String> words = Splitter.onPattern("[,\\s]").omitEmptyStrings().splitToList(text);
        return (words.isEmpty() ? List.of(text) : words)
                .stream()
                        .map(word -> (int) Arguments.number("--threads", word, 1, Capacity.MOST_THREADS))
                        .toList();
    }
}
