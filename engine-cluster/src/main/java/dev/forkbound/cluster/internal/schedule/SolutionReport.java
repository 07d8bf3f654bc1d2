package dev.forkbound.cluster.internal.schedule;

import dev.forkbound.core.internal.spi.work.Solution;
import java.io.Serializable;

/** A better solution, reported while its task still runs. It carries its path, so it outlives the worker. */
public record SolutionReport(long task, Solution solution) implements Serializable {}
