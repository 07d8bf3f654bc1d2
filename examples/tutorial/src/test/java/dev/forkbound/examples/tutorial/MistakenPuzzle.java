package dev.forkbound.examples.tutorial;

import dev.forkbound.api.Evaluator;
import dev.forkbound.api.Generator;
import dev.forkbound.api.Input;
import dev.forkbound.api.Instance;
import dev.forkbound.api.Options;
import dev.forkbound.api.Puzzle;
import java.util.List;
import java.util.Optional;

/** The knapsack with the tutorial's planted mistake. */
final class MistakenPuzzle implements Puzzle {
    @Override
    public String name() {
        return "mistaken";
    }

    @Override
    public String summary() {
        return "A knapsack whose bound is too tight";
    }

    @Override
    public Instance<?> read(Input input, Options options) {
        Rules rules = (Rules) new KnapsackPuzzle().read(input, options).problem();
        return Instance.optimizing(rules, new Greedy(rules.items()));
    }

    @Override
    public Optional<Generator> generator(Options options) {
        return Optional.of(new Inputs());
    }

    private record Greedy(List<Item> items) implements Evaluator<Bag> {
        @Override
        public long value(Bag bag) {
            return bag.worth();
        }

        @Override
        public long bound(Bag bag) {
            return bag.worth() + fill(bag.next(), bag.room());
        }

        private long fill(int first, int room) {
            long worth = 0;
            for (int i = first; i < items.size(); i++) {
                Item item = items.get(i);
                if (item.weight() <= room) {
                    room -= item.weight();
                    worth += item.worth();
                }
            }
            return worth;
        }
    }
}
