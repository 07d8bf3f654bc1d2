package dev.forkbound.cluster.internal.schedule;

import dev.forkbound.core.internal.tree.Branch;
import dev.forkbound.core.internal.tree.Round;
import java.util.List;

/**
 * One worker's part of a round, for a slice of time. Its harvest is taken whole or not at all.
 *
 * @param id grows with each task of a session, so that word about one task cannot be taken for word about another
 */
public record Task(long id, Round round, List<Branch> branches) {}
