package dev.forkbound.runner.internal.shell;

import ch.qos.logback.classic.Level;
import ch.qos.logback.classic.Logger;
import ch.qos.logback.classic.LoggerContext;
import ch.qos.logback.classic.encoder.PatternLayoutEncoder;
import ch.qos.logback.classic.spi.ILoggingEvent;
import ch.qos.logback.core.ConsoleAppender;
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
        Logback.start();
    }

    /** Apart, so that verifying {@link Logging} loads none of it. */
    private static final class Logback {
        static void start() {
            if (!(LoggerFactory.getILoggerFactory() instanceof LoggerContext context)) {
                return;
            }
            context.reset();
            PatternLayoutEncoder layout = new PatternLayoutEncoder();
            layout.setContext(context);
            layout.setPattern(
                    "%d{HH:mm:ss.SSS} %-5level [%thread] %logger{0}: %replace(%msg%n%ex){'[\\p{Cc}&&[^\\r\\n\\t]]', '?'}%nopex");
            layout.start();
            ConsoleAppender<ILoggingEvent> appender = new ConsoleAppender<>();
            appender.setContext(context);
            appender.setTarget("System.err");
            appender.setEncoder(layout);
            appender.start();
            Logger root = context.getLogger(Logger.ROOT_LOGGER_NAME);
            root.setLevel(Level.INFO);
            root.addAppender(appender);
            context.getLogger("dev.forkbound").setLevel(Level.DEBUG);
            // With its JMX beans turned off, Ignite logs a stack trace for each one that it did not make.
            context.getLogger("org.apache.ignite.internal.managers.systemview").setLevel(Level.OFF);
        }
    }
}
