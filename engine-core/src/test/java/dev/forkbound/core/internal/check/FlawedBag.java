package dev.forkbound.core.internal.check;

import static java.util.stream.Collectors.joining;

import dev.forkbound.api.Evaluator;
import dev.forkbound.api.Generator;
import dev.forkbound.api.Input;
import dev.forkbound.api.Instance;
import dev.forkbound.api.Key;
import dev.forkbound.api.Moves;
import dev.forkbound.api.Options;
import dev.forkbound.api.Puzzle;
import dev.forkbound.api.SearchProblem;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.concurrent.atomic.AtomicReference;
import java.util.stream.IntStream;

/** A knapsack of capacity 10 that uses every feature of the API, with one flaw planted. */
record FlawedBag(Flaw flaw) implements Puzzle, Generator {
    enum Flaw {
        NONE(null),
        BOUND_FORGETS_THE_LAST_ITEM("state-bound"),
        MOVE_BOUND_FORGETS_THE_ITEM_TAKEN("move-bound"),
        LEAVING_IS_CALLED_DOMINATED("dominated-move"),
        KEY_FORGETS_THE_WEIGHT("key"),
        KEY_IS_CONSTANT("key"),
        APPLY_WORKS_IN_PLACE("changed-parent"),
        APPLY_WORKS_IN_PLACE_ON_A_CONSTANT_START("changed-parent"),
        APPLY_LEAVES_A_HIDDEN_MARK("changed-parent"),
        SPARE_KEEPS_ITS_WORTH("stale-spare"),
        SPARE_KEEPS_ITS_CACHED_BOUND("stale-spare"),
        SPARE_MAKES_APPLY_THROW("stale-spare"),
        START_IS_CONSTANT("shared-data"),
        CHILD_BORROWS_AN_ARRAY("shared-data"),
        CACHE_LIVES_IN_THE_PROBLEM("shared-data"),
        MOVES_COME_IN_RANDOM_ORDER("unstable"),
        APPLY_ROLLS_A_DIE("unstable"),
        KEY_RELIES_ON_BOUND("unstable"),
        APPLY_RELIES_ON_BOUND("unstable"),
        MOVES_RELY_ON_BOUND("unstable"),
        VALUE_DEPENDS_ON_THE_THREAD("threads"),
        VALUE_USES_SHARED_SCRATCH("threads"),
        MOVES_SHARE_A_NAME("move-name"),
        NAME_HAS_A_COMMA("move-name"),
        MOVE_IS_ADDED_TWICE("repeated-move"),
        APPLY_THROWS("exception"),
        APPLY_RETURNS_NULL("exception"),
        RENDER_THROWS("exception"),
        READ_THROWS("exception"),
        LEAVING_STAYS_ON_THE_ITEM("endless-path"),
        GENERATOR_WRITES_WORDS("generator");

        final String fault;

        Flaw(String fault) {
            this.fault = fault;
        }
    }

    private static final int CAPACITY = 10;
    private static final int TAKE = 0;
    private static final int LEAVE = 1;

    @Override
    public String name() {
        return "bag";
    }

    @Override
    public String summary() {
        return "The most worth that fits";
    }

    @Override
    public Instance<?> read(Input input, Options options) {
        int[][] items = input.rows().stream()
                .map(row -> row.words(2, "a weight and a worth").stream()
                        .mapToInt(word -> word.toInt("number", 1, 99))
                        .toArray())
                .toArray(int[][]::new);
        if (flaw == Flaw.READ_THROWS && items.length > 2) {
            throw new IllegalStateException("too many");
        }
        Rules rules = new Rules(items);
        return Instance.optimizing(rules, rules);
    }

    @Override
    public Optional<Generator> generator(Options options) {
        return Optional.of(this);
    }

    @Override
    public int minSize() {
        return 4;
    }

    @Override
    public int maxSize() {
        return 8;
    }

    @Override
    public String generate(int size, Random random) {
        return flaw == Flaw.GENERATOR_WRITES_WORDS
                ? "heavy cheap"
                : IntStream.range(0, size)
                        .mapToObj(i -> (1 + random.nextInt(7)) + " " + (1 + random.nextInt(9)) + "\n")
                        .collect(joining());
    }

    @Override
    public List<String> shrink(Input input) {
        List<String> simpler = new ArrayList<>();
        for (var dropped : input.lines()) {
            simpler.add(input.lines().stream()
                    .filter(line -> line != dropped)
                    .map(line -> line.text() + "\n")
                    .collect(joining()));
        }
        return simpler;
    }

    static final class Bag {
        int next;
        int[] load = new int[2];
        long cachedBound = -1;
        int cachedItem;
        int marks;

        @Override
        public String toString() {
            return "item " + next + ", weight and worth " + Arrays.toString(load);
        }
    }

    private final class Rules implements SearchProblem<Bag>, Evaluator<Bag> {
        private final int[][] items;
        private final Bag constant = new Bag();
        private final Thread maker = Thread.currentThread();
        private final Random die = new Random(5);
        private volatile int scratch;
        private final AtomicReference<Thread> lastWriter = new AtomicReference<>(maker);

        Rules(int[][] items) {
            this.items = items;
        }

        @Override
        public Bag start() {
            return flaw == Flaw.START_IS_CONSTANT || flaw == Flaw.APPLY_WORKS_IN_PLACE_ON_A_CONSTANT_START
                    ? constant
                    : new Bag();
        }

        @Override
        public void moves(Bag bag, Moves out) {
            if (bag.next >= items.length) {
                return;
            }
            bag.cachedItem = bag.next;
            if (flaw == Flaw.CACHE_LIVES_IN_THE_PROBLEM) {
                scratch = bag.next;
            }
            boolean leaveFirst = (flaw == Flaw.MOVES_COME_IN_RANDOM_ORDER && die.nextBoolean())
                    || (flaw == Flaw.MOVES_RELY_ON_BOUND && bag.cachedBound < 0);
            if (leaveFirst || flaw == Flaw.MOVE_IS_ADDED_TWICE) {
                out.add(LEAVE);
            }
            boolean fits = bag.load[0] + items[bag.next][0] <= CAPACITY;
            if (fits) {
                int from = flaw == Flaw.MOVE_BOUND_FORGETS_THE_ITEM_TAKEN ? bag.next + 1 : bag.next;
                out.add(TAKE, bag.load[1] + worth(from, items.length));
            }
            if (fits && (bag.next == items.length - 1 || flaw == Flaw.LEAVING_IS_CALLED_DOMINATED) && !leaveFirst) {
                out.addDominated(LEAVE);
            } else if (!leaveFirst) {
                out.add(LEAVE);
            }
        }

        @Override
        public Bag apply(Bag bag, int move, Bag spare) {
            if (flaw == Flaw.APPLY_THROWS && bag.next == 2 || flaw == Flaw.SPARE_MAKES_APPLY_THROW && spare != null) {
                throw new IllegalStateException("broken");
            }
            boolean inPlace = flaw.name().startsWith("APPLY_WORKS_IN_PLACE");
            Bag child = inPlace ? bag : spare == null ? new Bag() : spare;
            int[] item = move == LEAVE
                    ? new int[2]
                    : items[flaw == Flaw.CACHE_LIVES_IN_THE_PROBLEM ? scratch : bag.cachedItem];
            int extra = switch (flaw) {
                case SPARE_KEEPS_ITS_WORTH -> child.load[1];
                case APPLY_LEAVES_A_HIDDEN_MARK -> bag.marks++;
                case APPLY_ROLLS_A_DIE -> die.nextInt(2);
                case APPLY_RELIES_ON_BOUND -> bag.cachedBound < 0 ? 1 : 0;
                default -> 0;
            };
            child.next = bag.next + (flaw == Flaw.LEAVING_STAYS_ON_THE_ITEM && move == LEAVE ? 0 : 1);
            if (flaw == Flaw.CHILD_BORROWS_AN_ARRAY && move == LEAVE) {
                child.load = bag.load;
            }
            child.load[0] = bag.load[0] + item[0];
            child.load[1] = bag.load[1] + item[1] + extra;
            if (flaw != Flaw.SPARE_KEEPS_ITS_CACHED_BOUND) {
                child.cachedBound = -1;
            }
            child.marks = 0;
            return flaw == Flaw.APPLY_RETURNS_NULL ? null : child;
        }

        @Override
        public void key(Bag bag, Key out) {
            out.add(flaw == Flaw.KEY_IS_CONSTANT ? 0 : bag.next);
            out.add(flaw == Flaw.KEY_IS_CONSTANT || flaw == Flaw.KEY_FORGETS_THE_WEIGHT ? 0 : bag.load[0]);
            if (flaw == Flaw.KEY_RELIES_ON_BOUND) {
                out.add(bag.cachedBound);
            }
        }

        @Override
        public String moveName(Bag bag, int move) {
            if (flaw == Flaw.MOVES_SHARE_A_NAME) {
                return "item";
            }
            return move == TAKE ? "take" : flaw == Flaw.NAME_HAS_A_COMMA ? "no, thanks" : "leave";
        }

        @Override
        public String render(Bag bag) {
            return flaw == Flaw.RENDER_THROWS ? "" + items[bag.next][0] : bag.toString();
        }

        @Override
        public long value(Bag bag) {
            if (flaw == Flaw.VALUE_USES_SHARED_SCRATCH) {
                // The race, made certain: the other thread's write always lands between this one's write and read.
                return lastWriter.getAndSet(Thread.currentThread()) == Thread.currentThread() ? bag.load[1] : -1;
            }
            return bag.load[1] - (flaw == Flaw.VALUE_DEPENDS_ON_THE_THREAD && Thread.currentThread() != maker ? 1 : 0);
        }

        @Override
        public long bound(Bag bag) {
            if (bag.cachedBound < 0) {
                int end = flaw == Flaw.BOUND_FORGETS_THE_LAST_ITEM ? items.length - 1 : items.length;
                bag.cachedBound = bag.load[1] + worth(bag.next, end);
            }
            return bag.cachedBound;
        }

        private long worth(int from, int to) {
            long worth = 0;
            for (int i = from; i < to; i++) {
                worth += items[i][1];
            }
            return worth;
        }
    }
}
