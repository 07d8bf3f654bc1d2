package dev.forkbound.examples.fifteen;

import static dev.forkbound.examples.fifteen.Fifteen.CELLS;
import static dev.forkbound.examples.fifteen.Fifteen.SIDE;
import static java.util.stream.Collectors.joining;

import dev.forkbound.api.Generator;
import dev.forkbound.api.Input;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;

/** Makes boards by random moves from the goal. The size is the number of moves. */
record Scrambler(boolean blankFirst) implements Generator {
    private static final int MOST_MOVES = 10_000;

    @Override
    public int minSize() {
        return 1;
    }

    @Override
    public int maxSize() {
        return 14;
    }

    @Override
    public String generate(int size, Random random) {
        if (size < 0 || size > MOST_MOVES) {
            throw new IllegalArgumentException("the size is the number of random moves, from 0 to " + MOST_MOVES);
        }
        int[] tiles = IntStream.range(0, CELLS)
                .map(cell -> blankFirst ? cell : (cell + 1) % CELLS)
                .toArray();
        int[] previous = tiles;
        for (int move = 0; move < size; move++) {
            List<int[]> choices = neighbours(tiles);
            int[] undone = previous;
            choices.removeIf(choice -> Arrays.equals(choice, undone));
            previous = tiles;
            tiles = choices.get(random.nextInt(choices.size()));
        }
        return text(tiles);
    }

    /** Returns the boards one move away that look nearer the goal. */
    @Override
    public List<String> shrink(Input input) {
        int[] tiles = TileReader.read(input);
        return neighbours(tiles).stream()
                .filter(next -> estimate(next) < estimate(tiles))
                .map(Scrambler::text)
                .toList();
    }

    private int estimate(int[] tiles) {
        return new Fifteen(tiles, blankFirst).start().estimate;
    }

    private static List<int[]> neighbours(int[] tiles) {
        int blank = Arrays.stream(tiles).boxed().toList().indexOf(0);
        List<int[]> neighbours = new ArrayList<>();
        for (int cell = 0; cell < CELLS; cell++) {
            if (Fifteen.steps(cell, blank) == 1) {
                int[] next = tiles.clone();
                next[blank] = tiles[cell];
                next[cell] = 0;
                neighbours.add(next);
            }
        }
        return neighbours;
    }

    private static String text(int[] tiles) {
        return IntStream.range(0, CELLS)
                .mapToObj(cell -> tiles[cell] + (cell % SIDE == SIDE - 1 ? "\n" : " "))
                .collect(joining());
    }
}
