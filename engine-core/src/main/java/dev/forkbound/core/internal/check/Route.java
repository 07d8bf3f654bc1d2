package dev.forkbound.core.internal.check;

import com.google.common.collect.Lists;
import dev.forkbound.core.internal.tree.Trail;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A path from the start, which shares its beginning with its relatives. No record: equals would recurse along it. */
final class Route {
    static final Route START = new Route(null, 0, "", 0);

    /** The search refuses a longer path, taking it for a cycle. */
    static final int LONGEST = Trail.LONGEST;

    private static final int LONGEST_SHOWN = 200;

    private final @Nullable Route parent;
    final int move;
    final String name;
    final int length;

    private Route(@Nullable Route parent, int move, String name, int length) {
        this.parent = parent;
        this.move = move;
        this.name = name;
        this.length = length;
    }

    Route then(Look.Move next) {
        return new Route(this, next.code(), next.name(), length + 1);
    }

    Route parent() {
        return Objects.requireNonNull(parent, "the start has no parent");
    }

    /** Returns the paths of length 1, 2 and so on that lead up to this one. */
    List<Route> steps() {
        List<Route> steps = new ArrayList<>();
        for (Route step = this; step.length > 0; step = step.parent()) {
            steps.add(step);
        }
        return Lists.reverse(steps);
    }

    List<String> names() {
        return steps().stream().map(step -> step.name).toList();
    }

    /** Returns the finding for a path that has grown too long, which shows where it begins. */
    Finding endless(String evidence) {
        return new Finding(Fault.ENDLESS_PATH, steps().get(19), evidence);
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
