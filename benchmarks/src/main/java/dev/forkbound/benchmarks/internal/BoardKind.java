package dev.forkbound.benchmarks.internal;

import java.util.List;
import java.util.Random;

/**
 * A recipe for random 2048 boards.
 *
 * @param filled the chance that a cell has a tile
 * @param kinds how many different tiles there are, from 2 up, all equally likely
 */
record BoardKind(String name, int side, double filled, int kinds) {
    /** The kinds of the boards in {@code inputs/2048-15}. */
    static final List<BoardKind> ALL = List.of(
            new BoardKind("dense-10-kinds", 20, 0.6, 10),
            new BoardKind("full-10-kinds", 20, 1, 10),
            new BoardKind("full-3-kinds", 20, 1, 3),
            new BoardKind("full-6-kinds", 20, 1, 6),
            new BoardKind("small-12x12", 12, 1, 6),
            new BoardKind("sparse-5-kinds", 20, 0.3, 5));

    String generate(Random random) {
        StringBuilder text = new StringBuilder(side + "\n");
        for (int cell = 1; cell <= side * side; cell++) {
            text.append(random.nextDouble() < filled ? 2 << random.nextInt(kinds) : 0);
            text.append(cell % side == 0 ? '\n' : ' ');
        }
        return text.toString();
    }
}
