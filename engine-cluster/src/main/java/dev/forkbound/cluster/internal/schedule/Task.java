package dev.forkbound.cluster.internal.schedule;

import dev.forkbound.core.internal.spi.work.Branch;
import dev.forkbound.core.internal.spi.work.Round;
import java.io.Serializable;
import java.util.List;

/**
 * One worker's part of a round, for a slice of time. Its result is taken whole or not at all.
 *
 * @param id grows with each task of a session, so that a message about one task is never applied to another
 */
public record Task(long id, Round round, List<Branch> branches) implements Serializable {}
