package dev.forkbound.core.internal.spi.profile;

import dev.forkbound.core.internal.parallel.Trace;
import java.util.Locale;

/** A part of the work on a node. */
public enum Phase {
    MOVES(Trace.MOVES),
    APPLY(Trace.APPLY),
    /** Asking whether a state is a solution, and what it is worth. */
    VALUE(Trace.VALUE),
    BOUND(Trace.BOUND),
    KEY(Trace.KEY),
    /** Looking a key up. */
    TABLE(Trace.TABLE),
    /** The loop itself. */
    ENGINE(Trace.ENGINE);

    final int code;

    Phase(int code) {
        this.code = code;
    }

    /** Returns its name in text and in JSON. */
    public String label() {
        return name().toLowerCase(Locale.ROOT);
    }
}
