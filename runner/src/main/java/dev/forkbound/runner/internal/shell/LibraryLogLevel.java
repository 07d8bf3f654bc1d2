package dev.forkbound.runner.internal.shell;

import ch.qos.logback.classic.Level;
import ch.qos.logback.classic.LoggerContext;
import ch.qos.logback.classic.spi.Configurator;
import ch.qos.logback.core.spi.ContextAwareBase;

/**
 * Keeps the engine's log quiet for a program that uses forkbound.jar as its library. Without settings, the Logback in that jar
 * would print all of it to standard output. The program's own settings are read after this, and may raise the level.
 */
public final class LibraryLogLevel extends ContextAwareBase implements Configurator {
    @Override
    public ExecutionStatus configure(LoggerContext context) {
        context.getLogger("dev.forkbound").setLevel(Level.OFF);
        return ExecutionStatus.INVOKE_NEXT_IF_ANY;
    }
}
