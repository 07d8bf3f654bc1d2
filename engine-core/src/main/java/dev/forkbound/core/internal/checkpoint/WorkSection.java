package dev.forkbound.core.internal.checkpoint;

import com.google.common.primitives.Longs;
import dev.forkbound.core.internal.spi.work.Branch;
import java.util.List;

/**
 * The work that one strategy has left. Its name says what the rest means; docs/checkpoints.md lists the names.
 *
 * @param nodes the image of a node store, or nothing
 */
@SuppressWarnings("ArrayRecordComponent") // Sections are never compared, and an image is too large to copy.
public record WorkSection(String name, List<Long> numbers, List<Branch> branches, byte[] nodes) {
    /** A search that has not begun. */
    public static final String START = "start";

    /** A depth-first pass. */
    public static final String PASS = "pass";

    /** An iteration of deepening, whose pass is the next section. */
    public static final String DEEPENING = "deepening";

    /** Returns a section with no nodes. */
    public static WorkSection of(String name, List<Branch> branches, long... numbers) {
        return new WorkSection(name, Longs.asList(numbers), branches, new byte[0]);
    }

    /** Returns this section with the image of a store. */
    public WorkSection withNodes(byte[] image) {
        return new WorkSection(name, numbers, branches, image);
    }

    /** Returns one of its numbers. */
    public long number(int index) {
        return numbers.get(index);
    }
}
