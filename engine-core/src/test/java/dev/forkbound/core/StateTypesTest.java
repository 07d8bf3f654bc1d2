package dev.forkbound.core;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.google.common.collect.ImmutableSet;
import com.google.common.collect.LinkedHashMultiset;
import com.google.common.collect.Maps;
import com.google.common.collect.Sets;
import com.google.common.primitives.Ints;
import dev.forkbound.api.Instance;
import dev.forkbound.api.StateSpace;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Collections;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.LinkedHashSet;
import java.util.LinkedList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.concurrent.CopyOnWriteArraySet;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.BiConsumer;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/**
 * Draws a type for a state and a way of changing it too late. The puzzle is to put a few items in one order by swaps, so its
 * answer is wrong if two orders are ever merged or a changed state is believed.
 */
class StateTypesTest {
    /** Holds some numbers in order. One that can be changed has a way to write them again. */
    private record Form(
            Function<List<Integer>, Object> make,
            Function<Object, List<Integer>> read,
            BiConsumer<Object, List<Integer>> overwrite) {}

    private record Box(int label, Object inside) {}

    /** Its hash code ignores the order, so all states share it. */
    private static class Row {
        final List<Integer> items;

        Row(List<Integer> items) {
            this.items = new ArrayList<>(items);
        }

        @Override
        public boolean equals(Object other) {
            return other instanceof Row row && items.equals(row.items);
        }

        @Override
        public int hashCode() {
            return items.size();
        }
    }

    private static final class HiddenRow extends ArrayList<Integer> {
        List<Integer> items;
    }

    private static final class PlainSubclass extends LinkedList<Integer> {}

    private enum Habit {
        NONE,
        SWAP_ADD_SWAP_BACK,
        ONE_COPY_FOR_ALL_MOVES,
        PARENT_AS_CHILD,
        LAST_CHILD_LATER,
        IN_GOAL,
        IN_ESTIMATE
    }

    @SuppressWarnings("unchecked")
    private static Form collection(Supplier<Collection<Integer>> empty, UnaryOperator<Collection<Integer>> wrap) {
        Map<Object, Collection<Integer>> backing = Collections.synchronizedMap(new IdentityHashMap<>());
        return new Form(
                items -> {
                    Collection<Integer> inner = empty.get();
                    inner.addAll(items);
                    Object wrapped = wrap.apply(inner);
                    backing.put(wrapped, inner);
                    return wrapped;
                },
                state -> List.copyOf((Collection<Integer>) state),
                (state, items) -> {
                    backing.get(state).clear();
                    backing.get(state).addAll(items);
                });
    }

    @SuppressWarnings("unchecked")
    private static List<Form> forms() {
        return List.of(
                new Form(
                        Ints::toArray,
                        state -> List.copyOf(Ints.asList((int[]) state)),
                        (state, items) -> Arrays.setAll((int[]) state, items::get)),
                collection(ArrayList::new, items -> items),
                collection(ArrayDeque::new, Collections::unmodifiableCollection),
                collection(PlainSubclass::new, items -> items),
                collection(LinkedHashSet::new, items -> Collections.unmodifiableSet((Set<Integer>) items)),
                collection(CopyOnWriteArraySet::new, items -> Collections.synchronizedSet((Set<Integer>) items)),
                collection(LinkedHashSet::new, items -> Sets.filter((Set<Integer>) items, item -> true)),
                collection(LinkedHashMultiset::create, items -> items),
                new Form(ImmutableSet::copyOf, state -> ((ImmutableSet<Integer>) state).asList(), null),
                new Form(
                        items -> Maps.toMap(items, item -> 0),
                        state -> List.copyOf(((Map<Integer, ?>) state).keySet()),
                        null),
                new Form(
                        Row::new,
                        state -> List.copyOf(((Row) state).items),
                        (state, items) -> Collections.copy(((Row) state).items, items)),
                new Form(
                        items -> {
                            HiddenRow row = new HiddenRow();
                            row.items = List.copyOf(items);
                            return row;
                        },
                        state -> ((HiddenRow) state).items,
                        (state, items) -> ((HiddenRow) state).items = List.copyOf(items)));
    }

    private static Form nested(Form inner, Random random) {
        int way = random.nextInt(4);
        UnaryOperator<Object> wrap = List.<UnaryOperator<Object>>of(
                        part -> new Box(1, part),
                        part -> new Object[] {part},
                        Optional::of,
                        part -> Map.of("only", part))
                .get(way);
        UnaryOperator<Object> unwrap = List.<UnaryOperator<Object>>of(
                        whole -> ((Box) whole).inside,
                        whole -> ((Object[]) whole)[0],
                        whole -> ((Optional<?>) whole).orElseThrow(),
                        whole -> ((Map<?, ?>) whole).get("only"))
                .get(way);
        return new Form(
                inner.make.andThen(wrap),
                inner.read.compose(unwrap),
                inner.overwrite == null ? null : (state, items) -> inner.overwrite.accept(unwrap.apply(state), items));
    }

    private static List<Integer> swapped(List<Integer> items, int at) {
        List<Integer> copy = new ArrayList<>(items);
        Collections.swap(copy, at, at + 1);
        return copy;
    }

    /** The habit sets in after so many calls of moves. */
    private static StateSpace<Object> space(Form form, List<Integer> start, Habit habit, int delay) {
        List<Integer> sorted = start.stream().sorted().toList();
        int[] calls = {0};
        Object[] lastChild = {null};
        Predicate<Habit> has = some -> some == habit && calls[0] >= delay;
        return StateSpace.from(form.make.apply(start))
                .goal(state -> {
                    boolean isGoal = form.read.apply(state).equals(sorted);
                    if (has.test(Habit.IN_GOAL)) {
                        form.overwrite.accept(state, sorted);
                    }
                    return isGoal;
                })
                .estimate(state -> {
                    if (has.test(Habit.IN_ESTIMATE)) {
                        form.overwrite.accept(state, sorted);
                    }
                    return 0;
                })
                .moves((state, next) -> {
                    calls[0]++;
                    List<Integer> items = form.read.apply(state);
                    if (has.test(Habit.LAST_CHILD_LATER) && lastChild[0] != null) {
                        form.overwrite.accept(lastChild[0], sorted);
                    }
                    Object scratch = has.test(Habit.PARENT_AS_CHILD) ? state : form.make.apply(items);
                    for (int at = 0; at + 1 < items.size(); at++) {
                        boolean undoes = has.test(Habit.SWAP_ADD_SWAP_BACK) || has.test(Habit.PARENT_AS_CHILD);
                        boolean reuses = undoes || has.test(Habit.ONE_COPY_FOR_ALL_MOVES);
                        lastChild[0] = reuses ? scratch : form.make.apply(swapped(items, at));
                        if (reuses) {
                            form.overwrite.accept(scratch, swapped(items, at));
                        }
                        next.add("swap " + at, lastChild[0]);
                        if (undoes) {
                            form.overwrite.accept(scratch, items);
                        }
                    }
                });
    }

    @Test
    void answerIsRightOrTheMistakeIsNamed() {
        Set<String> endings = new HashSet<>();
        for (int seed = 0; seed < 1500; seed++) {
            Random random = new Random(new SplittableRandom(seed).nextLong());
            Form form = forms().get(random.nextInt(forms().size()));
            for (int depth = random.nextInt(3); depth > 0; depth--) {
                form = nested(form, random);
            }
            Habit habit = form.overwrite == null ? Habit.NONE : Habit.values()[random.nextInt(Habit.values().length)];
            List<Integer> start = new ArrayList<>(List.of(0, 1, 2, 3, 4));
            Collections.shuffle(start, random);
            long inversions = IntStream.range(0, 25)
                    .filter(pair -> pair / 5 < pair % 5 && start.get(pair / 5) > start.get(pair % 5))
                    .count();
            try {
                Search search = Search.of(space(form, start, habit, random.nextInt(3) * random.nextInt(30))
                                .cheapest())
                        .strategy(random.nextBoolean() ? Strategy.AUTO : Strategy.DEPTH_FIRST);
                assertThat(search.run().answer()).as("seed %d, %s", seed, habit).hasValue(inversions);
                endings.add("solved");
            } catch (IllegalArgumentException refusal) {
                assertThat(refusal).hasMessageContainingAll("HiddenRow", "StateSpace.key");
                endings.add("refused");
            } catch (PuzzleException mistake) {
                assertThat(habit).as("seed %d: %s", seed, mistake).isNotEqualTo(Habit.NONE);
                assertThat(mistake).as("seed %d", seed).hasMessageContainingAll("changed", "new copy");
                endings.add("named");
            }
        }
        assertThat(endings).hasSize(3);
    }

    @ParameterizedTest
    @EnumSource(mode = EnumSource.Mode.EXCLUDE, names = "NONE")
    void checkerCallsEachHabitByItsName(Habit habit) {
        Instance<?> instance =
                space(forms().get(0), List.of(3, 2, 1, 0), habit, 0).cheapest();

        assertThat(Check.of(instance).run().fault()).hasValue("changed-state");
    }

    @Test
    void changeDeepInASearchIsSeen() {
        StateSpace<int[]> line = StateSpace.from(new int[1])
                .goal(at -> at[0] == 20_002)
                .moves((at, next) -> {
                    int[] further = at[0] < 20_000 ? at.clone() : at;
                    further[0]++;
                    next.add("on", further);
                });

        assertThatThrownBy(Search.of(line.cheapest())::run).hasMessageContaining("changed the state that it was given");
    }

    @Test
    void keyOfAStateThatCannotChangeIsReadOnce() {
        AtomicLong reads = new AtomicLong();
        StateSpace<Integer> line =
                StateSpace.from(0).goal(at -> at == 1000).moves((at, next) -> next.add("on", at + 1));

        Search.of(line.key(at -> at + 0 * reads.incrementAndGet()).cheapest()).run();

        assertThat(reads.get()).isBetween(1000L, 1020L);
    }
}
