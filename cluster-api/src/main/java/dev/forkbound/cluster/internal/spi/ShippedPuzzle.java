package dev.forkbound.cluster.internal.spi;

import dev.forkbound.api.Options;
import dev.forkbound.api.Puzzle;
import java.nio.file.Path;
import java.util.List;

/**
 * What a worker needs to read an input as the coordinator does.
 *
 * @param jars all that the puzzle's class needs beyond Forkbound itself
 */
public record ShippedPuzzle(Puzzle puzzle, Options options, List<Path> jars) {}
