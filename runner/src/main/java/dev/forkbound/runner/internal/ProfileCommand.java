package dev.forkbound.runner.internal;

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
import dev.forkbound.runner.internal.profile.ProfileFlags;
import dev.forkbound.runner.internal.profile.ProfileJson;
import dev.forkbound.runner.internal.profile.ProfileText;
import dev.forkbound.runner.internal.profile.Summary;
import dev.forkbound.runner.internal.profile.Warnings;
import dev.forkbound.runner.internal.shell.Case;
import dev.forkbound.runner.internal.shell.Channel;
import dev.forkbound.runner.internal.shell.CommandError;
import dev.forkbound.runner.internal.shell.Document;
import dev.forkbound.runner.internal.shell.Exit;
import dev.forkbound.runner.internal.shell.Interrupts;
import dev.forkbound.runner.internal.shell.Origin;
import dev.forkbound.runner.internal.shell.Shell;
import dev.forkbound.runner.internal.shell.Syntax;
import dev.forkbound.runner.internal.solve.Answers;
import dev.forkbound.runner.internal.solve.Remarks;
import java.time.Duration;
import java.util.Collections;
import java.util.List;
import java.util.function.Supplier;

final class ProfileCommand extends Command {
    private static final Duration WARM_UP = Duration.ofMillis(1500);

    ProfileCommand() {
        super("profile", "Measure how a search scales, and explain it.", /* takesPuzzle= */ true);
    }

    @Override
    void declare(Syntax syntax) {
        syntax.operand("FILE", "The input (default: standard input).");
        Case.declare(syntax);
        ProfileFlags.declare(syntax);
    }

    @Override
    Exit run(Invocation call) {
        String file = call.arguments().files("FILE").get(0);
        ProfileFlags flags = ProfileFlags.of(call.arguments(), file);
        Origin origin = new Origin(file, 0);
        call.begin(origin, call.arguments().duration("--time-limit"));
        try {
            return profile(call, flags, Case.only(call.cases(file), "profile"));
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            return Exit.INTERRUPTED;
        } catch (Throwable e) {
            return call.fail(origin, e);
        }
    }

    private static Exit profile(Invocation call, ProfileFlags flags, Case input) throws InterruptedException {
        Shell shell = call.shell();
        Instance<?> instance = call.parse(input);
        Settings settings = flags.settingsOf(instance);
        Profiler profiler = new Profiler(settings, () -> flags.settingsOf(copyOf(call, input)));
        List<Integer> threads = flags.threads();
        if (threads.isEmpty()) {
            threads = ProfileFlags.doublingUpTo(settings.threads());
            if (settings.threads() < Capacity.processors()) {
                shell.warn("only one thread is measured, " + Remarks.WHY_ONE_THREAD);
            }
        }
        Warnings.crowding(Collections.max(threads), Runtime.getRuntime().availableProcessors())
                .forEach(shell::warn);
        Interrupts.holdExit();
        try {
            Profile profile = measure(profiler, threads, flags, shell.err());
            boolean interrupted = Thread.interrupted();
            Warnings.after(profile).forEach(shell::warn);
            Summary summary =
                    new Summary(Answers.of(call.puzzle(), instance), input.origin(), profile, flags.defaultLimit());
            shell.out().println(flags.json() ? ProfileJson.of(summary) : ProfileText.of(summary));
            Exit exit = profile.scaling().stopped() ? Exit.STOPPED : Exit.OK;
            PageFile page = flags.page();
            if (page != null) {
                exit = exit.and(write(
                        page, () -> Page.of(summary, instance, call.arguments().typed()), shell));
            }
            if (interrupted) {
                throw new InterruptedException();
            }
            return exit;
        } finally {
            Interrupts.release();
        }
    }

    private static Instance<?> copyOf(Invocation call, Case input) {
        Puzzle copy = call.plugin().loadAgain();
        Document text = input.document();
        return PluginLoader.withContext(
                copy.getClass().getClassLoader(),
                () -> copy.read(
                        Input.of(text.name(), text.text()), call.arguments().options(copy)));
    }

    /** The result has been printed by now, so a failure must not become a second line of JSON. */
    private static Exit write(PageFile file, Supplier<String> page, Shell shell) {
        try {
            file.write(page.get());
            return Exit.OK;
        } catch (RuntimeException e) {
            return shell.report(CommandError.of(e));
        }
    }

    private static Profile measure(Profiler profiler, List<Integer> threads, ProfileFlags flags, Channel err)
            throws InterruptedException {
        try {
            return profiler.run(
                    threads, flags.repeat(), flags.isolates(), WARM_UP, step -> err.showStatus("profiling: " + step));
        } finally {
            err.showStatus("");
        }
    }
}
