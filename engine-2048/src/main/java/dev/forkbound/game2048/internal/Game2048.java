package dev.forkbound.game2048.internal;

import dev.forkbound.api.Generator;
import dev.forkbound.api.Input;
import dev.forkbound.api.Instance;
import dev.forkbound.api.Option;
import dev.forkbound.api.Options;
import dev.forkbound.api.Puzzle;
import java.util.List;
import java.util.Optional;

/** 2048 with no new tiles (Baekjoon 12100 and 12094): the largest tile within a number of moves. */
public final class Game2048 implements Puzzle {
    static final Option<Integer> MOVES = Option.integer("moves", "Most moves allowed, 0 to 1000", 5, 0, 1000);

    @Override
    public String name() {
        return "2048";
    }

    @Override
    public String summary() {
        return "The largest tile that a few slides can make (Baekjoon 12100)";
    }

    @Override
    public String version() {
        return "1";
    }

    @Override
    public List<Option<?>> options() {
        return List.of(MOVES);
    }

    @Override
    public List<Input> splitCases(Input input) {
        return GridReader.split(input);
    }

    @Override
    public Instance<?> read(Input input, Options options) {
        Rules rules = new Rules(GridReader.read(input), options.get(MOVES));
        return Instance.optimizing(rules, rules);
    }

    @Override
    public Optional<Generator> generator(Options options) {
        return Optional.of(new GridGenerator());
    }
}
