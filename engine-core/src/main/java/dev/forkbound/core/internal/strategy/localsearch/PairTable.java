package dev.forkbound.core.internal.strategy.localsearch;

import com.google.common.primitives.Ints;
import java.util.Arrays;
import java.util.SplittableRandom;

/**
 * Learns whether what a move costs depends only on which it is and which came before, as in a tour. If so, an edit can be judged in a few
 * look-ups, where playing it would list every move of every state. The table only proposes, and is dropped at the first contradiction.
 *
 * <p>Moves are known by their identities, from 1. Before the first move and after the last stands {@link #END}.
 */
final class PairTable {
    static final int END = 0;

    private static final int MOST_MOVES = 2048;

    /** An edit brings a move next to one of its so many cheapest successors. */
    private static final int NEIGHBOURS = 32;

    /** The edits that it has judged. */
    long tries;

    /** What it expects its edits of the path in hand to lose. */
    double loss;

    private final SplittableRandom random;

    /** By the move before and then the move, or NaN. A row is as long as it has needed to be. */
    private float[][] costs = new float[MOST_MOVES][];

    /** What each move has cost when it was last seen, which shows whether the move before matters at all. */
    private final float[] lastCosts = new float[MOST_MOVES];

    private boolean orderMatters;
    private boolean confirmed;
    private int moves;
    private long known;

    private int[][] neighbours = {};
    private long knownWhenSorted;

    /** The path in hand between two ends, and by identity the place of each move in it, or -1. */
    private int[] order = {};

    private final int[] places = new int[MOST_MOVES];

    PairTable(SplittableRandom random) {
        this.random = random;
        Arrays.fill(costs, new float[0]);
        Arrays.fill(lastCosts, Float.NaN);
    }

    boolean isAlive() {
        return costs.length > 0;
    }

    boolean isUseful() {
        return isAlive() && orderMatters && confirmed;
    }

    /** Whether it is alive, and has yet to learn a pair. */
    boolean lacks(int before, int move) {
        return isAlive() && Float.isNaN(seen(before, move));
    }

    private float seen(int before, int move) {
        return before < costs.length && move < costs[before].length ? costs[before][move] : Float.NaN;
    }

    /** One path shows each pair in only one order, so the other order stands in for a pair that has not been seen. */
    private float cost(int before, int move) {
        float cost = seen(before, move);
        return Float.isNaN(cost) ? seen(move, before) : cost;
    }

    /** Takes in what a move has cost. One that ends a solution may include a cost of finishing, such as the way home. */
    void learn(int before, int move, float cost, boolean finishes) {
        float expected = seen(before, move);
        if (!isAlive() || Math.max(before, move) >= MOST_MOVES || (!finishes && Math.abs(cost - expected) > 0)) {
            costs = new float[0][];
        } else if (finishes) {
            put(move, END, cost - cost(before, move));
        } else if (Float.isNaN(expected)) {
            orderMatters |= Math.abs(cost - lastCosts[move]) > 0;
            lastCosts[move] = cost;
            put(before, move, cost);
        } else {
            confirmed = true;
        }
    }

    private void put(int before, int move, float cost) {
        int length = costs[before].length;
        if (move >= length) {
            costs[before] = Arrays.copyOf(costs[before], Math.min(MOST_MOVES, Math.max(moves, 2 * move + 1)));
            Arrays.fill(costs[before], length, costs[before].length, Float.NaN);
        }
        costs[before][move] = cost;
        moves = Ints.max(moves, move + 1, before + 1);
        known++;
    }

    /** Returns a number from 1 up to another, with every order of magnitude about as likely. */
    private int upTo(int most) {
        return 1
                + random.nextInt(
                        Math.min(most, 1 << random.nextInt(Integer.SIZE + 1 - Integer.numberOfLeadingZeros(most))));
    }

    private int someNeighbour(int move) {
        if (neighbours[move] == null) {
            // The bits of a float, with those of a negative one turned round, are in the order of its value. NaN comes
            // last.
            long[] sorted = new long[moves];
            Arrays.setAll(sorted, other -> {
                int bits = Float.floatToIntBits(cost(move, other));
                return (long) (bits ^ (bits >> 31 >>> 1)) << Integer.SIZE | other;
            });
            Arrays.sort(sorted);
            neighbours[move] = Arrays.stream(sorted)
                    .limit(NEIGHBOURS)
                    .mapToInt(entry -> (int) entry)
                    .toArray();
        }
        return neighbours[move][upTo(neighbours[move].length) - 1];
    }

    /** Takes a path in hand. */
    void begin(int[] path) {
        if (neighbours.length < moves || known > knownWhenSorted + knownWhenSorted / 2) {
            neighbours = new int[moves][];
            knownWhenSorted = known;
        }
        order = Ints.concat(new int[] {END}, path, new int[] {END});
        loss = 0;
        Arrays.fill(places, 0, moves, -1);
        for (int place = 0; place <= path.length; place++) {
            places[order[place]] = place;
        }
    }

    /** Edits the path in hand until it has taken so many edits or judged so many, and returns how many it has taken. */
    int anneal(int edits, int mostTries, double temperature) {
        int taken = 0;
        for (long end = tries + mostTries; taken < edits && tries < end; tries++) {
            double change = tryEdit(order.length - 2, temperature);
            taken += change == 0 ? 0 : 1;
            loss += change;
        }
        return taken;
    }

    /** Returns the path in hand, as edited. */
    int[] path() {
        return Arrays.copyOfRange(order, 1, order.length - 1);
    }

    /** Whether it has seen every move of a path. */
    boolean covers(int[] path) {
        return path.length > 0 && Ints.max(path) < moves;
    }

    private double link(int from, int to) {
        return cost(order[from], order[to]);
    }

    /** Returns the loss of an edit that has been taken, or 0. It changes the stretch between a move and one of its neighbours. */
    private double tryEdit(int length, double temperature) {
        int one = random.nextInt(length + 1);
        int other = places[someNeighbour(order[one])];
        boolean joinsAtFront = random.nextBoolean();
        int first = Math.min(one, other) + (joinsAtFront ? 1 : 0);
        int last = Math.max(one, other) - (joinsAtFront ? 0 : 1);
        if (other < 0 || first < 1 || last <= first) {
            return 0;
        }
        return switch (random.nextInt(4)) {
            case 0 -> tryReversal(first, last, temperature);
            case 1 -> last == first + 1 ? 0 : trySwap(first, last, temperature);
            default ->
                joinsAtFront
                        ? tryRotation(first, last, last + upTo(length - last + 1) - 1, temperature)
                        : tryRotation(first - upTo(first) + 1, first + 1, last, temperature);
        };
    }

    /** Draws the most loss that is taken. Most edits lose far too much, and are spared the logarithm. A NaN is never taken. */
    private double allowance(double change, double temperature) {
        return change < 10 * temperature ? -temperature * Math.log(1 - random.nextDouble()) : 0;
    }

    private double tryReversal(int first, int last, double temperature) {
        double change = link(first - 1, last) + link(first, last + 1) - link(first - 1, first) - link(last, last + 1);
        double allowed = allowance(change, temperature);
        if (change <= allowed) {
            for (int place = first; place < last; place++) {
                change += link(place + 1, place) - link(place, place + 1);
            }
        }
        if (!(change <= allowed)) {
            return 0;
        }
        Ints.reverse(order, first, last + 1);
        return taken(first, last, change);
    }

    private double trySwap(int first, int last, double temperature) {
        double change = around(first, last) + around(last, first) - around(first, first) - around(last, last);
        if (!(change <= allowance(change, temperature))) {
            return 0;
        }
        int move = order[first];
        order[first] = order[last];
        order[last] = move;
        taken(first, first, change);
        return taken(last, last, change);
    }

    /** Returns the cost of the links on both sides of a place, if it held the move of another. */
    private double around(int place, int source) {
        return link(place - 1, source) + link(source, place + 1);
    }

    /** Puts the moves from the middle to the last in front of those from the first. */
    private double tryRotation(int first, int middle, int last, double temperature) {
        double change = link(first - 1, middle)
                + link(last, first)
                + link(middle - 1, last + 1)
                - link(first - 1, first)
                - link(middle - 1, middle)
                - link(last, last + 1);
        if (!(change <= allowance(change, temperature))) {
            return 0;
        }
        Ints.rotate(order, last + 1 - middle, first, last + 1);
        return taken(first, last, change);
    }

    private double taken(int first, int last, double change) {
        for (int place = first; place <= last; place++) {
            places[order[place]] = place;
        }
        return change;
    }
}
