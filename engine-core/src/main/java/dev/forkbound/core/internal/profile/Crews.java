package dev.forkbound.core.internal.profile;

import dev.forkbound.core.internal.local.Crew;
import dev.forkbound.core.internal.local.Observer;

/** Makes fresh workers, with an empty table, for each run of the search being profiled. */
@FunctionalInterface
public interface Crews {
    /** Returns a crew that the caller will close. */
    Crew of(int threads, Observer observer);
}
