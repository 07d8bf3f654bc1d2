package dev.forkbound.core.internal.run;

import java.util.Locale;

/** The nodes that a checkpoint holds do not fit. To go on without them would lose the work that made them. */
public final class TooLittleMemory extends RuntimeException {
    private static final long serialVersionUID = 1L;

    /** Says how much room they need. */
    public TooLittleMemory(long nodes, long bytes) {
        super(String.format(
                Locale.ROOT,
                "holds %,d nodes, which need about %d MB of memory. Resume it with a heap of -Xmx%dm and no smaller"
                        + " --memory-mb, or go on without them under --strategy depth-first",
                nodes,
                megabytes(bytes),
                2 * megabytes(bytes) + 32));
    }

    private static long megabytes(long bytes) {
        return (bytes >> 20) + 1;
    }
}
