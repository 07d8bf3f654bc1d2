package dev.forkbound.examples.tutorial;

import dev.forkbound.api.Generator;
import dev.forkbound.api.Input;
import dev.forkbound.api.Instance;
import dev.forkbound.api.Line;
import dev.forkbound.api.Options;
import dev.forkbound.api.Puzzle;
import dev.forkbound.api.Word;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** The knapsack problem. Input: the capacity, then one row for each item, with its weight and its worth. */
public final class KnapsackPuzzle implements Puzzle {
    private static final int LARGEST = 1_000_000_000;

    @Override
    public String name() {
        return "knapsack";
    }

    @Override
    public String summary() {
        return "The most worth that fits in a bag";
    }

    /** A case needs a blank line or a title above it, or an item that lacks its worth would pass for the next capacity. */
    @Override
    public List<Input> splitCases(Input input) {
        return input.casesOfRows(rows -> {
            int count = 1;
            while (count < rows.size() && rows.get(count).words().size() > 1) {
                count++;
            }
            boolean parted = count == rows.size() || gapAbove(rows, count) > gapAbove(rows, 1);
            return rows.get(0).words().size() == 1 && count > 1 && parted ? count : 0;
        });
    }

    private static int gapAbove(List<Line> rows, int row) {
        return rows.get(row).number() - rows.get(row - 1).number();
    }

    @Override
    public Instance<?> read(Input input, Options options) {
        List<Line> rows = input.rows();
        int capacity = rows.get(0).words(1, "the capacity").get(0).toInt("capacity", 0, LARGEST);
        List<Item> items = new ArrayList<>();
        for (int number = 1; number < rows.size(); number++) {
            List<Word> words = rows.get(number).words(2, "a weight and a worth");
            int weight = words.get(0).toInt("weight", 0, LARGEST);
            items.add(new Item(number, weight, words.get(1).toInt("worth", 0, LARGEST)));
        }
        // The most worth for its weight comes first, and before that whatever weighs nothing.
        items.sort((a, b) -> a.weight() == 0 || b.weight() == 0
                ? Integer.compare(a.weight(), b.weight())
                : Long.compare((long) b.worth() * a.weight(), (long) a.worth() * b.weight()));
        Rules rules = new Rules(capacity, List.copyOf(items));
        return Instance.optimizing(rules, rules);
    }

    @Override
    public Optional<Generator> generator(Options options) {
        return Optional.of(new Inputs());
    }
}
