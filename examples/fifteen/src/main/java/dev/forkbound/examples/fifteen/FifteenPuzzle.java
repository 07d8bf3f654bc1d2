package dev.forkbound.examples.fifteen;

import dev.forkbound.api.Generator;
import dev.forkbound.api.Input;
import dev.forkbound.api.Instance;
import dev.forkbound.api.Option;
import dev.forkbound.api.Options;
import dev.forkbound.api.Puzzle;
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
    public List<Input> splitCases(Input input) {
        return input.casesOfRows(TileReader::rowsOfFirst);
    }

    @Override
    public Instance<?> read(Input input, Options options) {
        Fifteen fifteen = new Fifteen(TileReader.read(input), options.get(BLANK_FIRST));
        // The two goals differ in parity, so every board can reach exactly one of them.
        if (!fifteen.isSolvable()) {
            input.warn(
                    input.rowsAmongText().get(0),
                    "this board can reach only the goal with the blank "
                            + (options.get(BLANK_FIRST) ? "last; leave out" : "first; add")
                            + " --blank-first for that");
        }
        return Instance.cheapest(fifteen, fifteen);
    }

    @Override
    public Optional<Generator> generator(Options options) {
        return Optional.of(new Scrambler(options.get(BLANK_FIRST)));
    }
}
