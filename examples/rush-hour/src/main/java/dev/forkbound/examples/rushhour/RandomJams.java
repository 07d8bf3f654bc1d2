package dev.forkbound.examples.rushhour;

import static dev.forkbound.examples.rushhour.RushHour.CELLS;
import static dev.forkbound.examples.rushhour.RushHour.SIDE;

import dev.forkbound.api.Generator;
import dev.forkbound.api.Input;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;

/** Parks vehicles at random, so some boards have no solution. The size is the number of vehicles, if they all fit. */
final class RandomJams implements Generator {
    private static final int MOST_VEHICLES = CELLS / 2;
    private static final int RED_ROW = 2;
    private static final int ATTEMPTS = 1000;

    @Override
    public int minSize() {
        return 1;
    }

    @Override
    public int maxSize() {
        return 7;
    }

    @Override
    public String generate(int size, Random random) {
        if (size < 1 || size > MOST_VEHICLES) {
            throw new IllegalArgumentException("the size is the number of vehicles, from 1 to " + MOST_VEHICLES);
        }
        char[] cells = ".".repeat(CELLS).toCharArray();
        park(cells, 'A', RED_ROW * SIDE + random.nextInt(2), 1, 2);
        if (random.nextInt(4) == 0) {
            park(cells, 'x', random.nextInt(CELLS), 1, 1);
        }
        for (int parked = 1, attempt = 0; parked < size && attempt < ATTEMPTS; attempt++) {
            int length = random.nextInt(4) == 0 ? 3 : 2;
            int lane = random.nextInt(SIDE);
            int offset = random.nextInt(SIDE - length + 1);
            boolean vertical = random.nextBoolean();
            int first = vertical ? offset * SIDE + lane : lane * SIDE + offset;
            if ((vertical || lane != RED_ROW)
                    && park(cells, (char) ('A' + parked), first, vertical ? SIDE : 1, length)) {
                parked++;
            }
        }
        return Grid.inRows(new String(cells));
    }

    private static boolean park(char[] cells, char symbol, int first, int stride, int length) {
        boolean free = IntStream.range(0, length).allMatch(i -> cells[first + i * stride] == '.');
        if (free) {
            IntStream.range(0, length).forEach(i -> cells[first + i * stride] = symbol);
        }
        return free;
    }

    /** Returns the board without one of the other vehicles, or without its walls. */
    @Override
    public List<String> shrink(Input input) {
        Grid grid = Grid.read(input);
        String cells = grid.cells();
        return cells.chars()
                .distinct()
                .filter(symbol -> symbol != grid.redCar() && symbol != '.')
                .mapToObj(symbol -> Grid.inRows(cells.replace((char) symbol, '.')))
                .toList();
    }
}
