package dev.forkbound.core;

import dev.forkbound.api.Evaluator;
import dev.forkbound.api.Instance;
import dev.forkbound.api.Key;
import dev.forkbound.api.Moves;
import dev.forkbound.api.SearchProblem;
import dev.forkbound.api.Sense;
import dev.forkbound.api.StateSpace;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.OptionalLong;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.stream.IntStream;

/**
 * A random graph with cycles, in which the cheapest way from node 0 to an exit is wanted. Its seed decides whether moves
 * can be free, whether a path costs the sum or the largest of its moves, and whether there is a limit on moves that the key
 * leaves out. Its bounds are true, and loosened at random, so they are not consistent. It fails if two threads use one state at once.
 */
final class RandomNetwork implements SearchProblem<RandomNetwork.Place>, Evaluator<RandomNetwork.Place> {
    private static final long FAR = Long.MAX_VALUE / 4;

    static final class Place {
        final AtomicBoolean inUse = new AtomicBoolean();
        int node;
        int moves;
        long cost;
        boolean listed;
    }

    final boolean largestCounts;
    final boolean freeMoves;

    /** Or {@link Integer#MAX_VALUE}. */
    final int moveLimit;

    private boolean denies;
    private final int[][] targets;
    private final long[][] costs;
    private final boolean[] exit;
    private final long[] estimate;

    /** The cost of the cheapest way to an exit, by the moves allowed and then by node. The last stands for all beyond. */
    private final List<long[]> remaining = new ArrayList<>();

    RandomNetwork(int nodes, long seed) {
        Random random = new Random(new SplittableRandom(seed).nextLong());
        largestCounts = random.nextInt(4) == 0;
        freeMoves = random.nextInt(3) == 0;
        moveLimit = random.nextInt(3) == 0 ? 2 + random.nextInt(12) : Integer.MAX_VALUE;
        int spread = new int[] {1, 3, 1_000_000}[random.nextInt(3)];
        int reach = random.nextBoolean() ? nodes : 2 + nodes / 8;
        targets = new int[nodes][];
        costs = new long[nodes][];
        exit = new boolean[nodes];
        for (int node = 0; node < nodes; node++) {
            int from = node;
            targets[node] = random.ints(random.nextInt(8) == 0 ? 1 : 2 + random.nextInt(3), -reach, reach)
                    .map(step -> Math.floorMod(from + step, nodes))
                    .toArray();
            costs[node] = random.longs(targets[node].length, 1, 1 + spread)
                    .map(cost -> freeMoves && random.nextInt(3) == 0 ? 0 : cost)
                    .toArray();
            exit[node] = node > 0 && random.nextInt(nodes) < 2;
        }
        solve();
        estimate = Arrays.stream(remaining(Integer.MAX_VALUE))
                .map(exact ->
                        exact < FAR ? random.nextLong(exact + 1) * random.nextInt(2) : random.nextInt(3) == 0 ? FAR : 0)
                .toArray();
    }

    /** By Bellman and Ford's method. */
    private void solve() {
        long[] next = IntStream.range(0, exit.length)
                .mapToLong(node -> exit[node] ? 0 : FAR)
                .toArray();
        do {
            long[] last = next;
            remaining.add(last);
            next = last.clone();
            for (int node = 0; node < exit.length; node++) {
                for (int move = 0; move < targets[node].length; move++) {
                    next[node] = Math.min(next[node], join(costs[node][move], last[targets[node][move]]));
                }
            }
        } while (!Arrays.equals(next, remaining.get(remaining.size() - 1)));
    }

    private long[] remaining(int moves) {
        return remaining.get(Math.min(moves, remaining.size() - 1));
    }

    private long join(long first, long second) {
        return largestCounts ? Math.max(first, second) : Math.min(FAR, first + second);
    }

    Instance<Place> instance() {
        return Instance.cheapest(this, this);
    }

    /** From now on it says that it has no limit on moves, whether it has or not. */
    Instance<Place> denyingItsLimit() {
        denies = true;
        return instance();
    }

    /** The same graph as a state space, if its costs add up. */
    Instance<?> space() {
        return StateSpace.from(0)
                .moves((node, next) -> IntStream.range(0, targets[node].length)
                        .forEach(move -> next.add("" + move, targets[node][move], costs[node][move])))
                .goal(node -> exit[node])
                .estimate(node -> boundAt(node, 0))
                .maxMoves(moveLimit)
                .cheapest();
    }

    /** Returns the most nodes that Dijkstra's algorithm makes, if the moves made are part of a state wherever they are limited. */
    long plainNodes() {
        return Arrays.stream(targets).mapToLong(moves -> moves.length).sum()
                * (moveLimit == Integer.MAX_VALUE ? 1 : moveLimit);
    }

    OptionalLong cheapest() {
        long cost = remaining(moveLimit)[0];
        return cost == FAR ? OptionalLong.empty() : OptionalLong.of(cost);
    }

    /** The first cheapest path or, if a free cycle leaves none the first, the first of those with the fewest moves. */
    List<Integer> firstCheapestPath() {
        if (cheapest().isEmpty()) {
            return List.of();
        }
        List<Integer> first = firstWithin(moveLimit);
        int fewest = 0;
        while (remaining(fewest)[0] != cheapest().getAsLong()) {
            fewest++;
        }
        return first != null ? first : firstWithin(fewest);
    }

    /** Takes the first move after which the best cost can still be had. Returns null if that never comes to an end. */
    private List<Integer> firstWithin(int limit) {
        long best = cheapest().getAsLong();
        List<Integer> path = new ArrayList<>();
        long cost = 0;
        for (int node = 0; !exit[node]; ) {
            if (path.size() > 20 * exit.length) {
                return null;
            }
            int move = 0;
            while (join(join(cost, costs[node][move]), remaining(limit - path.size() - 1)[targets[node][move]])
                    > best) {
                move++;
            }
            path.add(move);
            cost = join(cost, costs[node][move]);
            node = targets[node][move];
        }
        return path;
    }

    @Override
    public Place start() {
        return new Place();
    }

    @Override
    public void moves(Place place, Moves out) {
        place.listed = true;
        for (int move = 0; move < targets[place.node].length && place.moves < moveLimit; move++) {
            if (move == 1) {
                out.add(move, boundAt(targets[place.node][move], join(place.cost, costs[place.node][move])));
            } else {
                out.add(move);
            }
        }
    }

    @Override
    public Place apply(Place place, int move, Place spare) {
        Place next = spare == null ? new Place() : spare;
        if (!place.listed || next == place || place.inUse.getAndSet(true) || next.inUse.get()) {
            throw new AssertionError("the engine broke the contract of apply");
        }
        next.node = targets[place.node][move];
        next.moves = place.moves + 1;
        next.cost = join(place.cost, costs[place.node][move]);
        next.listed = false;
        place.inUse.set(false);
        return next;
    }

    @Override
    public boolean isSolution(Place place) {
        return exit[place.node];
    }

    @Override
    public void key(Place place, Key out) {
        out.add(place.node);
    }

    /** Some graphs with no limit keep quiet about it. */
    @Override
    public boolean limitsMoves() {
        return !denies && (moveLimit != Integer.MAX_VALUE || exit.length % 3 == 0);
    }

    @Override
    public long value(Place place) {
        return place.cost;
    }

    @Override
    public long bound(Place place) {
        return boundAt(place.node, place.cost);
    }

    private long boundAt(int node, long cost) {
        return estimate[node] == FAR ? Long.MAX_VALUE : join(cost, estimate[node]);
    }

    @Override
    public Sense sense() {
        return Sense.MINIMIZE;
    }
}
