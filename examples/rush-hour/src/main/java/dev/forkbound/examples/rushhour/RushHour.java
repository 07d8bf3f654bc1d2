package dev.forkbound.examples.rushhour;

import dev.forkbound.api.Evaluator;
import dev.forkbound.api.Key;
import dev.forkbound.api.Moves;
import dev.forkbound.api.SearchProblem;
import dev.forkbound.api.Sense;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Vehicles slide along their lanes until the red car, which is the first, reaches the right edge. A move is the
 * vehicle's index * 8 + its new offset.
 *
 * <p>Every slide can be undone and most commute, so there are vastly more paths than positions. The key cuts the
 * repeats, and lets the engine see when no position is left to try.
 */
final class RushHour implements SearchProblem<RushHour.Jam>, Evaluator<RushHour.Jam> {
    static final int SIDE = 6;
    static final int CELLS = SIDE * SIDE;

    /** {@code offsets} has three bits for each vehicle, of which at most 18 fit on the board. */
    record Jam(long offsets, long occupied, int moves) {
        int offsetOf(int vehicle) {
            return (int) (offsets >>> (3 * vehicle)) & 7;
        }
    }

    private final List<Vehicle> vehicles;
    private final long walls;

    RushHour(List<Vehicle> vehicles, long walls) {
        this.vehicles = List.copyOf(vehicles);
        this.walls = walls;
    }

    @Override
    public Jam start() {
        long offsets = 0;
        long occupied = walls;
        for (int index = 0; index < vehicles.size(); index++) {
            Vehicle vehicle = vehicles.get(index);
            offsets |= (long) vehicle.startOffset() << (3 * index);
            occupied |= vehicle.cellsAt(vehicle.startOffset());
        }
        return new Jam(offsets, occupied, 0);
    }

    @Override
    public void moves(Jam jam, Moves out) {
        for (int index = 0; index < vehicles.size(); index++) {
            Vehicle vehicle = vehicles.get(index);
            int from = jam.offsetOf(index);
            long others = jam.occupied() ^ vehicle.cellsAt(from);
            for (int to = from + 1; to <= vehicle.lastOffset() && (vehicle.cellsAt(to) & others) == 0; to++) {
                out.add(8 * index + to);
            }
            for (int to = from - 1; to >= 0 && (vehicle.cellsAt(to) & others) == 0; to--) {
                out.add(8 * index + to);
            }
        }
    }

    /** Ignores the spare: next to a look-up in the duplicate table, a small record costs little. */
    @Override
    public Jam apply(Jam jam, int move, @Nullable Jam spare) {
        int index = move / 8;
        int from = jam.offsetOf(index);
        int to = move % 8;
        Vehicle vehicle = vehicles.get(index);
        return new Jam(
                jam.offsets() ^ ((long) (from ^ to) << (3 * index)),
                jam.occupied() ^ vehicle.cellsAt(from) ^ vehicle.cellsAt(to),
                jam.moves() + 1);
    }

    @Override
    public boolean isSolution(Jam jam) {
        return jam.offsetOf(0) == vehicles.get(0).lastOffset();
    }

    @Override
    public void key(Jam jam, Key out) {
        out.add(jam.offsets());
    }

    /** Only the cheapest way to each position matters. */
    @Override
    public boolean limitsMoves() {
        return false;
    }

    @Override
    public long value(Jam jam) {
        return jam.moves();
    }

    /**
     * The red car must move, and so must whatever fills each cell ahead of it. Those are different vehicles, unless one
     * lies along the red car's lane; and then there is no solution to cut off.
     */
    @Override
    public long bound(Jam jam) {
        if (isSolution(jam)) {
            return jam.moves();
        }
        Vehicle red = vehicles.get(0);
        long here = red.cellsAt(jam.offsetOf(0));
        long ahead = 2 * (Long.highestOneBit(red.cellsAt(red.lastOffset())) - Long.highestOneBit(here));
        return jam.moves() + 1L + Long.bitCount(jam.occupied() & ahead);
    }

    @Override
    public Sense sense() {
        return Sense.MINIMIZE;
    }

    /** {@code B+2} slides B two cells right or down, and {@code B-1} one cell left or up. */
    @Override
    public String moveName(Jam jam, int move) {
        int steps = move % 8 - jam.offsetOf(move / 8);
        return vehicles.get(move / 8).letter() + (steps > 0 ? "+" : "") + steps;
    }

    @Override
    public String render(Jam jam) {
        StringBuilder cells = new StringBuilder();
        for (int cell = 0; cell < CELLS; cell++) {
            char shown = (walls >>> cell & 1) == 0 ? '.' : 'x';
            for (int index = 0; index < vehicles.size(); index++) {
                Vehicle vehicle = vehicles.get(index);
                shown = (vehicle.cellsAt(jam.offsetOf(index)) >>> cell & 1) == 0 ? shown : vehicle.letter();
            }
            cells.append(shown);
        }
        return Grid.inRows(cells.toString()).stripTrailing();
    }
}
