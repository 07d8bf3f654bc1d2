package dev.forkbound.game2048.internal;

import dev.forkbound.api.Input;
import dev.forkbound.api.Instance;
import dev.forkbound.api.Options;
import java.util.Random;

/** Inputs for the tests. */
final class Boards {
    private Boards() {}

    static Instance<?> instance(String text, int moves) {
        return new Game2048()
                .read(Input.of("board.txt", text), Options.defaults().with(Game2048.MOVES, moves));
    }

    static Grid grid(String text) {
        return GridReader.read(Input.of("board.txt", text));
    }

    /**
     * Returns a board of one of the generator's families. Half have their tiles raised and a 1 added, so that the ranks
     * lie anywhere up to the limit and often cross into the high plane.
     */
    static String any(int size, Random random) {
        Grid grid = grid(new GridGenerator().generate(size, random));
        if (random.nextBoolean()) {
            int top = random.nextBoolean() ? random.nextInt(13, 18) : random.nextInt(28, 42);
            grid = grid.lifted(top - grid.topRank());
            grid.set(random.nextInt(size), random.nextInt(size), 1);
        }
        return grid.text();
    }

    /** Returns a full board of tiles from 2 to 2^kinds. */
    static String full(int size, int kinds, Random random) {
        Grid grid = new Grid(size);
        for (int cell = 0; cell < size * size; cell++) {
            grid.set(cell / size, cell % size, 2 + random.nextInt(kinds));
        }
        return grid.text();
    }
}
