package dev.forkbound.core.internal.depthfirst;

import static java.util.Objects.requireNonNull;

import dev.forkbound.core.internal.parallel.Counters;
import dev.forkbound.core.internal.parallel.ParallelRound;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;

/** Counts the states that a puzzle's own solver makes as nodes, and stops that solver at a limit or an interrupt. */
final class Allowance implements IntPredicate {
    /** Whether the solver has been at work in this burst, which is then long enough. */
    boolean used;

    @Nullable
    ParallelRound round;

    private final Counters counters;

    Allowance(Counters counters) {
        this.counters = counters;
    }

    /** A round that merely ends lets the call finish, since its work would be lost. */
    @Override
    public boolean test(int nodes) {
        used = true;
        boolean granted = requireNonNull(round).claimAll(nodes);
        counters.nodes += granted ? nodes : 0;
        return granted;
    }
}
