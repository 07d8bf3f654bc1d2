package dev.forkbound.core;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.collect.Lists;
import dev.forkbound.api.StateSpace;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.function.ToLongFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A small random graph as a state space, with plain answers to each question about it. */
final class RandomSpace {
    static final long NEVER = Long.MAX_VALUE;

    /** A path as its start's place and the codes of its moves. */
    record Walk(int start, List<Integer> codes, List<Integer> nodes, long total) {
        int end() {
            return nodes.get(nodes.size() - 1);
        }
    }

    /** Under a key, a state's moves are listed backwards if it is mirrored, and each move turns it over. */
    record Spot(int node, boolean mirrored) {}

    final int size;
    final List<List<long[]>> edges = new ArrayList<>();
    final List<Integer> starts = new ArrayList<>();
    final Set<Integer> goals = new HashSet<>();
    final boolean several;
    final boolean keyed;
    final boolean inArrays;

    RandomSpace(Random random, boolean acyclic, boolean symmetric, int leastAmount) {
        size = 1 + random.nextInt(9);
        several = random.nextBoolean();
        keyed = !symmetric && random.nextInt(3) == 0;
        inArrays = random.nextBoolean();
        IntStream.range(0, size).forEach(node -> edges.add(new ArrayList<>()));
        int spread = 1 + random.nextInt(5);
        for (int left = random.nextInt((symmetric ? 2 : 3) * size); left > 0; left--) {
            int from = random.nextInt(size);
            int to = random.nextInt(size);
            long amount = leastAmount + random.nextInt(spread) + (leastAmount == 0 ? random.nextInt(2) : 0);
            if (!acyclic || from != to) {
                edges.get(acyclic ? Math.min(from, to) : from)
                        .add(new long[] {acyclic ? Math.max(from, to) : to, amount});
            }
            if (symmetric) {
                edges.get(to).add(new long[] {from, amount});
            }
        }
        random.ints(several ? random.nextInt(4) : 1, 0, size).forEach(starts::add);
        random.ints(symmetric ? 1 : random.nextInt(4), 0, size).forEach(goals::add);
    }

    Object stateOf(int node, boolean mirrored) {
        return inArrays ? new int[] {node, mirrored ? 1 : 0} : new Spot(node, mirrored);
    }

    static int nodeOf(Object state) {
        return state instanceof int[] array ? array[0] : ((Spot) state).node;
    }

    private static boolean isMirrored(Object state) {
        return state instanceof int[] array ? array[1] == 1 : ((Spot) state).mirrored;
    }

    private List<long[]> edgesOf(int node, boolean mirrored) {
        return mirrored ? Lists.reverse(edges.get(node)) : edges.get(node);
    }

    StateSpace<Object> withoutGoal() {
        List<Object> first = starts.stream().map(node -> stateOf(node, false)).toList();
        StateSpace<Object> space = (several ? StateSpace.fromAny(first) : StateSpace.from(first.get(0)))
                .moves((at, next) -> {
                    for (long[] edge : edgesOf(nodeOf(at), isMirrored(at))) {
                        next.to(stateOf((int) edge[0], keyed && !isMirrored(at)), edge[1]);
                    }
                });
        return keyed ? space.key(RandomSpace::nodeOf) : space;
    }

    StateSpace<Object> space() {
        return goals.size() == 1
                ? withoutGoal().goalState(stateOf(goals.iterator().next(), false))
                : withoutGoal().goal(state -> goals.contains(nodeOf(state)));
    }

    /** Bellman and Ford's method. */
    long[] costsFrom(Collection<Integer> sources, int mostMoves) {
        long[] costs = new long[size];
        Arrays.fill(costs, NEVER);
        sources.forEach(node -> costs[node] = 0);
        for (int round = 0; round < Math.min(size, mostMoves); round++) {
            long[] before = costs.clone();
            for (int node = 0; node < size; node++) {
                for (long[] edge : before[node] == NEVER ? List.<long[]>of() : edges.get(node)) {
                    costs[(int) edge[0]] = Math.min(costs[(int) edge[0]], before[node] + edge[1]);
                }
            }
        }
        return costs;
    }

    long cheapestFrom(Collection<Integer> sources, int mostMoves) {
        long[] costs = costsFrom(sources, mostMoves);
        return goals.stream().mapToLong(goal -> costs[goal]).min().orElse(NEVER);
    }

    /** Returns an estimate that is never too high, and far from consistent. */
    ToLongFunction<Object> estimate(Random random) {
        long[] estimates = IntStream.range(0, size)
                .mapToLong(node -> cheapestFrom(List.of(node), size))
                .map(exact -> random.nextBoolean() ? exact : random.nextLong(Math.min(exact, 50) + 1))
                .toArray();
        return state -> estimates[nodeOf(state)];
    }

    /** Lists every path of at most so many moves, in move order. */
    List<Walk> walks(int mostMoves) {
        List<Walk> walks = new ArrayList<>();
        for (int place = 0; place < starts.size(); place++) {
            if (starts.indexOf(starts.get(place)) == place) {
                extend(new Walk(place, List.of(), List.of(starts.get(place)), 0), mostMoves, walks);
            }
        }
        return walks;
    }

    private void extend(Walk walk, int mostMoves, List<Walk> walks) {
        walks.add(walk);
        List<long[]> next = edgesOf(walk.end(), keyed && walk.codes.size() % 2 == 1);
        for (int code = 0; code < next.size() && walk.codes.size() < mostMoves; code++) {
            long[] edge = next.get(code);
            extend(
                    new Walk(walk.start, plus(walk.codes, code), plus(walk.nodes, (int) edge[0]), walk.total + edge[1]),
                    mostMoves,
                    walks);
        }
    }

    private static List<Integer> plus(List<Integer> list, int item) {
        return Stream.concat(list.stream(), Stream.of(item)).toList();
    }

    /** Plays a route by its names, checks its states and its total, and returns it as a walk. */
    Walk play(Route<Object> route) {
        List<Integer> nodes = route.states().stream().map(RandomSpace::nodeOf).toList();
        List<Integer> codes = route.moves().stream()
                .map(name -> Integer.valueOf(name.substring(1)))
                .toList();
        assertThat(nodes).hasSize(codes.size() + 1);
        assertThat(starts).contains(nodes.get(0));
        long total = 0;
        for (int i = 0; i < codes.size(); i++) {
            assertThat(isMirrored(route.states().get(i))).isEqualTo(keyed && i % 2 == 1);
            long[] edge = edgesOf(nodes.get(i), keyed && i % 2 == 1).get(codes.get(i));
            assertThat(nodes.get(i + 1)).isEqualTo((int) edge[0]);
            total += edge[1];
        }
        assertThat(route.total()).isEqualTo(total);
        return new Walk(starts.indexOf(nodes.get(0)), codes, nodes, total);
    }
}
