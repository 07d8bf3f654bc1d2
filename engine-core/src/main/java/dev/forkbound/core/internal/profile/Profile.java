package dev.forkbound.core.internal.profile;

import dev.forkbound.core.internal.driver.Outcome;
import java.util.List;

/**
 * All that was learnt about one search.
 *
 * @param outcome that of a run that finished or, if none did, of the one with the best answer
 * @param timeline that of the last run on the most threads
 */
public record Profile(Outcome outcome, Scaling scaling, Timeline timeline, Study study, List<Finding> diagnosis) {}
