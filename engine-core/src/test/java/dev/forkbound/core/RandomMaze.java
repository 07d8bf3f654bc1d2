package dev.forkbound.core;

import dev.forkbound.api.Evaluator;
import dev.forkbound.api.Instance;
import dev.forkbound.api.Key;
import dev.forkbound.api.Moves;
import dev.forkbound.api.SearchProblem;
import dev.forkbound.api.Sense;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.OptionalLong;
import java.util.Random;

/** A random graph with cycles and costs, in which the cheapest way from room 0 to an exit is wanted. */
final class RandomMaze implements SearchProblem<RandomMaze.Place>, Evaluator<RandomMaze.Place> {
    record Place(int room, long cost) {}

    private static final long FAR = 1_000_000;
    private static final int DOORS = 3;

    private final int[][] doors;
    private final int[][] costs;
    private final boolean[] exit;
    private final long[] distance;
    private final long[] estimate;

    RandomMaze(int rooms, long seed) {
        this(rooms, seed, seed % 2 == 0);
    }

    RandomMaze(int rooms, long seed, boolean freeMoves) {
        Random random = new Random(seed * 104_729);
        doors = new int[rooms][];
        costs = new int[rooms][];
        exit = new boolean[rooms];
        for (int room = 0; room < rooms; room++) {
            doors[room] = random.ints(1 + random.nextInt(DOORS), 0, rooms).toArray();
            costs[room] = random.ints(doors[room].length, 1, 3).toArray();
            for (int door = 0; door < doors[room].length; door++) {
                // Only doors to later rooms are free, so every cycle costs something.
                costs[room][door] *= freeMoves && doors[room][door] > room && random.nextBoolean() ? 0 : 1;
            }
            exit[room] = room > 0 && random.nextInt(rooms) == 0;
        }
        distance = new long[rooms];
        Arrays.setAll(distance, room -> exit[room] ? 0 : FAR);
        for (int pass = 0; pass < rooms; pass++) {
            for (int room = 0; room < rooms; room++) {
                for (int door = 0; door < doors[room].length; door++) {
                    distance[room] = Math.min(distance[room], costs[room][door] + distance[doors[room][door]]);
                }
            }
        }
        estimate = new long[rooms];
        Arrays.setAll(estimate, room -> random.nextInt((int) Math.min(distance[room], 4) + 1));
    }

    Instance<Place> instance() {
        return Instance.cheapest(this, this);
    }

    /** By Bellman and Ford's method. */
    OptionalLong cheapest() {
        return distance[0] == FAR ? OptionalLong.empty() : OptionalLong.of(distance[0]);
    }

    /** The cheapest path that takes the first door it can at each step. */
    List<Integer> firstCheapestPath() {
        List<Integer> path = new ArrayList<>();
        for (int room = 0; !exit[room] && distance[room] != FAR; ) {
            int door = 0;
            while (costs[room][door] + distance[doors[room][door]] != distance[room]) {
                door++;
            }
            path.add(door);
            room = doors[room][door];
        }
        return path;
    }

    @Override
    public Place start() {
        return new Place(0, 0);
    }

    @Override
    public void moves(Place place, Moves out) {
        for (int door = 0; door < doors[place.room].length; door++) {
            if (door == 1) {
                out.add(door, bound(apply(place, door, null)));
            } else {
                out.add(door);
            }
        }
    }

    @Override
    public Place apply(Place place, int door, Place spare) {
        return new Place(doors[place.room][door], place.cost + costs[place.room][door]);
    }

    @Override
    public boolean isSolution(Place place) {
        return exit[place.room];
    }

    @Override
    public void key(Place place, Key out) {
        out.add(place.room);
    }

    @Override
    public long value(Place place) {
        return place.cost;
    }

    @Override
    public long bound(Place place) {
        return place.cost + estimate[place.room];
    }

    @Override
    public Sense sense() {
        return Sense.MINIMIZE;
    }
}
