package dev.forkbound.core.internal.driver;

import java.util.List;

/**
 * How a run ended.
 *
 * @param finished whether the standing is final
 * @param unsaved whether a checkpoint was asked for and does not hold this standing
 * @param moves the verified path to the answer
 * @param path the names of those moves
 * @param workerNodes the nodes of each worker in this run
 * @param threads the threads of all those workers; in a cluster a worker is a process, and may have many
 */
public record Outcome(
        boolean finished,
        boolean unsaved,
        Standing standing,
        List<Integer> moves,
        List<String> path,
        List<Long> workerNodes,
        int threads) {}
