package dev.forkbound.core;

import java.time.Duration;
import java.util.List;

/**
 * The work behind a {@link Result}. After a resume, all but {@link #workerNodes} include the earlier runs.
 *
 * @param nodes the states visited
 * @param leaves the states that had no move
 * @param pruned the states and moves cut by a bound, plus the dominated moves skipped
 * @param duplicates the states cut or merged by their key
 * @param steals the branches that one thread took over from another
 * @param workerNodes the states that each thread visited in this run
 * @param elapsed the time spent searching
 */
public record Statistics(
        long nodes, long leaves, long pruned, long duplicates, long steals, List<Long> workerNodes, Duration elapsed) {}
