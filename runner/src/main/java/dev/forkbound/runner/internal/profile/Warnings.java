package dev.forkbound.runner.internal.profile;

import dev.forkbound.core.internal.spi.profile.Profile;
import dev.forkbound.runner.internal.solve.Figures;
import java.util.List;

/** Reasons not to trust a profile's figures. */
public final class Warnings {
    private static final double SHORTEST_SECONDS = 0.1;

    private Warnings() {}

    /** Returns the one that is known before the runs, if it applies. */
    public static List<String> crowding(int threads, int processors) {
        return threads <= processors
                ? List.of()
                : List.of(threads + " threads will take turns on " + Figures.plural(processors, "processor")
                        + ", so their figures say little about a larger machine");
    }

    /** Returns those that the runs showed. */
    public static List<String> after(Profile profile) {
        return profile.diagnosis().isEmpty()
                ? List.of("the profile was interrupted, so it shows only what had been measured")
                : shortness(profile.scaling().base().seconds());
    }

    static List<String> shortness(double seconds) {
        return seconds >= SHORTEST_SECONDS
                ? List.of()
                : List.of("one thread takes only " + Units.time(seconds)
                        + ", too short for the timings to mean much; profile a search that takes a second or more");
    }
}
