package dev.forkbound.core;

import dev.forkbound.api.StateSpace;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.function.BiFunction;
import java.util.function.IntFunction;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;

/**
 * A random graph of some hundreds of nodes, as a space whose states are of a type that its seed draws, with plain answers. Some types pack,
 * some stop fitting their layout as the search goes on, and some must stay objects, since the moves compare them with {@code ==}.
 */
final class RandomField {
    static final long NEVER = Long.MAX_VALUE;

    private enum Side {
        LEFT,
        RIGHT
    }

    private record Pair(int high, long low) {}

    private record Deep(Pair pair, Side side, boolean odd, char[][] rows) {}

    private record Facing(int rest, int[] way, String phase) {}

    /** Its constructor changes what it is given, though only for large numbers. */
    private record Shifted(int number) {
        Shifted {
            number += number > 100 ? 1000 : 0;
        }
    }

    private record Named(int number, int label) {
        @Override
        public boolean equals(Object other) {
            return other instanceof Named named && named.number == number;
        }

        @Override
        public int hashCode() {
            return number / 3;
        }
    }

    /** Equal to itself reversed, with a cache that is filled when it is read. A note that is null fits no packing. */
    private record Necklace(int[] beads, int[] cache, int[] note) {
        static Necklace of(int node, int lot) {
            int[] beads = lot % 2 == 0 ? new int[] {node / 9 + 9, node % 9} : new int[] {node % 9, node / 9 + 9};
            return new Necklace(beads, new int[1], node == 299 ? null : new int[] {lot % 3});
        }

        int node() {
            return (Math.max(beads[0], beads[1]) - 9) * 9 + Math.min(beads[0], beads[1]);
        }

        int read() {
            cache[0] = node();
            return cache[0];
        }

        @Override
        public boolean equals(Object other) {
            return other instanceof Necklace necklace && necklace.node() == node();
        }

        @Override
        public int hashCode() {
            return beads[0] + beads[1];
        }
    }

    private record Spelled(int[] digits) {
        @Override
        public boolean equals(Object other) {
            return other instanceof Spelled spelled && Arrays.equals(digits, spelled.digits);
        }

        @Override
        public int hashCode() {
            return Arrays.hashCode(digits);
        }
    }

    private record Wrapped(Spelled inner, Side side) {}

    /** Its two lanes have the same contents, and only {@code ==} tells them apart. */
    private record Laned(int rest, int[] lane) {
        @Override
        public boolean equals(Object other) {
            return other instanceof Laned laned && laned.rest == rest && laned.lane == lane;
        }

        @Override
        public int hashCode() {
            return rest;
        }
    }

    private static final int[][] LANES = {{0}, {0}};
    private static final int[][] WAYS = {{0, 1}, {1, 0}};
    private static final Pair MARKED = new Pair(-1, -1);

    /** A state is made from its node and a lot, which may only change what its equals leaves out. */
    private record Form(BiFunction<Integer, Integer, Object> make, ToIntFunction<Object> read) {
        Form(IntFunction<Object> make, ToIntFunction<Object> read) {
            this((node, lot) -> make.apply(node), read);
        }
    }

    private static final List<Form> FORMS = List.of(
            new Form(node -> node, state -> (Integer) state),
            new Form(node -> new Pair(node / 7, node % 7), state -> ((Pair) state).high * 7 + (int) ((Pair) state).low),
            new Form(node -> new Pair(node * node, node), state -> (int) ((Pair) state).low),
            new Form(
                    node -> new int[] {node % 5, 0, 0, 0, 0, -node / 5},
                    state -> ((int[]) state)[0] - 5 * ((int[]) state)[5]),
            new Form(node -> String.valueOf(node), state -> Integer.parseInt((String) state)),
            new Form(node -> String.valueOf(10_000 + node), state -> Integer.parseInt((String) state) - 10_000),
            new Form(
                    node -> new Deep(new Pair(node / 4, 0), Side.values()[node / 2 % 2], node % 2 == 1, new char[][] {
                        {'a'}, {(char) node}
                    }),
                    state -> ((Deep) state).pair.high * 4
                            + ((Deep) state).side.ordinal() * 2
                            + (((Deep) state).odd ? 1 : 0)),
            new Form(
                    node -> new Facing(
                            node % 100 / 2 + node / 200 * 50, WAYS[node % 2], node / 100 % 2 == 0 ? "early" : "late"),
                    state -> {
                        Facing facing = (Facing) state;
                        return facing.rest % 50 * 2
                                + facing.rest / 50 * 200
                                + (facing.way == WAYS[1] ? 1 : 0)
                                + (isLate(facing.phase) ? 100 : 0);
                    }),
            new Form(
                    node -> new Shifted(node),
                    state -> ((Shifted) state).number - (((Shifted) state).number > 100 ? 1000 : 0)),
            new Form(
                    node -> node == 77 ? MARKED : new Pair(0, node),
                    state -> state == MARKED ? 77 : (int) ((Pair) state).low),
            new Form((node, lot) -> new Named(node, lot * lot), state -> ((Named) state).number),
            new Form((node, lot) -> Necklace.of(node, lot), state -> ((Necklace) state).read()),
            new Form(
                    node -> new Wrapped(new Spelled(new int[] {node / 80, node / 2 % 40}), Side.values()[node % 2]),
                    state -> ((Wrapped) state).inner.digits[0] * 80
                            + ((Wrapped) state).inner.digits[1] * 2
                            + ((Wrapped) state).side.ordinal()),
            new Form(
                    node -> new Laned(node % 40 + node / 80 * 40, LANES[node / 40 % 2]),
                    state -> ((Laned) state).rest % 40
                            + ((Laned) state).rest / 40 * 80
                            + (((Laned) state).lane == LANES[1] ? 40 : 0)),
            new Form(node -> List.of(node), state -> (Integer) ((List<?>) state).get(0)));

    final int size;
    final List<List<long[]>> edges = new ArrayList<>();
    private final Form form;

    /** The way is from node 0 to the last. Its moves lead only to later nodes, or else each has its reverse. */
    RandomField(Random random, boolean acyclic) {
        size = 2 + random.nextInt(random.nextBoolean() ? 60 : 600);
        form = FORMS.get(random.nextInt(FORMS.size()));
        int reach = 1 + random.nextInt(List.of(3, 30, size).get(random.nextInt(3)));
        int spread = List.of(1, 4, 1000).get(random.nextInt(3));
        int least = acyclic ? -1 : random.nextInt(2);
        IntStream.range(0, size).forEach(node -> edges.add(new ArrayList<>()));
        for (int from = 0; from < size - 1; from++) {
            for (int left = 1 + random.nextInt(3); left > 0; left--) {
                int to = Math.min(size - 1, from + 1 + random.nextInt(reach));
                long amount = least + random.nextInt(spread + 1);
                edges.get(from).add(new long[] {to, amount});
                if (!acyclic) {
                    edges.get(to).add(new long[] {from, amount});
                }
            }
        }
    }

    private static boolean isLate(Object phase) {
        Object late = "late";
        return phase == late;
    }

    Object stateOf(int node) {
        return form.make.apply(node, 0);
    }

    int nodeOf(Object state) {
        return form.read.applyAsInt(state);
    }

    StateSpace<Object> space(boolean counts) {
        return StateSpace.from(stateOf(0)).goalState(stateOf(size - 1)).moves((at, next) -> {
            for (long[] edge : edges.get(nodeOf(at))) {
                next.to(form.make.apply((int) edge[0], nodeOf(at)), counts ? 1 : edge[1]);
            }
        });
    }

    /** By Bellman and Ford's method. */
    long[] costsFrom(int source) {
        long[] costs = new long[size];
        Arrays.fill(costs, NEVER);
        costs[source] = 0;
        for (boolean changed = true; changed; ) {
            changed = false;
            for (int node = 0; node < size; node++) {
                for (long[] edge : costs[node] == NEVER ? List.<long[]>of() : edges.get(node)) {
                    changed |= costs[node] + edge[1] < costs[(int) edge[0]];
                    costs[(int) edge[0]] = Math.min(costs[(int) edge[0]], costs[node] + edge[1]);
                }
            }
        }
        return costs;
    }

    /** Counts the paths of an acyclic graph. */
    BigInteger count() {
        BigInteger[] paths = new BigInteger[size];
        for (int node = size - 1; node >= 0; node--) {
            paths[node] = edges.get(node).stream()
                    .map(edge -> paths[(int) edge[0]])
                    .reduce(node == size - 1 ? BigInteger.ONE : BigInteger.ZERO, BigInteger::add);
        }
        return paths[0];
    }

    /** Returns the best total from each node of an acyclic graph. */
    long[] gains() {
        long[] gains = new long[size];
        for (int node = size - 2; node >= 0; node--) {
            gains[node] = edges.get(node).stream()
                    .mapToLong(edge -> edge[1] + gains[(int) edge[0]])
                    .max()
                    .orElseThrow();
        }
        return gains;
    }

    /** Takes the first move that keeps to the given totals, and returns null if that never comes to the goal. */
    List<Integer> firstPath(long[] rest) {
        List<Integer> path = new ArrayList<>();
        for (int node = 0; node != size - 1; ) {
            int move = 0;
            while (edges.get(node).get(move)[1] + rest[(int) edges.get(node).get(move)[0]] != rest[node]) {
                move++;
            }
            if (path.add(move) && path.size() > size) {
                return null;
            }
            node = (int) edges.get(node).get(move)[0];
        }
        return path;
    }
}
