package dev.forkbound.core;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.google.common.base.Throwables;
import com.google.common.collect.ImmutableSet;
import com.google.common.collect.Lists;
import dev.forkbound.api.StateSpace;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Hashtable;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.WeakHashMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentSkipListMap;
import java.util.concurrent.ConcurrentSkipListSet;
import java.util.concurrent.CopyOnWriteArraySet;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/**
 * Draws the types of a space's states, and asks all five questions. A state is a bag of items, and a move puts one in or takes one out.
 * The plain solver knows only each bag's items and whether they have an order.
 */
class StateEqualityTest {
    private static final int MOVES = 4;

    private enum Item {
        A,
        B,
        C
    }

    /** A bag as the plain solver sees it. Its items are sorted unless they have an order. */
    private record Bag(List<Item> items, boolean ordered) {
        Bag {
            ordered &= items.size() > 1;
            items = ordered ? items : items.stream().sorted().toList();
        }

        boolean isSameAs(Bag other) {
            return ordered && other.ordered ? equals(other) : Set.copyOf(items).equals(Set.copyOf(other.items));
        }

        List<Item> toggle(Item item) {
            List<Item> next = new ArrayList<>(items);
            if (!next.remove(item)) {
                next.add(item);
            }
            return next;
        }
    }

    private record Container(boolean ordered, Function<List<Item>, Object> make) {}

    private record Plain(int[] beside, Object inside) {}

    /** Its equals is final, as an IDE writes it, and leaves out the label. */
    private record Labelled(Object inside, int label) {
        @Override
        public final boolean equals(Object other) {
            return other instanceof Labelled labelled && inside.equals(labelled.inside);
        }

        @Override
        public int hashCode() {
            return inside.hashCode();
        }
    }

    /** Its hash code tells nothing, and it equals the objects of its subclasses. */
    private static class Holder {
        final Object inside;

        Holder(Object inside) {
            this.inside = inside;
        }

        @Override
        public boolean equals(Object other) {
            return other instanceof Holder holder && inside.equals(holder.inside);
        }

        @Override
        public int hashCode() {
            return 0;
        }
    }

    private static final class SubHolder extends Holder {
        SubHolder(Object inside) {
            super(inside);
        }
    }

    private static Container set(boolean ordered, Supplier<Set<Item>> empty, UnaryOperator<Set<Item>> wrap) {
        return new Container(ordered, items -> {
            Set<Item> set = empty.get();
            set.addAll(items);
            return wrap.apply(set);
        });
    }

    private static Container map(
            boolean ordered, Supplier<Map<Item, Integer>> empty, UnaryOperator<Map<Item, Integer>> wrap) {
        return new Container(ordered, items -> {
            Map<Item, Integer> map = empty.get();
            items.forEach(item -> map.put(item, 1));
            return wrap.apply(map);
        });
    }

    private static List<Container> sets() {
        return List.of(
                set(false, HashSet::new, set -> set),
                set(false, HashSet::new, Set::copyOf),
                set(false, HashSet::new, set -> Collections.unmodifiableSet(Set.copyOf(set))),
                set(false, () -> new HashSet<>() {}, set -> set),
                set(false, ConcurrentHashMap::newKeySet, Collections::synchronizedSet),
                set(false, () -> EnumSet.noneOf(Item.class), set -> set),
                set(false, () -> EnumSet.noneOf(Item.class), Collections::unmodifiableSet),
                set(false, TreeSet::new, Collections::unmodifiableSet),
                set(false, () -> new TreeSet<>(Comparator.naturalOrder()), set -> set),
                set(false, ConcurrentSkipListSet::new, set -> set),
                set(true, LinkedHashSet::new, set -> set),
                set(true, LinkedHashSet::new, Collections::unmodifiableSet),
                set(true, LinkedHashSet::new, ImmutableSet::copyOf),
                set(true, CopyOnWriteArraySet::new, set -> set));
    }

    private static List<Container> maps() {
        return List.of(
                map(false, HashMap::new, map -> map),
                map(false, HashMap::new, Map::copyOf),
                map(false, Hashtable::new, map -> map),
                map(false, WeakHashMap::new, map -> map),
                map(false, ConcurrentHashMap::new, Collections::unmodifiableMap),
                map(false, () -> new EnumMap<>(Item.class), map -> map),
                map(false, TreeMap::new, Collections::synchronizedMap),
                map(false, ConcurrentSkipListMap::new, map -> map),
                map(true, LinkedHashMap::new, map -> map),
                map(true, LinkedHashMap::new, Collections::unmodifiableMap));
    }

    private static final class Trial {
        private final Random random;
        private final List<Container> containers;
        private final List<Container> byMove;
        private final int byEquals;
        private final List<Integer> wrappers;
        private final Map<Object, Bag> bags = new IdentityHashMap<>();

        /** The paths to each bag, by the moves made. */
        private final List<Map<Bag, Long>> paths = new ArrayList<>();

        private final Object start;
        private final Object goal;

        Trial(Random random) {
            this.random = random;
            containers = random.nextBoolean() ? sets() : maps();
            byEquals = random.nextInt(5);
            wrappers = random.ints(random.nextInt(3), 0, 5).boxed().toList();
            Container usual = anyContainer();
            boolean mixed = random.nextBoolean();
            byMove = Stream.generate(() -> mixed ? anyContainer() : usual)
                    .limit(3)
                    .toList();
            start = anyState();
            goal = anyState();
            paths.add(Map.of(bags.get(start), 1L));
            for (int move = 0; move < MOVES; move++) {
                Map<Bag, Long> layer = new HashMap<>();
                paths.get(move)
                        .forEach((bag, ways) -> Stream.of(Item.values())
                                .forEach(item -> layer.merge(
                                        bagOf(bag.toggle(item), byMove.get(item.ordinal())), ways, Long::sum)));
                paths.add(layer);
            }
        }

        private Container anyContainer() {
            return containers.get(random.nextInt(containers.size()));
        }

        private Object anyState() {
            List<Item> items = Lists.newArrayList(Item.values());
            Collections.shuffle(items, random);
            return stateOf(items.subList(0, random.nextInt(4)), anyContainer());
        }

        /** The equals of a set or a map takes no note of its order. */
        private Bag bagOf(List<Item> items, Container container) {
            return new Bag(items, container.ordered && byEquals > 1);
        }

        private Object stateOf(List<Item> items, Container container) {
            Object state = container.make.apply(items);
            if (byEquals == 0) {
                state = new Labelled(state, random.nextInt());
            } else if (byEquals == 1) {
                state = random.nextBoolean() ? new Holder(state) : new SubHolder(state);
            }
            for (int wrapper : wrappers) {
                state = List.of(
                                new Plain(new int[1], state),
                                new Object[] {state},
                                Optional.of(state),
                                List.of(state),
                                Map.of(0, state))
                        .get(wrapper);
            }
            bags.put(state, bagOf(items, container));
            return state;
        }

        private StateSpace<Object> space() {
            StateSpace<Object> space = StateSpace.from(start).goalState(goal).moves((state, next) -> {
                for (Item item : Item.values()) {
                    next.to(stateOf(bags.get(state).toggle(item), byMove.get(item.ordinal())));
                }
            });
            return random.nextInt(4) == 0 ? space.key(state -> state) : space;
        }

        private long waysToGoal(int moves) {
            return paths.get(moves).entrySet().stream()
                    .filter(entry -> entry.getKey().isSameAs(bags.get(goal)))
                    .mapToLong(Map.Entry::getValue)
                    .sum();
        }

        void ask(int question) {
            List<Long> lengths = IntStream.rangeClosed(0, MOVES)
                    .filter(moves -> waysToGoal(moves) > 0)
                    .mapToObj(Long::valueOf)
                    .toList();
            Optional<Long> least = lengths.stream().findFirst();
            StateSpace<Object> space = space();
            StateSpace<Object> near = space.maxCost(MOVES);
            switch (question) {
                case 0 -> assertThat(Solve.cheapest(near).map(Route::total)).isEqualTo(least);
                case 1 -> {
                    // An item that is taken out and put back has another place, so only a bag with no order can undo
                    // its moves.
                    boolean undoes = byMove.stream().noneMatch(Container::ordered) || byEquals < 2;
                    assertThat(Solve.cheapest(undoes ? near.reversible() : near).map(Route::total))
                            .isEqualTo(least);
                }
                case 2 ->
                    assertThat(Solve.count(space.maxMoves(MOVES)))
                            .isEqualTo(lengths.stream()
                                    .mapToLong(moves -> waysToGoal(moves.intValue()))
                                    .sum());
                case 3 ->
                    assertThat(Solve.best(space.maxMoves(MOVES)).map(Route::total))
                            .isEqualTo(lengths.stream().max(Long::compare));
                case 4 -> {
                    Optional<Routes<Object>> routes = Solve.allCheapest(near);
                    assertThat(routes.map(all -> all.count().longValue()))
                            .isEqualTo(least.map(moves -> waysToGoal(moves.intValue())));
                    assertThat(routes.stream()).allMatch(all -> all.states().contains(goal));
                }
                default -> {
                    Map<Object, Long> costs = Solve.explore(near).costs();
                    Collection<Bag> reached = paths.stream()
                            .flatMap(layer -> layer.keySet().stream())
                            .distinct()
                            .toList();
                    assertThat(costs.size()).isEqualTo(reached.size());
                    assertThat(reached)
                            .allMatch(bag ->
                                    reached.stream().filter(bag::isSameAs).count() == 1);
                    assertThat(Optional.ofNullable(costs.get(goal))).isEqualTo(least);
                }
            }
        }
    }

    @Test
    void everyQuestionAgreesWithAPlainSolverOrIsRefused() {
        int refused = 0;
        for (int seed = 0; seed < 6000; seed++) {
            try {
                new Trial(new Random(new SplittableRandom(seed).nextLong())).ask(seed % 6);
            } catch (IllegalArgumentException refusal) {
                assertThat(refusal).hasMessageContainingAll("may or may not be the same", "StateSpace.key");
                assertThat(seed % 6)
                        .as("only a table of states is ever in doubt")
                        .isGreaterThanOrEqualTo(4);
                refused++;
            } catch (AssertionError | RuntimeException e) {
                throw new AssertionError("seed " + seed, e);
            }
        }
        assertThat(refused).isBetween(1, 500);
    }

    private static StateSpace<Object> oneMove(Object start, Supplier<Object> next) {
        return StateSpace.from(start).maxMoves(1).moves((state, out) -> out.to(next.get()));
    }

    private static void assertRefused(StateSpace<Object> space, String cause) {
        assertThatThrownBy(() -> Solve.explore(space))
                .extracting(Throwables::getRootCause)
                .isInstanceOf(IllegalArgumentException.class)
                .asString()
                .contains(cause, "StateSpace.key");
    }

    @Test
    void comparatorsOfOneClassAreRefusedOnlyWhereTheyStandInForEachOther() {
        Supplier<Object> fresh = () -> new TreeSet<Integer>(Comparator.comparingInt(item -> -item));
        Comparator<Integer> up = Comparator.comparingInt(item -> item);
        Comparator<Integer> down = Comparator.comparingInt(item -> -item);
        Supplier<Object> both = () -> List.of(new TreeSet<>(up), new TreeSet<>(down));

        assertRefused(oneMove(fresh.get(), fresh), "comparator");
        assertThat(Solve.explore(oneMove(both.get(), both)).costs()).hasSize(1);
    }

    @Test
    void sortedGoalIsMetByItsItemsInItsOrder() {
        TreeSet<Integer> goal = new TreeSet<>((a, b) -> b - a);
        goal.addAll(List.of(1, 2));

        assertThat(Solve.cheapest(oneMove(Set.of(), () -> new LinkedHashSet<>(List.of(2, 1)))
                        .goalState(goal)))
                .isPresent();
        assertThat(Solve.cheapest(oneMove(Set.of(), () -> new LinkedHashSet<>(List.of(1, 2)))
                        .goalState(goal)))
                .isEmpty();
    }

    @Test
    void startsThatMayBeTheSameAreRefused() {
        StateSpace<Object> space = StateSpace.<Object>fromAny(List.of(Set.of(1, 2), new LinkedHashSet<>(List.of(2, 1))))
                .moves((state, next) -> {});

        assertRefused(space, "may or may not be the same");
    }

    @Test
    void equalsWithoutAHashCodeIsRefused() {
        @SuppressWarnings("checkstyle:EqualsHashCode")
        record Half(int number) {
            @Override
            public boolean equals(Object other) {
                return other instanceof Half;
            }
        }

        assertRefused(oneMove(0, () -> new Half(1)), "no hashCode");
    }

    @Test
    void stateThatContainsItselfNeedsItsOwnEquals() {
        record Town(List<Object> roads) {}
        Town town = new Town(new ArrayList<>());
        town.roads.add(town);
        Holder holder = new Holder(new ArrayList<>()) {
            @Override
            public boolean equals(Object other) {
                return this == other;
            }

            @Override
            public int hashCode() {
                return 1;
            }
        };
        ((List<Object>) holder.inside).add(holder);

        assertRefused(oneMove(0, () -> town), "contains itself");
        assertThat(Solve.cheapest(oneMove(0, () -> holder).goalState(holder))).isPresent();
    }

    @Test
    void objectsWithOneHashCodeAreNotConfusedAcrossSets() {
        Object start = List.of(Set.of(new Holder(1)), Set.of(new Holder(2)));

        assertThat(Solve.explore(oneMove(start, () -> Lists.reverse((List<?>) start)))
                        .costs())
                .hasSize(2);
    }
}
