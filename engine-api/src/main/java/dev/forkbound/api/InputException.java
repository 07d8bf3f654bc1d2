package dev.forkbound.api;

/**
 * A fault in the user's input. The command line prints its message and exits with 2. Make one with
 * {@link Input#error}, {@link Line#error} or {@link Word#error}, which add the file and the line.
 */
public final class InputException extends RuntimeException {
    private static final long serialVersionUID = 1L;

    InputException(String message) {
        super(message);
    }
}
