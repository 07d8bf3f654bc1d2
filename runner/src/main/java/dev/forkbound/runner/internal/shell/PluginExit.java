package dev.forkbound.runner.internal.shell;

import static java.util.Objects.requireNonNull;

import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Makes a failure of a plug-in's call to {@link System#exit}, whose code would otherwise pass for Forkbound's. */
public final class PluginExit {
    private static volatile boolean ownExit;
    private static volatile @Nullable Consumer<CommandError> reporter;

    private PluginExit() {}

    /** Sets what tells the user. */
    public static void reportTo(Consumer<CommandError> listener) {
        reporter = listener;
    }

    /** Ends the process on Forkbound's own account. */
    public static void exit(Exit exit) {
        ownExit = true;
        System.exit(exit.code());
    }

    static boolean isOwnExit() {
        return ownExit;
    }

    /** For a shutdown hook. A signal also runs the hooks, but leaves no thread inside {@link Runtime#exit}. */
    static void failIfCalled() {
        for (StackTraceElement[] stack : Thread.getAllStackTraces().values()) {
            boolean exiting = false;
            for (StackTraceElement frame : stack) {
                exiting |= frame.getClassName().equals("java.lang.Runtime")
                        && frame.getMethodName().equals("exit");
                if (exiting && frame.getModuleName() == null) {
                    fail("the puzzle called System.exit, in " + frame.getFileName() + " line " + frame.getLineNumber()
                            + "; it should return or throw");
                }
            }
        }
    }

    /** Reports a failure that the command's thread cannot, and ends the process. */
    static void fail(String message) {
        try {
            requireNonNull(reporter).accept(CommandError.failure(message, null));
        } finally {
            Runtime.getRuntime().halt(Exit.FAILED.code());
        }
    }
}
