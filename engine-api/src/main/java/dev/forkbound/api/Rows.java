package dev.forkbound.api;

import java.util.BitSet;
import java.util.List;
import java.util.function.Predicate;

/** Tells rows of numbers from other lines. A row with a typing slip counts, so that it is refused and not skipped. */
final class Rows {
    /** The places of the first line and of the one after the last. */
    record Run(int first, int after) {}

    private Rows() {}

    /** Returns the lines from the first row to the last, and refuses lines that have none or anything else among them. */
    static Run fromFirstToLast(List<Line> all, Predicate<Line> mayBeData) {
        Predicate<Line> isRow = mayBeData.and(Line::isMostlyNumbers);
        int first = 0;
        while (first < all.size() && !isRow.test(all.get(first))) {
            first++;
        }
        if (first == all.size()) {
            throw all.get(0).error("found " + all.get(0).quoted() + " and no numbers; expected rows of numbers");
        }
        int after = all.size();
        while (!isRow.test(all.get(after - 1))) {
            after--;
        }
        // A lone word above the numbers is a title, whatever it starts with.
        if (first > 0
                && mayBeData.test(all.get(first - 1))
                && all.get(first - 1).wordCount() > 1
                && all.get(first - 1).resembles(all.get(first))) {
            first--;
        }
        if (after < all.size()
                && mayBeData.test(all.get(after))
                && all.get(after).resembles(all.get(after - 1))) {
            after++;
        }
        for (Line row : all.subList(first, after)) {
            if (!mayBeData.test(row)) {
                throw row.error("found the list " + row.quoted() + " among plain rows; write all rows in one way");
            }
            row.requireWholeNumbers();
        }
        return new Run(first, after);
    }

    /** Returns the places of all the rows, and refuses one that has an empty cell. */
    static BitSet among(List<Line> all, Predicate<Line> mayBeData) {
        BitSet asides = new BitSet();
        BitSet sure = new BitSet();
        for (int i = 0; i < all.size(); i++) {
            Line line = all.get(i);
            if (!mayBeData.test(line)) {
                asides.set(i);
            } else if (line.isMostlyNumbers()) {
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
        rows.andNot(asides);
        return rows;
    }
}
