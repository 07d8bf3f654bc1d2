package dev.forkbound.cluster.internal;

import dev.forkbound.core.internal.checkpoint.FileErrors;
import java.io.IOException;
import java.io.UncheckedIOException;

/** Makes the exceptions that the command line prints as they are. */
final class Refusals {
    private Refusals() {}

    static UncheckedIOException of(String message) {
        return new UncheckedIOException(message, new IOException(message));
    }

    static UncheckedIOException of(Object subject, IOException cause) {
        return new UncheckedIOException(subject + ": " + FileErrors.reason(cause), cause);
    }
}
