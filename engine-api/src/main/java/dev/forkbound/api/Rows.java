package dev.forkbound.api;

import java.util.BitSet;
import java.util.List;

/** Tells rows of numbers from other lines. A row with a typing slip counts, so that it is refused and not skipped. */
final class Rows {
    /** The places of the first line and of the one after the last. */
    record Run(int first, int after) {}

    private Rows() {}

    /** Returns the lines from the first row to the last, and refuses lines that have none. */
    static Run fromFirstToLast(List<Line> all) {
        int first = 0;
        while (first < all.size() && !all.get(first).isMostlyNumbers()) {
            first++;
        }
        if (first == all.size()) {
            throw all.get(0).error("found " + all.get(0).quoted() + " and no numbers; expected rows of numbers");
        }
        int after = all.size();
        while (!all.get(after - 1).isMostlyNumbers()) {
            after--;
        }
        // A lone word above the numbers is a title, whatever it starts with.
        if (first > 0
                && all.get(first - 1).wordCount() > 1
                && all.get(first - 1).resembles(all.get(first))) {
            first--;
        }
        if (after < all.size() && all.get(after).resembles(all.get(after - 1))) {
            after++;
        }
        return new Run(first, after);
    }

    /** Returns the places of all the rows, and refuses one that has an empty cell. */
    static BitSet among(List<Line> all) {
        BitSet sure = new BitSet();
        for (int i = 0; i < all.size(); i++) {
            Line line = all.get(i);
            if (line.isMostlyNumbers()) {
                line.requireNoGap();
                sure.set(i);
            }
        }
        BitSet rows = (BitSet) sure.clone();
        for (int i = sure.nextSetBit(0); i >= 0; i = sure.nextSetBit(i)) {
            if (i > 0 && all.get(i - 1).wordCount() > 1 && all.get(i - 1).resembles(all.get(i))) {
                rows.set(i - 1);
            }
            i = sure.nextClearBit(i);
            if (i < all.size()
                    && (all.get(i).resembles(all.get(i - 1))
                            || (sure.get(i + 1) && all.get(i).firstWord().looksNumeric()))) {
                rows.set(i);
            }
        }
        return rows;
    }
}
