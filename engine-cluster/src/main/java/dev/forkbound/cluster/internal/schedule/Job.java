package dev.forkbound.cluster.internal.schedule;

import java.io.Serializable;

/** One input to search, under the rules that the workers already have. */
public record Job(String inputName, String text, boolean pruning, int tableMegabytes) implements Serializable {}
