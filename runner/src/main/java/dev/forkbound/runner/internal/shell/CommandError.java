package dev.forkbound.runner.internal.shell;

import dev.forkbound.api.InputException;
import dev.forkbound.cluster.internal.spi.ClusterRefusal;
import dev.forkbound.core.PuzzleException;
import dev.forkbound.core.internal.spi.search.CallWatch;
import dev.forkbound.core.internal.spi.search.FileErrors;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.FileSystemException;
import org.jspecify.annotations.Nullable;

/** Something to tell the user in one message, with the exit code that goes with it. */
public final class CommandError extends RuntimeException {
    private static final long serialVersionUID = 1L;

    private final Exit exit;

    /** Takes the message as it is, with all its lines. */
    public CommandError(Exit exit, String message, @Nullable Throwable cause) {
        super(message, cause);
        this.exit = exit;
    }

    /** Bad usage or bad input. The message may quote anything, and still keeps to one line. */
    public static CommandError refusal(String message) {
        return new CommandError(Exit.REFUSED, Channel.oneLine(message), null);
    }

    /** A file that the user has named cannot be read, or one in that folder. */
    public static CommandError unreadable(Object file, IOException cause) {
        Object named = cause instanceof FileSystemException inner && inner.getFile() != null ? inner.getFile() : file;
        return refusal(named + ": " + FileErrors.reason(cause));
    }

    /** A plug-in, the engine or the machine failed. */
    public static CommandError failure(String message, @Nullable Throwable cause) {
        return new CommandError(Exit.FAILED, message, cause);
    }

    /** Puts anything that was thrown into words. */
    public static CommandError of(Throwable thrown) {
        if (thrown instanceof CommandError error) {
            return error;
        }
        String message = String.valueOf(thrown.getMessage());
        if (thrown instanceof InputException
                || thrown instanceof UncheckedIOException
                || thrown instanceof ClusterRefusal) {
            return new CommandError(Exit.REFUSED, message, null);
        }
        if (thrown instanceof PuzzleException) {
            return failure(Flags.inPlaceOfCalls(message) + origin(thrown.getCause()), thrown.getCause());
        }
        // A full heap can make Java throw one object twice, which try-with-resources then wraps.
        if (thrown instanceof OutOfMemoryError || thrown.getCause() instanceof OutOfMemoryError) {
            return failure("out of memory; Java's -Xmx option sets the heap", thrown);
        }
        return failure(thrown + origin(thrown), thrown);
    }

    /** Names the innermost line of the puzzle, which is usually all that its author needs. */
    private static String origin(@Nullable Throwable thrown) {
        StackTraceElement frame = thrown == null || thrown instanceof OutOfMemoryError
                ? null
                : CallWatch.placeInPuzzle(thrown.getStackTrace());
        return frame == null || frame.getLineNumber() <= 0
                ? ""
                : "; thrown in " + frame.getFileName() + " line " + frame.getLineNumber();
    }

    /** Returns this error with the name of its input in front, unless it is a refusal, which has that already. */
    public CommandError in(String input) {
        return exit == Exit.REFUSED ? this : new CommandError(exit, input + ": " + getMessage(), getCause());
    }

    /** Returns the exit code. */
    public Exit exit() {
        return exit;
    }
}
