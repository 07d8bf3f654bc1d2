package dev.forkbound.runner.internal;

import dev.forkbound.api.Instance;
import dev.forkbound.core.internal.profile.Profile;
import dev.forkbound.core.internal.profile.ProfileFailure;
import dev.forkbound.core.internal.profile.Profiler;
import dev.forkbound.runner.internal.profile.Page;
import dev.forkbound.runner.internal.profile.PageFile;
import dev.forkbound.runner.internal.profile.ProfileFlags;
import dev.forkbound.runner.internal.profile.ProfileJson;
import dev.forkbound.runner.internal.profile.ProfileText;
import dev.forkbound.runner.internal.profile.Warnings;
import dev.forkbound.runner.internal.shell.Channel;
import dev.forkbound.runner.internal.shell.Document;
import dev.forkbound.runner.internal.shell.Exit;
import dev.forkbound.runner.internal.shell.Interrupts;
import dev.forkbound.runner.internal.shell.Problem;
import dev.forkbound.runner.internal.shell.Shell;
import dev.forkbound.runner.internal.shell.Syntax;
import dev.forkbound.runner.internal.solve.JsonReport;
import java.time.Duration;
import java.util.function.Supplier;

final class ProfileCommand implements Command {
    private static final Duration WARM_UP = Duration.ofMillis(1500);

    @Override
    public String name() {
        return "profile";
    }

    @Override
    public String summary() {
        return "Measure how a search scales, and explain it.";
    }

    @Override
    public void declare(Syntax syntax) {
        syntax.operand("FILE", "The input (default: standard input).");
        ProfileFlags.declare(syntax);
    }

    @Override
    public Exit run(Invocation call) {
        Shell shell = call.shell();
        String file = call.arguments().files("FILE").get(0);
        ProfileFlags flags = ProfileFlags.of(call.arguments(), file);
        try {
            return profile(call, flags, file, call.read(file));
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            return Exit.INTERRUPTED;
        } catch (RuntimeException | Error e) {
            Problem problem =
                    (e instanceof ProfileFailure ? Problem.ofPuzzle(e) : Problem.of(e)).in(Document.nameOf(file));
            if (flags.json()) {
                new JsonReport(shell.out(), call.puzzle().name()).error(file, problem);
            }
            return shell.report(problem);
        }
    }

    private static Exit profile(Invocation call, ProfileFlags flags, String file, Instance<?> instance)
            throws InterruptedException {
        Shell shell = call.shell();
        String puzzle = call.puzzle().name();
        Warnings.before(flags.threads()).forEach(shell::warn);
        Interrupts.holdExit();
        try {
            Profile profile = measure(flags, instance, shell.err());
            Warnings.after(profile.scaling()).forEach(shell::warn);
            shell.out()
                    .println(
                            flags.json()
                                    ? ProfileJson.of(puzzle, file, profile)
                                    : ProfileText.of(puzzle, file, profile));
            Exit exit = profile.scaling().stopped() ? Exit.STOPPED : Exit.OK;
            PageFile page = flags.page();
            return page == null ? exit : exit.and(write(page, () -> Page.of(puzzle, file, instance, profile), shell));
        } finally {
            Interrupts.release();
        }
    }

    /** The result has been printed by now, so a failure must not become a second line of JSON. */
    private static Exit write(PageFile file, Supplier<String> page, Shell shell) {
        try {
            file.write(page.get());
            return Exit.OK;
        } catch (RuntimeException e) {
            return shell.report(Problem.of(e));
        }
    }

    private static Profile measure(ProfileFlags flags, Instance<?> instance, Channel err) throws InterruptedException {
        Profiler profiler = new Profiler(flags.search().searchOf(instance));
        try {
            return profiler.run(flags.threads(), flags.repeat(), WARM_UP, step -> show("profiling: " + step, err));
        } finally {
            show("", err);
        }
    }

    /** Writes over the last step, in a way that even a dumb terminal follows. */
    private static void show(String step, Channel err) {
        if (err.isTerminal()) {
            err.print("\r" + " ".repeat(40) + "\r" + step);
        }
    }
}
