package dev.forkbound.examples.tutorial;

import dev.forkbound.api.Evaluator;
import dev.forkbound.api.Key;
import dev.forkbound.api.Moves;
import dev.forkbound.api.SearchProblem;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Takes or leaves each item in turn. The items come sorted, the most worth for its weight first. */
record Rules(int capacity, List<Item> items) implements SearchProblem<Bag>, Evaluator<Bag> {
    private static final int TAKE = 0;
    private static final int LEAVE = 1;

    @Override
    public Bag start() {
        return new Bag().set(0, capacity, 0);
    }

    @Override
    public Bag apply(Bag bag, int move, @Nullable Bag spare) {
        Item item = items.get(bag.next());
        Bag child = spare == null ? new Bag() : spare;
        return move == TAKE
                ? child.set(bag.next() + 1, bag.room() - item.weight(), bag.worth() + item.worth())
                : child.set(bag.next() + 1, bag.room(), bag.worth());
    }

    @Override
    public void moves(Bag bag, Moves out) {
        if (bag.next() < items.size()) {
            if (items.get(bag.next()).weight() <= bag.room()) {
                out.add(TAKE);
            }
            out.add(LEAVE, bag.worth() + fill(bag.next() + 1, bag.room()));
        }
    }

    @Override
    public void key(Bag bag, Key out) {
        out.add(bag.next());
        out.add(bag.room());
    }

    /** Return true if the moves made can matter in a way that a key leaves out, as a limit on them does. */
    @Override
    public boolean limitsMoves() {
        return false;
    }

    @Override
    public long value(Bag bag) {
        return bag.worth();
    }

    @Override
    public long bound(Bag bag) {
        return bag.worth() + fill(bag.next(), bag.room());
    }

    /** The most that the items from {@code first} on could add, if they could be cut to fit. */
    private long fill(int first, int room) {
        long worth = 0;
        for (int i = first; i < items.size(); i++) {
            Item item = items.get(i);
            if (item.weight() > room) {
                return worth + (long) item.worth() * room / item.weight();
            }
            room -= item.weight();
            worth += item.worth();
        }
        return worth;
    }

    @Override
    public String moveName(Bag bag, int move) {
        return (move == TAKE ? "take-" : "leave-") + items.get(bag.next()).number();
    }

    @Override
    public String render(Bag bag) {
        return "worth " + bag.worth() + ", room for " + bag.room();
    }
}
