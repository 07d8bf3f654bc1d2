package dev.forkbound.core.internal.profile;

import java.util.List;
import java.util.OptionalLong;

/**
 * All that was learnt about one search.
 *
 * @param finished whether any run finished. If none did, the answer and its moves are the best that one found
 * @param timeline that of the last run on the most threads
 */
public record Profile(
        boolean finished,
        OptionalLong answer,
        List<Integer> moves,
        Scaling scaling,
        Timeline timeline,
        SampleReport report,
        List<Finding> diagnosis) {}
