package dev.forkbound.game2048.internal;

import dev.forkbound.api.Generator;
import dev.forkbound.api.Input;
import java.util.List;
import java.util.Random;
import java.util.function.IntBinaryOperator;

/**
 * Makes boards with at least one tile, from 2 to 1024. Evenly random boards hide most mistakes, because some other
 * sequence of moves reaches the same tile, so most come from families that leave few ways.
 */
final class GridGenerator implements Generator {
    static final int JUDGE_SIZE = 20;
    static final int JUDGE_LOW = Grid.rankOf(2);
    static final int JUDGE_TOP = Grid.rankOf(1024);

    private static final int DRAWS = 64;

    @Override
    public int minSize() {
        return 1;
    }

    @Override
    public int maxSize() {
        return JUDGE_SIZE;
    }

    @Override
    public String generate(int size, Random random) {
        if (size < 1 || size > Grid.MAX_SIZE) {
            throw new IllegalArgumentException("a 2048 board has a size from 1 to " + Grid.MAX_SIZE + ", not " + size);
        }
        Grid grid = switch (random.nextInt(10)) {
            case 0 -> place(size, frozen(random), random);
            case 1 -> place(size, oneLine(size, random, runs(size, random)), random);
            case 2 -> place(size, oneLine(size, random, ladder(size)), random);
            case 3 -> place(size, sameWayTwice(size, random), random);
            case 4, 5 -> place(size, scattered(random), random);
            default -> narrow(size, random);
        };
        return grid.text();
    }

    /**
     * Picks, of many random boards, the one on which the fewest sequences make the best tile. There every move counts:
     * its direction, and which two of three equal tiles it merges.
     */
    private static Grid narrow(int size, Random random) {
        Routes routes = new Routes(size);
        Grid narrowest = new Grid(size);
        int fewest = Integer.MAX_VALUE;
        for (int draw = 0; draw < DRAWS && fewest > 1; draw++) {
            Grid grid = place(size, scattered(random), random);
            int count = routes.count(grid);
            if (count < fewest) {
                fewest = count;
                narrowest = grid;
            }
        }
        return narrowest;
    }

    @Override
    public List<String> shrink(Input input) {
        return GridShrinker.simpler(GridReader.read(input));
    }

    /**
     * Turns a pattern to face any way, and lifts it to any tiles that the judge allows. A pattern gives each row and
     * column a height: 0 for no tile, 1 for the smallest, 2 for twice that.
     */
    private static Grid place(int size, IntBinaryOperator heights, Random random) {
        Grid pattern = new Grid(size, heights);
        if (pattern.topRank() == 0) {
            pattern.set(0, 0, 1);
        }
        int lift = random.nextInt(JUDGE_LOW - 1, JUDGE_TOP - pattern.topRank() + 1);
        boolean mirrored = random.nextBoolean();
        boolean transposed = random.nextBoolean();
        Grid turned = new Grid(size, (row, column) -> pattern.rank(row, mirrored ? size - 1 - column : column));
        return (transposed ? new Grid(size, (row, column) -> turned.rank(column, row)) : turned).lifted(lift);
    }

    private static IntBinaryOperator scattered(Random random) {
        int kinds = 2 + random.nextInt(1 + random.nextInt(9));
        double density = Math.min(1, random.nextDouble(0.2, 1.4));
        return (row, column) -> random.nextDouble() < density ? 1 + random.nextInt(kinds) : 0;
    }

    /** A full board on which neighbours differ in the parity of their heights, so that nothing moves. */
    private static IntBinaryOperator frozen(Random random) {
        return (row, column) -> 1 + (row + column) % 2 + 2 * random.nextInt(4);
    }

    /** One line, alone or among tiles that do not merge with each other. */
    private static IntBinaryOperator oneLine(int size, Random random, int[] line) {
        int chosen = random.nextInt(size);
        boolean alone = random.nextBoolean();
        return (row, column) -> row == chosen ? line[column] : alone ? 0 : 1 + (row + column) % 2;
    }

    /** Runs of up to four equal tiles, and of gaps. */
    private static int[] runs(int size, Random random) {
        int[] line = new int[size];
        for (int cell = 0; cell < size; ) {
            int height = random.nextInt(4);
            for (int left = 1 + random.nextInt(4); left > 0 && cell < size; left--) {
                line[cell++] = height;
            }
        }
        return line;
    }

    /** 2 2 4 8 16 ..., which merges once a move, and only along the line. */
    private static int[] ladder(int size) {
        int[] line = new int[size];
        for (int cell = 0; cell < Math.min(size, 7); cell++) {
            line[cell] = Math.max(1, cell);
        }
        return line;
    }

    /**
     * The rows 2 2 2 4 and 0 32 16 8, which need all five moves to make 64. The first must be right, to put the new 4
     * beside the other, and so must the second, to put the 8 above the other.
     */
    private static IntBinaryOperator sameWayTwice(int size, Random random) {
        int[][] rows = {{1, 1, 1, 2}, {0, 5, 4, 3}};
        int top = random.nextInt(Math.max(1, size - 1));
        return (row, column) -> (row == top || row == top + 1) && column < 4 ? rows[row - top][column] : 0;
    }
}
