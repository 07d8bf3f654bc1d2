package dev.forkbound.shark.internal;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** The rules as the judge states them, on rows and columns, sharing no code with the solver. */
final class PlainPond {
    /** The right rules, and wrong ones of the kinds that people publish. */
    enum Variant {
        RIGHT,
        STOPPING_AT_AN_EMPTY_CELL,
        FORGETTING_A_TURN,
        GOING_AT_MOST_TWO_CELLS
    }

    private static final int[][] STEPS = {{-1, 0}, {-1, -1}, {0, -1}, {1, -1}, {1, 0}, {1, 1}, {0, 1}, {-1, 1}};

    private final Variant variant;
    private final int size;
    private final int[] numbers;
    private final int[] directions;
    private int shark;
    private int eaten;

    private PlainPond(Variant variant, int[] numbers, int[] directions) {
        this.variant = variant;
        this.size = (int) Math.sqrt(numbers.length);
        this.numbers = numbers.clone();
        this.directions = directions.clone();
    }

    static PlainPond start(String text, Variant variant) {
        int[] values = Arrays.stream(text.strip().split("\\s+"))
                .mapToInt(Integer::parseInt)
                .toArray();
        int[] numbers = new int[values.length / 2];
        int[] directions = new int[values.length / 2];
        Arrays.setAll(numbers, cell -> values[2 * cell]);
        Arrays.setAll(directions, cell -> values[2 * cell + 1] - 1);
        return new PlainPond(variant, numbers, directions).afterEating(numbers[0]);
    }

    PlainPond afterEating(int fish) {
        PlainPond next = new PlainPond(variant, numbers, directions);
        next.eaten = eaten + fish;
        next.shark = find(fish);
        next.numbers[next.shark] = 0;
        for (int number = 1; number <= numbers.length; number++) {
            int cell = next.find(number);
            if (cell >= 0) {
                next.swim(cell);
            }
        }
        return next;
    }

    private void swim(int from) {
        int direction = directions[from];
        while (ahead(from, direction) < 0 || ahead(from, direction) == shark) {
            direction = (direction + 1) % 8;
        }
        int to = ahead(from, direction);
        int fish = numbers[from];
        int kept = variant == Variant.FORGETTING_A_TURN ? directions[from] : direction;
        numbers[from] = numbers[to];
        directions[from] = directions[to];
        numbers[to] = fish;
        directions[to] = kept;
    }

    List<Integer> prey() {
        List<Integer> prey = new ArrayList<>();
        int range = variant == Variant.GOING_AT_MOST_TWO_CELLS ? 2 : size;
        for (int cell = ahead(shark, directions[shark]);
                cell >= 0 && range-- > 0;
                cell = ahead(cell, directions[shark])) {
            if (numbers[cell] != 0) {
                prey.add(numbers[cell]);
            } else if (variant == Variant.STOPPING_AT_AN_EMPTY_CELL) {
                break;
            }
        }
        return prey;
    }

    /** Tries every hunt. */
    int best() {
        int best = eaten;
        for (int fish : prey()) {
            best = Math.max(best, afterEating(fish).best());
        }
        return best;
    }

    int eaten() {
        return eaten;
    }

    /** Returns the cell one step away, or -1 outside the pond. */
    private int ahead(int cell, int direction) {
        int row = cell / size + STEPS[direction][0];
        int column = cell % size + STEPS[direction][1];
        return row < 0 || row >= size || column < 0 || column >= size ? -1 : row * size + column;
    }

    private int find(int fish) {
        for (int cell = 0; cell < numbers.length; cell++) {
            if (numbers[cell] == fish) {
                return cell;
            }
        }
        return -1;
    }

    /** Lists the cells as the picture shows them, without its spaces. */
    List<String> cells() {
        List<String> cells = new ArrayList<>();
        for (int cell = 0; cell < numbers.length; cell++) {
            char arrow = Pond.ARROWS.charAt(directions[cell]);
            cells.add(cell == shark ? "S" + arrow : numbers[cell] == 0 ? "." : numbers[cell] + "" + arrow);
        }
        return cells;
    }
}
