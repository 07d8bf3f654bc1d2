package dev.forkbound.cluster.internal.spi;

import java.io.Serializable;

/**
 * The threads of a worker process.
 *
 * @param named those that the user asked for, or 0
 * @param processors those that a puzzle gets otherwise, if it is safe on many
 */
public record WorkerThreads(int named, int processors) implements Serializable {}
