package dev.forkbound.benchmarks.internal;

import dev.forkbound.api.Input;
import java.nio.file.Path;
import java.util.List;

/** A solver written for one puzzle with no engine, on one thread. It trusts its input. */
interface HandWritten {
    long solve();

    /** Returns the states that {@link #solve} made, or 0 if counting them would slow it. */
    long nodes();

    static HandWritten of(String puzzle, String text) {
        Input input = Input.of(puzzle, text);
        return switch (puzzle) {
            case "queens" -> new HandQueens((int) input.numbers(1).get(0).toLong());
            case "fifteen" ->
                new HandFifteen(input.numbers(16).stream()
                        .mapToInt(tile -> (int) tile.toLong())
                        .toArray());
            case "clique" -> HandClique.read(input);
            default -> throw new IllegalArgumentException("no hand-written solver for " + puzzle);
        };
    }

    /** Arguments: the puzzle, and the files. Reading is left out of the time, as it is for Forkbound. */
    static void main(String[] args) {
        for (String file : List.of(args).subList(1, args.length)) {
            System.out.println(timed(of(args[0], Disk.read(Path.of(file)))));
        }
    }

    /** Runs a solver, and returns its line of JSON. */
    static String timed(HandWritten solver) {
        long start = System.nanoTime();
        long answer = solver.solve();
        return SolveResult.format(answer, solver.nodes(), (System.nanoTime() - start) / 1e9);
    }
}
