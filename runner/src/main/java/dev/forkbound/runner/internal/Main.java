package dev.forkbound.runner.internal;

import dev.forkbound.runner.internal.shell.ClassDataArchive;
import dev.forkbound.runner.internal.shell.Document;
import dev.forkbound.runner.internal.shell.HeapReserve;
import dev.forkbound.runner.internal.shell.Interrupts;
import dev.forkbound.runner.internal.shell.Logging;
import dev.forkbound.runner.internal.shell.PluginExit;
import dev.forkbound.runner.internal.shell.Shell;
import dev.forkbound.runner.internal.shell.Watchdog;
import java.util.List;

/** The entry point of forkbound.jar. */
public final class Main {
    private Main() {}

    /** Runs one command, and exits with its code. */
    public static void main(String[] args) {
        // No flag has one of these types, and picocli would load them all by reflection.
        System.setProperty("picocli.converters.excludes", "java.*");
        Document.findWorkingFolder();
        Logging.off();
        Interrupts.install();
        Watchdog.install();
        HeapReserve.renew();
        ClassDataArchive.dropIfStale();
        Shell shell = Shell.ofProcess();
        PluginExit.reportTo(shell::report);
        PluginExit.exit(new Cli(shell).run(List.of(args)));
    }
}
