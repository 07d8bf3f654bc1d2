package dev.forkbound.shark.internal;

import dev.forkbound.api.Generator;
import dev.forkbound.api.Input;
import dev.forkbound.api.Instance;
import dev.forkbound.api.Options;
import dev.forkbound.api.Puzzle;
import java.util.List;
import java.util.Optional;

/** The teenage shark (Baekjoon 19236), on any pond from 2 x 2 to 10 x 10: the largest sum of fish eaten. */
public final class Shark implements Puzzle {
    private final BatchSearches batches = new BatchSearches(Runtime.getRuntime().maxMemory());

    @Override
    public String name() {
        return "shark";
    }

    @Override
    public String summary() {
        return "The most that a shark can eat in a pond of moving fish (Baekjoon 19236)";
    }

    @Override
    public String version() {
        return "1";
    }

    @Override
    public List<Input> splitCases(Input input) {
        return input.casesOfRows(StockReader::rowsOfFirst);
    }

    @Override
    public Instance<?> read(Input input, Options options) {
        Hunt hunt = new Hunt(StockReader.read(input), batches);
        return Instance.optimizing(hunt, hunt);
    }

    @Override
    public Optional<Generator> generator(Options options) {
        return Optional.of(new StockGenerator());
    }
}
