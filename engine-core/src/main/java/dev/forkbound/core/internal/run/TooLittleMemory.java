package dev.forkbound.core.internal.run;

import dev.forkbound.core.internal.checkpoint.WorkSection;
import java.util.List;
import java.util.Locale;

/** The nodes that a checkpoint holds do not fit. To go on without them would lose the work that made them. */
public final class TooLittleMemory extends RuntimeException {
    private static final long serialVersionUID = 1L;

    private final int nodeBytes;

    /** Is given the most that one node takes, beside its state. */
    public TooLittleMemory(int nodeBytes) {
        this.nodeBytes = nodeBytes;
    }

    /** Says how much room all the saved nodes are sure to fit in. Each takes at least two bytes of its image. */
    String messageFor(List<WorkSection> work, boolean isCount) {
        long bytes = (1 << 20)
                + work.stream().mapToLong(section -> section.nodes().length / 2).sum() * nodeBytes;
        long megabytes = (bytes >> 20) + 1;
        return String.format(
                Locale.ROOT,
                "holds nodes which need about %d MB of memory. Resume it with a heap of -Xmx%dm and no smaller"
                        + " memoryMegabytes(...)"
                        + (isCount ? "" : ", or go on without them under strategy(DEPTH_FIRST)"),
                megabytes,
                2 * megabytes + 32);
    }
}
