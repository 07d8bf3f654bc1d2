package dev.forkbound.core.internal.spi.profile;

import java.util.Locale;

/** One part of a diagnosis: a cause, and a few sentences that give the evidence and what to try. */
public record Finding(Cause cause, String text) {
    /** Why a search does not scale, or is slower than it could be. */
    public enum Cause {
        TOO_SHORT,
        SERIAL_CHAIN,
        SERIAL_WORK,
        IDLE_WORKERS,
        EXTRA_NODES,
        FEWER_NODES,
        LOCK_WAIT,
        SHARED_WRITES,
        SLOWER_NODES,
        BUSY_PROCESSORS,
        GARBAGE,
        WEAK_BOUND,
        /** Stands alone, when nothing else was found. */
        NONE;

        /** Returns its name in JSON. */
        public String label() {
            return name().toLowerCase(Locale.ROOT).replace('_', '-');
        }
    }
}
