package dev.forkbound.cluster.internal.schedule;

import dev.forkbound.api.Evaluator;
import dev.forkbound.api.Instance;
import dev.forkbound.api.Key;
import dev.forkbound.api.Moves;
import dev.forkbound.api.SearchProblem;
import dev.forkbound.api.Sense;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalLong;
import java.util.Random;
import java.util.stream.IntStream;

/**
 * A random graph in layers, crossed from the first layer to the last. Many paths meet at each rung, so the table cuts a
 * lot, and many are equally good. The cost is minimised, and its bound is loose.
 */
final class Ladder implements SearchProblem<Ladder.Spot>, Evaluator<Ladder.Spot> {
    record Spot(int layer, int rung, long cost) {}

    private static final int LAYERS = 7;
    private static final int RUNGS = 12;

    long count;
    OptionalLong cheapest = OptionalLong.empty();
    List<Integer> firstCheapestPath = List.of();

    private final int[][][] targets = new int[LAYERS][RUNGS][];
    private final int[][][] costs = new int[LAYERS][RUNGS][];
    private final int exits;

    Ladder(long seed) {
        Random random = new Random(seed * 7919);
        exits = seed % 8 == 7 ? 0 : 2 + random.nextInt(4);
        for (int layer = 0; layer < LAYERS; layer++) {
            for (int rung = 0; rung < RUNGS; rung++) {
                targets[layer][rung] =
                        random.ints(2 + random.nextInt(2), 0, RUNGS).toArray();
                costs[layer][rung] = random.ints(3, 1, 4).toArray();
            }
        }
        bruteForce(start(), new ArrayList<>());
    }

    private void bruteForce(Spot spot, List<Integer> path) {
        if (isSolution(spot)) {
            count++;
            if (spot.cost < cheapest.orElse(Long.MAX_VALUE)) {
                cheapest = OptionalLong.of(spot.cost);
                firstCheapestPath = List.copyOf(path);
            }
        }
        for (int move = 0; move < width(spot); move++) {
            path.add(move);
            bruteForce(apply(spot, move, null), path);
            path.remove(path.size() - 1);
        }
    }

    Instance<Spot> as(Instance.Kind kind) {
        return switch (kind) {
            case OPTIMIZING -> Instance.optimizing(this, this);
            case CHEAPEST -> Instance.cheapest(this, this);
            case COUNTING, COUNTING_BY_KEY -> Instance.counting(this);
        };
    }

    OptionalLong answer(Instance.Kind kind) {
        return kind == Instance.Kind.COUNTING ? OptionalLong.of(count) : cheapest;
    }

    private int width(Spot spot) {
        return spot.layer == LAYERS ? 0 : targets[spot.layer][spot.rung].length;
    }

    @Override
    public Spot start() {
        return new Spot(0, 0, 0);
    }

    @Override
    public void moves(Spot spot, Moves out) {
        IntStream.range(0, width(spot)).forEach(out::add);
    }

    @Override
    public Spot apply(Spot spot, int move, Spot spare) {
        return new Spot(
                spot.layer + 1, targets[spot.layer][spot.rung][move], spot.cost + costs[spot.layer][spot.rung][move]);
    }

    @Override
    public boolean isSolution(Spot spot) {
        return spot.layer == LAYERS && spot.rung < exits;
    }

    @Override
    public void key(Spot spot, Key out) {
        out.add((long) spot.layer * RUNGS + spot.rung);
    }

    @Override
    public long value(Spot spot) {
        return spot.cost;
    }

    @Override
    public long bound(Spot spot) {
        return spot.cost + LAYERS - spot.layer;
    }

    @Override
    public Sense sense() {
        return Sense.MINIMIZE;
    }
}
