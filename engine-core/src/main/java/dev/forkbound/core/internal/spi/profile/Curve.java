package dev.forkbound.core.internal.spi.profile;

import java.util.ArrayList;
import java.util.List;

/** A value that changes in steps. It keeps its first and latest steps, and an even choice of those between. */
public final class Curve {
    /** The most steps kept. */
    public static final int MOST_STEPS = 512;

    /** A value, and the time into the run at which it was reached. */
    public record Step(long nanos, long value) {}

    private final List<Step> steps = new ArrayList<>();
    private long added;
    private long stride = 1;
    private boolean lastIsKept = true;

    /** Adds a step, unless the value has not changed. */
    public void add(long nanos, long value) {
        if (!steps.isEmpty() && steps.get(steps.size() - 1).value() == value) {
            return;
        }
        if (!lastIsKept) {
            steps.remove(steps.size() - 1);
        }
        if (steps.size() == MOST_STEPS) {
            for (int i = 0; i < MOST_STEPS / 2; i++) {
                steps.set(i, steps.get(2 * i));
            }
            steps.subList(MOST_STEPS / 2, MOST_STEPS).clear();
            stride *= 2;
        }
        steps.add(new Step(nanos, value));
        lastIsKept = added++ % stride == 0;
    }

    /** Returns the steps kept, in order. */
    public List<Step> steps() {
        return List.copyOf(steps);
    }
}
