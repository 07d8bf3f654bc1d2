package dev.forkbound.core.internal.spi.profile;

import dev.forkbound.core.internal.spi.search.Settings;
import java.util.function.Supplier;

/** The further measurements that tell one cause from another. */
record Experiments(FirstBound firstBound, Waits waits, Interference interference) {
    /** Makes only those for which the timed runs show a loss to explain. */
    static Experiments of(Settings settings, Supplier<Settings> copies, Scaling scaling, FirstBound firstBound)
            throws InterruptedException {
        ScalingRow wide = scaling.widest();
        boolean slower = scaling.slowerNodes() > 0;
        boolean stalled = wide.waitingShare() >= Scaling.NOTABLE_PAUSES;
        Waits waits = slower || stalled ? Waits.in(settings, wide) : Waits.NONE;
        Profiler.endIfInterrupted();
        return new Experiments(firstBound, waits, slower ? Interference.of(copies, scaling) : Interference.NONE);
    }
}
