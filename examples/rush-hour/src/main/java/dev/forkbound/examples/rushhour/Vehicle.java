package dev.forkbound.examples.rushhour;

import static dev.forkbound.examples.rushhour.RushHour.SIDE;

/**
 * A car or a truck in its lane. Sets of cells are masks, with bit row * 6 + column for each cell.
 *
 * @param parked its cells when it is at the left or top end of its lane
 * @param stride how far the mask shifts for each step: 1 along a row, 6 down a column
 * @param startOffset how many steps from that end it starts
 */
record Vehicle(char letter, long parked, int stride, int startOffset) {
    long cellsAt(int offset) {
        return parked << (stride * offset);
    }

    int lastOffset() {
        return SIDE - Long.bitCount(parked);
    }
}
