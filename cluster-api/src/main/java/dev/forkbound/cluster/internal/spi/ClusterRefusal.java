package dev.forkbound.cluster.internal.spi;

import dev.forkbound.core.internal.spi.search.FileErrors;
import java.io.IOException;

/** A key file or an address that cannot be used. The message is for the user. */
public final class ClusterRefusal extends RuntimeException {
    private static final long serialVersionUID = 1L;

    /** Gives the whole reason. */
    public ClusterRefusal(String message) {
        super(message);
    }

    /** Names the file or the operation that failed. */
    public ClusterRefusal(Object subject, IOException cause) {
        super(subject + ": " + FileErrors.reason(cause), cause);
    }
}
