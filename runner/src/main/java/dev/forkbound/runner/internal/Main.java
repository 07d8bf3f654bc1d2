package dev.forkbound.runner.internal;

import dev.forkbound.runner.internal.shell.Document;
import dev.forkbound.runner.internal.shell.HeapReserve;
import dev.forkbound.runner.internal.shell.Interrupts;
import dev.forkbound.runner.internal.shell.Logging;
import dev.forkbound.runner.internal.shell.Shell;
import dev.forkbound.runner.internal.shell.Watchdog;
import java.io.File;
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
        HeapReserve.renew();
        dropStaleArchive();
        Shell shell = Shell.ofProcess();
        Watchdog.install(shell);
        Interrupts.exit(new Cli(shell).run(List.of(args)));
    }

    /**
     * Deletes the stamp of a class-data archive that another Java made, so that the launcher makes it again. The launcher
     * cannot see which Java stands behind a version manager's shim.
     */
    private static void dropStaleArchive() {
        String stamp = System.getProperty("forkbound.archive.stamp");
        String madeBy = System.getProperty("forkbound.archive.java");
        if (stamp != null && !System.getProperty("java.vm.version").equals(madeBy)) {
            new File(stamp).delete();
        }
    }
}
