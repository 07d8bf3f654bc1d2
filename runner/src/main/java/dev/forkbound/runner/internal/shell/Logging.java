package dev.forkbound.runner.internal.shell;

import org.slf4j.LoggerFactory;

/** Chooses what stands behind SLF4J. The choice must come before the first logger is made. */
public final class Logging {
    private Logging() {}

    /** Discards the log, without loading Logback, which would add a third of a second to every run. */
    public static void off() {
        System.setProperty("slf4j.internal.verbosity", "WARN");
        System.setProperty("slf4j.provider", "org.slf4j.helpers.NOP_FallbackServiceProvider");
    }

    /** Sends the log to standard error. */
    public static void verbose() {
        System.clearProperty("slf4j.provider");
        System.setProperty("logback.configurationFile", "dev/forkbound/runner/internal/shell/verbose.xml");
        // Now, so that no plug-in's XML parser gets to read that file.
        LoggerFactory.getILoggerFactory();
    }
}
