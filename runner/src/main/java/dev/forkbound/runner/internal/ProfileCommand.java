package dev.forkbound.runner.internal;

import com.google.common.base.Splitter;
import dev.forkbound.api.Input;
import dev.forkbound.api.Instance;
import dev.forkbound.api.Puzzle;
import dev.forkbound.cluster.internal.spi.PluginLoader;
import dev.forkbound.core.internal.spi.profile.Profile;
import dev.forkbound.core.internal.spi.profile.Profiler;
import dev.forkbound.core.internal.spi.search.Capacity;
import dev.forkbound.core.internal.spi.search.Settings;
import dev.forkbound.runner.internal.profile.Page;
import dev.forkbound.runner.internal.profile.PageFile;
import dev.forkbound.runner.internal.profile.ProfileJson;
import dev.forkbound.runner.internal.profile.ProfileText;
import dev.forkbound.runner.internal.profile.Summary;
import dev.forkbound.runner.internal.profile.Warnings;
import dev.forkbound.runner.internal.shell.Arguments;
import dev.forkbound.runner.internal.shell.Case;
import dev.forkbound.runner.internal.shell.Channel;
import dev.forkbound.runner.internal.shell.CommandError;
import dev.forkbound.runner.internal.shell.Exit;
import dev.forkbound.runner.internal.shell.Interrupts;
import dev.forkbound.runner.internal.shell.Origin;
import dev.forkbound.runner.internal.shell.Shell;
import dev.forkbound.runner.internal.shell.Syntax;
import dev.forkbound.runner.internal.solve.Answers;
import dev.forkbound.runner.internal.solve.Remarks;
import dev.forkbound.runner.internal.solve.SearchFlags;
import java.time.Duration;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

final class ProfileCommand extends Command {
    private static final Duration WARM_UP = Duration.ofMillis(1500);
    private static final Duration DEFAULT_LIMIT = Duration.ofSeconds(5);
    private static final int DEFAULT_REPEAT = 3;
    private static final int MOST_REPEATS = 1000;

    ProfileCommand() {
        super("profile", "Measure how a search scales, and explain it.", /* takesPuzzle= */ true);
    }

    @Override
    void declare(Syntax syntax) {
        syntax.operand("FILE", "The input (default: standard input).");
        Case.declare(syntax);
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

    @Override
    Exit run(Invocation call) {
        Arguments arguments = call.arguments();
        String file = arguments.files("FILE").get(0);
        List<Integer> named = threadCounts(arguments.text("--threads"));
        int repeat = (int) arguments.number("--repeat", DEFAULT_REPEAT, 1, MOST_REPEATS);
        SearchFlags search = new SearchFlags(arguments, 1);
        Duration limit = arguments.has("--time-limit") || arguments.has("--node-limit") ? null : DEFAULT_LIMIT;
        Optional<PageFile> page = Optional.ofNullable(arguments.text("--html")).map(name -> PageFile.claim(name, file));
        Origin origin = new Origin(file, 0);
        call.begin(origin, arguments.duration("--time-limit"));
        try {
            Case input = Case.only(call.cases(file), "profile");
            Instance<?> instance = call.parse(input);
            Settings settings = settingsOf(instance, search, limit);
            Profiler profiler = new Profiler(settings, () -> settingsOf(copyOf(call, input), search, limit));
            List<Integer> threads = named.isEmpty() ? defaultCounts(settings, call.shell()) : named;
            Warnings.crowding(Collections.max(threads), Runtime.getRuntime().availableProcessors())
                    .forEach(call.shell()::warn);
            Interrupts.holdExit();
            try {
                Profile profile = measure(call, profiler, threads, repeat);
                return report(
                        call,
                        new Summary(Answers.of(call.puzzle(), instance), input.origin(), profile, limit),
                        instance,
                        page);
            } finally {
                Interrupts.release();
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            return Exit.INTERRUPTED;
        } catch (Throwable e) {
            return call.fail(origin, e);
        }
    }

    private static List<Integer> threadCounts(@Nullable String text) {
        if (text == null) {
            return List.of();
        }
        List<String> words = Splitter.onPattern("[,\\s]").omitEmptyStrings().splitToList(text);
        Stream<String> counts = words.isEmpty() ? Stream.of(text) : words.stream();
        return counts.map(word -> (int) Arguments.number("--threads", word, 1, Capacity.MOST_THREADS))
                .toList();
    }

    private static List<Integer> defaultCounts(Settings settings, Shell shell) {
        if (settings.threads() < Capacity.processors()) {
            shell.warn("only one thread is measured, " + Remarks.WHY_ONE_THREAD);
        }
        return doublingUpTo(settings.threads());
    }

    static List<Integer> doublingUpTo(int most) {
        return Stream.iterate(1, count -> count < 2 * most, count -> 2 * count)
                .map(count -> Math.min(count, most))
                .toList();
    }

    private static Settings settingsOf(Instance<?> instance, SearchFlags search, @Nullable Duration defaultLimit) {
        Settings settings = search.settingsOf(instance);
        return defaultLimit == null ? settings : settings.with(next -> next.timeLimit = defaultLimit);
    }

    private static Instance<?> copyOf(Invocation call, Case input) {
        Puzzle copy = call.plugin().loadAgain();
        return PluginLoader.withContext(
                copy.getClass().getClassLoader(),
                () -> copy.read(
                        Input.of(input.origin().name(), input.text()),
                        call.arguments().options(copy)));
    }

    /** Unless a strategy is named, even {@code auto}, the main one is measured alone. */
    private static Profile measure(Invocation call, Profiler profiler, List<Integer> threads, int repeat)
            throws InterruptedException {
        Channel err = call.shell().err();
        try {
            return profiler.run(
                    threads,
                    repeat,
                    !call.arguments().has("--strategy"),
                    WARM_UP,
                    step -> err.showStatus("profiling: " + step));
        } finally {
            err.showStatus("");
        }
    }

    private static Exit report(Invocation call, Summary summary, Instance<?> instance, Optional<PageFile> page)
            throws InterruptedException {
        boolean interrupted = Thread.interrupted();
        Warnings.after(summary.profile()).forEach(call.shell()::warn);
        call.shell().out().println(call.arguments().has("--json") ? ProfileJson.of(summary) : ProfileText.of(summary));
        Exit exit = summary.profile().scaling().stopped() ? Exit.STOPPED : Exit.OK;
        try {
            page.ifPresent(file ->
                    file.write(Page.of(summary, instance, call.arguments().typed())));
        } catch (RuntimeException e) {
            // The result has been printed by now, so a failure must not become a second line of JSON.
            exit = exit.and(call.shell().report(CommandError.of(e)));
        }
        if (interrupted) {
            throw new InterruptedException();
        }
        return exit;
    }
}
