package dev.forkbound.core.internal.check;

import com.google.common.collect.Lists;
import dev.forkbound.core.internal.spi.work.MovePath;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A path from the start, which shares its beginning with its relatives. No record: equals would recurse along it. */
final class NamedPath {
    static final NamedPath START = new NamedPath(null, 0, "", 0);

    /** Depth first refuses a longer path, taking it for a cycle. */
    static final int LONGEST = MovePath.LONGEST;

    private static final int LONGEST_SHOWN = 200;
    private static final int ENDLESS_SHOWN = 20;

    private final @Nullable NamedPath parent;
    final int move;
    final String name;
    final int length;

    private NamedPath(@Nullable NamedPath parent, int move, String name, int length) {
        this.parent = parent;
        this.move = move;
        this.name = name;
        this.length = length;
    }

    NamedPath then(Observation.Move next) {
        return new NamedPath(this, next.code(), next.name(), length + 1);
    }

    NamedPath parent() {
        return Objects.requireNonNull(parent, "the start has no parent");
    }

    /** Returns the paths of length 1, 2 and so on that lead up to this one. */
    List<NamedPath> steps() {
        List<NamedPath> steps = new ArrayList<>();
        for (NamedPath step = this; step.length > 0; step = step.parent()) {
            steps.add(step);
        }
        return Lists.reverse(steps);
    }

    List<String> names() {
        return steps().stream().map(step -> step.name).toList();
    }

    /** Returns the finding for a path that has grown too long, which shows where it begins. */
    Violation endless(String evidence) {
        return new Violation(Fault.ENDLESS_PATH, steps().get(ENDLESS_SHOWN - 1), evidence);
    }

    /** Spells the path as {@code replay --path} takes it. */
    @Override
    public String toString() {
        if (length == 0) {
            return "(the start)";
        }
        String shown = String.join(",", names().subList(0, Math.min(length, LONGEST_SHOWN)));
        return length > LONGEST_SHOWN ? shown + ",... (" + length + " moves)" : shown;
    }
}
