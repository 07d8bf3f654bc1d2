package dev.forkbound.shark.internal;

import java.util.List;

/**
 * A pond before the shark comes.
 *
 * @param fish one for each cell, row by row
 */
record Stock(int size, List<Fish> fish) {
    static final int MIN_SIZE = 2;
    static final int MAX_SIZE = 10;

    /** A fish, with its direction as the judge numbers it: 1 is up, and each next one 45 degrees anticlockwise. */
    record Fish(int number, int direction) {}

    /** Writes the pond in the judge's format. */
    String text() {
        StringBuilder text = new StringBuilder();
        for (int cell = 0; cell < fish.size(); cell++) {
            Fish one = fish.get(cell);
            text.append(one.number()).append(' ').append(one.direction()).append((cell + 1) % size == 0 ? '\n' : ' ');
        }
        return text.toString();
    }
}
