package dev.forkbound.examples.queens;

import dev.forkbound.api.Generator;
import dev.forkbound.api.Input;
import dev.forkbound.api.Instance;
import dev.forkbound.api.Options;
import dev.forkbound.api.Puzzle;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.stream.IntStream;

/** Counts the ways to place N queens on an N x N board so that none attacks another. The input is N, from 1 to 27. */
public final class QueensPuzzle implements Puzzle, Generator {
    /** The largest board whose count is known, and so known to fit a long. */
    private static final int MAX_SIZE = 27;

    @Override
    public String name() {
        return "queens";
    }

    @Override
    public String summary() {
        return "Ways to place N queens so that none attacks another";
    }

    @Override
    public List<Input> splitCases(Input input) {
        return input.casesOfRows(rows -> rows.get(0).words().size() == 1 ? 1 : 0);
    }

    @Override
    public Instance<?> read(Input input, Options options) {
        return Instance.counting(Queens.ofSize(size(input)));
    }

    private static int size(Input input) {
        return input.numbers(1).get(0).toInt("N", 1, MAX_SIZE);
    }

    @Override
    public Optional<Generator> generator(Options options) {
        return Optional.of(this);
    }

    @Override
    public int minSize() {
        return 1;
    }

    @Override
    public int maxSize() {
        return 8;
    }

    @Override
    public String generate(int size, Random random) {
        if (size < 1 || size > MAX_SIZE) {
            throw new IllegalArgumentException("the size is N, from 1 to " + MAX_SIZE);
        }
        return size + "\n";
    }

    @Override
    public List<String> shrink(Input input) {
        return IntStream.range(1, size(input)).mapToObj(size -> size + "\n").toList();
    }
}
