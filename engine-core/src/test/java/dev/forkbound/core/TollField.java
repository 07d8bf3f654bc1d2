package dev.forkbound.core;

import dev.forkbound.api.Evaluator;
import dev.forkbound.api.Instance;
import dev.forkbound.api.Key;
import dev.forkbound.api.Moves;
import dev.forkbound.api.SearchProblem;
import dev.forkbound.api.Sense;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashSet;
import java.util.PriorityQueue;
import java.util.Queue;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.stream.IntStream;

/** A square field to cross from corner to corner. Entering a cell costs from {@code spread} to twice that. */
record TollField(int side, int spread) implements SearchProblem<TollField.At>, Evaluator<TollField.At> {
    record At(int cell, long paid) {}

    Instance<At> instance() {
        return Instance.cheapest(this, this);
    }

    /** By Dijkstra's method. */
    long cheapest() {
        Queue<At> open = new PriorityQueue<>(Comparator.comparingLong(At::paid));
        Set<Integer> done = new HashSet<>();
        for (At at = start(); ; at = open.remove()) {
            if (isSolution(at)) {
                return at.paid;
            }
            for (int step : done.add(at.cell) ? steps(at.cell) : new int[0]) {
                open.add(apply(at, step, null));
            }
        }
    }

    private int[] steps(int cell) {
        return IntStream.of(1, side, -1, -side)
                .filter(step -> cell + step >= 0 && cell + step < side * side)
                .filter(step -> Math.abs(step) == side || (cell + step) / side == cell / side)
                .toArray();
    }

    @Override
    public At start() {
        return new At(0, 0);
    }

    @Override
    public void moves(At at, Moves out) {
        Arrays.stream(steps(at.cell)).forEach(out::add);
    }

    @Override
    public At apply(At at, int step, At spare) {
        return new At(at.cell + step, at.paid + spread + new SplittableRandom(at.cell + step).nextInt(spread));
    }

    @Override
    public boolean isSolution(At at) {
        return at.cell == side * side - 1;
    }

    @Override
    public void key(At at, Key out) {
        out.add(at.cell);
    }

    @Override
    public long value(At at) {
        return at.paid;
    }

    @Override
    public long bound(At at) {
        return at.paid + (long) spread * (2 * side - 2 - at.cell % side - at.cell / side);
    }

    @Override
    public Sense sense() {
        return Sense.MINIMIZE;
    }
}
