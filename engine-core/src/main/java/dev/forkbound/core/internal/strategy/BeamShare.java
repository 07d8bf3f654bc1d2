package dev.forkbound.core.internal.strategy;

import dev.forkbound.core.internal.strategy.layered.Beam;

/**
 * When a {@link Portfolio}'s beam joins, and how much time it gets. Depth first is <i>stuck</i> if its share of
 * the tree has all but stopped growing, or is next to nothing, so that its first choices will never be revisited. The share
 * alone says little, since cutting a few early moves can make it large.
 */
final class BeamShare {
    // The beam's time for each unit of depth first's.
    private static final double IDLE = 1.0 / 31;

    private static final double EVEN = 1;
    private static final double FAVOURED = 3;

    // The beam's loop has to be compiled, and the puzzle's code compiled again, which a short search would notice.
    private static final long NANOS_WITH_RESOURCES = 20_000_000;
    private static final long NANOS_WITH_GUIDANCE = 100_000_000;
    private static final long NANOS_WHEN_STUCK = 1_000_000_000;
    private static final long NANOS_OTHERWISE = 5_000_000_000L;

    /** Steady work doubles the share as its time doubles. It is stuck with less growth than this, and over half still to do. */
    private static final double STUCK_GROWTH = 1.25;

    private static final double HOPELESS_SHARE = 1e-12;
    private static final double MERGING_SHARE = 0.02;
    private static final int PASSES_AFTER_IMPROVING = 3;

    /** Narrower passes cost little, and their failure says little of the wider ones. */
    private static final int TELLING_WIDTH = 256;

    private final Context context;
    private final DepthFirst depthFirst;
    private boolean joined;
    private boolean stalled;

    // Depth first's time in this run, the time at which its share is next looked at, and that share the last time.
    private long nanos;
    private long nextLook = NANOS_WHEN_STUCK / 2;
    private double lastShare;

    BeamShare(Context context, DepthFirst depthFirst) {
        this.context = context;
        this.depthFirst = depthFirst;
    }

    /** Returns for how long depth first should run from now on, if the beam has yet to join. */
    long untilJoining(long now) {
        return joined ? 0 : Math.min(joiningTime(now) - now, nextLook - nanos);
    }

    /** Takes in a turn of depth first, and returns whether the beam has joined. */
    boolean afterDepthFirst(long spent, long now) {
        nanos += spent;
        if (nanos >= nextLook) {
            double share = depthFirst.shareDone();
            stalled = share < Math.min(0.5, lastShare * STUCK_GROWTH);
            lastShare = share;
            nextLook = 2 * Math.max(nextLook, nanos / 2);
        }
        joined = joined || now >= joiningTime(now);
        return joined;
    }

    /** Returns when the beam joins or, if that is not yet known, when to ask again. */
    private long joiningTime(long now) {
        if (context.question.hasKey() && (now < NANOS_WITH_RESOURCES || hasResources())) {
            return NANOS_WITH_RESOURCES;
        }
        if (context.question.hasGuidance() && (now < NANOS_WITH_GUIDANCE || depthFirst.shareDone() < HOPELESS_SHARE)) {
            return NANOS_WITH_GUIDANCE;
        }
        return now < NANOS_WHEN_STUCK || isStuck() || context.state.best() == null ? NANOS_WHEN_STUCK : NANOS_OTHERWISE;
    }

    /** Returns the beam's time for each unit of depth first's: more if it finds solutions, merges states or has guidance. */
    double of(Beam beam) {
        boolean merges = beam.duplicateShare() >= MERGING_SHARE;
        boolean finds = context.state.best() == null || beam.hasImprovedWithin(PASSES_AFTER_IMPROVING);
        if (hasResources() && (merges || beam.width() < TELLING_WIDTH)) {
            return FAVOURED;
        } else if (!isStuck()) {
            return finds ? EVEN : IDLE;
        } else if (merges || context.question.hasGuidance()) {
            return FAVOURED;
        }
        return finds || beam.width() < TELLING_WIDTH ? EVEN : IDLE;
    }

    private boolean isStuck() {
        return stalled || depthFirst.shareDone() < HOPELESS_SHARE;
    }

    private boolean hasResources() {
        return context.storeThreads().resources() > 0;
    }
}
