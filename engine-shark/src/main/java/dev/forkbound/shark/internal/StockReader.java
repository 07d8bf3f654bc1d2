package dev.forkbound.shark.internal;

import dev.forkbound.api.Input;
import dev.forkbound.api.Line;
import dev.forkbound.api.Word;
import dev.forkbound.shark.internal.Stock.Fish;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** Reads N rows of N pairs, each a fish's number and its direction. The first line's length gives N. */
final class StockReader {
    private StockReader() {}

    /** Returns how many rows the first pond takes, or 0. A row of a larger pond can be as long as a whole small one. */
    static int rowsOfFirst(List<Line> rows) {
        List<Word> first = rows.get(0).words();
        int pairs = first.size() / 2;
        int size = (int) Math.sqrt(pairs);
        boolean fitsOneLine = size >= Stock.MIN_SIZE && size <= Stock.MAX_SIZE && first.size() == 2 * size * size;
        if (fitsOneLine
                && (pairs > Stock.MAX_SIZE || hasOnlyFishUpTo(pairs, rows.subList(0, Math.min(2, rows.size()))))) {
            return 1;
        }
        return first.size() % 2 == 0 && pairs >= Stock.MIN_SIZE && pairs <= Stock.MAX_SIZE ? pairs : 0;
    }

    private static boolean hasOnlyFishUpTo(int largest, List<Line> rows) {
        String small = "[1-" + largest + "]";
        return rows.stream()
                .map(Line::words)
                .allMatch(words -> words.size() == 2 * largest
                        && IntStream.range(0, largest)
                                .allMatch(cell -> words.get(2 * cell).text().matches(small)));
    }

    static Stock read(Input input) {
        List<Line> rows = input.rows();
        List<Word> first = rows.get(0).words();
        for (int size = Stock.MIN_SIZE; size <= Stock.MAX_SIZE; size++) {
            if (rows.size() == 1 && first.size() == 2 * size * size) {
                return stock(size, first);
            }
        }
        int size = first.size() / 2;
        if (first.size() % 2 != 0 || size < Stock.MIN_SIZE || size > Stock.MAX_SIZE) {
            throw rows.get(0)
                    .error("found " + first.size() + (first.size() == 1 ? " value" : " values") + ", expected a row of "
                            + Stock.MIN_SIZE + " to " + Stock.MAX_SIZE
                            + " pairs, each a fish's number and its direction");
        }
        return stock(size, pairs(rows, size));
    }

    private static List<Word> pairs(List<Line> rows, int size) {
        String pond = "the " + size + " x " + size + " pond";
        List<Word> words = new ArrayList<>();
        for (int row = 0; row < rows.size(); row++) {
            Line line = rows.get(row);
            if (row == size) {
                throw line.error("found more numbers after the last row of " + pond + ", which are not a whole pond");
            }
            words.addAll(line.words(2 * size, "a number and a direction for each fish in a row of " + pond));
        }
        if (rows.size() < size) {
            throw rows.get(rows.size() - 1)
                    .error("the input ends here, without row " + (rows.size() + 1) + " of " + pond);
        }
        return words;
    }

    private static Stock stock(int size, List<Word> words) {
        int cells = size * size;
        boolean[] seen = new boolean[cells + 1];
        List<Fish> fish = new ArrayList<>();
        for (int cell = 0; cell < cells; cell++) {
            Word word = words.get(2 * cell);
            int number = word.toInt("fish", 1, cells);
            if (seen[number]) {
                throw word.error("fish " + number + " appears twice (expected each of 1 to " + cells + " once)");
            }
            seen[number] = true;
            fish.add(new Fish(number, words.get(2 * cell + 1).toInt("direction", 1, Geometry.HEADINGS)));
        }
        return new Stock(size, List.copyOf(fish));
    }
}
