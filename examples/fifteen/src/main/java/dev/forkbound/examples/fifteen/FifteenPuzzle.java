package dev.forkbound.examples.fifteen;

import static dev.forkbound.examples.fifteen.Fifteen.CELLS;
import static dev.forkbound.examples.fifteen.Fifteen.SIDE;

import dev.forkbound.api.Generator;
import dev.forkbound.api.Input;
import dev.forkbound.api.Instance;
import dev.forkbound.api.Line;
import dev.forkbound.api.Option;
import dev.forkbound.api.Options;
import dev.forkbound.api.Puzzle;
import dev.forkbound.api.Word;
import java.util.List;
import java.util.Optional;

/** Finds the fewest moves that put the tiles in order. The input is 0 (the blank) to 15, row by row. */
public final class FifteenPuzzle implements Puzzle {
    static final Option<Boolean> BLANK_FIRST = Option.flag("blank-first", "The goal has the blank first, not last");

    @Override
    public String name() {
        return "fifteen";
    }

    @Override
    public String summary() {
        return "Fewest moves that solve a 4 x 4 sliding-tile puzzle";
    }

    @Override
    public List<Option<?>> options() {
        return List.of(BLANK_FIRST);
    }

    @Override
    public Instance<?> read(Input input, Options options) {
        Fifteen fifteen = new Fifteen(tiles(input), options.get(BLANK_FIRST));
        return Instance.cheapest(fifteen, fifteen);
    }

    static int[] tiles(Input input) {
        List<Line> rows = input.rows();
        if (rows.size() == SIDE) {
            rows.forEach(row -> row.words(SIDE, "a row of tiles, with 0 for the blank"));
        }
        List<Word> words = input.numbers(CELLS);
        int[] tiles = new int[CELLS];
        boolean[] seen = new boolean[CELLS];
        for (int cell = 0; cell < CELLS; cell++) {
            int tile = words.get(cell).toInt("tile", 0, CELLS - 1);
            if (seen[tile]) {
                throw words.get(cell).error("tile " + tile + " appears twice (expected 0 to 15, once each)");
            }
            seen[tile] = true;
            tiles[cell] = tile;
        }
        return tiles;
    }

    @Override
    public Optional<Generator> generator(Options options) {
        return Optional.of(new Scrambler(options.get(BLANK_FIRST)));
    }
}
