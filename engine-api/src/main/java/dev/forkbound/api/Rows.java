package dev.forkbound.api;

import java.util.BitSet;
import java.util.List;
import java.util.function.Predicate;

/** Tells rows of numbers from other lines. A row with a typing slip counts, so that it is refused and not skipped. */
final class Rows {
    private Rows() {}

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
