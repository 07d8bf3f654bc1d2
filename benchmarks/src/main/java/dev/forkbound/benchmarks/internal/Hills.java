package dev.forkbound.benchmarks.internal;

import static java.util.Objects.requireNonNull;

import dev.forkbound.api.StateSpace;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.PriorityQueue;
import java.util.Queue;
import java.util.Random;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** A step costs 10, and more uphill. */
final class Hills implements EverydayJob {
    private static final int[] STEPS = {0, 1, 0, -1, 0};

    private record Cell(int row, int column) {}

    private record Trip(Cell from, Cell to) {}

    private record Open(Cell cell, long cost, long bound) {}

    private final int side;
    private final int[] heights;
    private final List<Trip> trips;

    Hills(int side, Random random) {
        this.side = side;
        this.heights = random.ints((long) side * side, 0, 30).toArray();
        this.trips = Stream.generate(() -> new Trip(anyCell(random), anyCell(random)))
                .limit(100)
                .toList();
    }

    private Cell anyCell(Random random) {
        return new Cell(random.nextInt(side), random.nextInt(side));
    }

    private void around(Cell at, Consumer<Cell> action) {
        for (int way = 0; way < 4; way++) {
            int row = at.row + STEPS[way];
            int column = at.column + STEPS[way + 1];
            if (row >= 0 && row < side && column >= 0 && column < side) {
                action.accept(new Cell(row, column));
            }
        }
    }

    private long cost(Cell from, Cell to) {
        return 10L + Math.max(0, heights[to.row * side + to.column] - heights[from.row * side + from.column]);
    }

    private static long estimate(Cell from, Cell to) {
        return 10L * (Math.abs(from.row - to.row) + Math.abs(from.column - to.column));
    }

    private long aStar(Trip trip) {
        Map<Cell, Long> costs = new HashMap<>(Map.of(trip.from, 0L));
        Queue<Open> open = new PriorityQueue<>(Comparator.comparingLong(Open::bound));
        for (Open first = new Open(trip.from, 0, 0); ; first = open.remove()) {
            Open node = first;
            if (node.cell.equals(trip.to)) {
                return node.cost;
            } else if (node.cost == requireNonNull(costs.get(node.cell))) {
                around(node.cell, next -> {
                    long cost = node.cost + cost(node.cell, next);
                    if (cost < costs.getOrDefault(next, Long.MAX_VALUE)) {
                        costs.put(next, cost);
                        open.add(new Open(next, cost, cost + estimate(next, trip.to)));
                    }
                });
            }
        }
    }

    @Override
    public long byHand() {
        return trips.stream().mapToLong(this::aStar).sum();
    }

    @Override
    public long bySolve(boolean parallel) {
        return trips.stream()
                .map(trip -> StateSpace.from(trip.from)
                        .goalState(trip.to)
                        .estimate(at -> estimate(at, trip.to))
                        .moves((at, next) -> around(at, cell -> next.to(cell, cost(at, cell)))))
                .mapToLong(space -> EverydayJob.cheapest(space, parallel))
                .sum();
    }
}
