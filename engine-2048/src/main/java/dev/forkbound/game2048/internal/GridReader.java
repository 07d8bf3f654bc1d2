package dev.forkbound.game2048.internal;

import dev.forkbound.api.Input;
import dev.forkbound.api.Line;
import dev.forkbound.api.Word;
import java.util.ArrayList;
import java.util.List;

/** Reads N and then N rows of N tiles. The tiles may share one line, or N may be left out, but not both. */
final class GridReader {
    private static final int MAX_EXPONENT = 40;

    private GridReader() {}

    static List<Input> split(Input input) {
        boolean oneLineEach = isOneLineEach(input.rowsAmongText());
        return input.casesOfRows(rows -> rowsOfFirst(rows, oneLineEach));
    }

    /** Returns how many rows the first board takes, or 0. It looks at just enough of them to tell the layouts apart. */
    private static int rowsOfFirst(List<Line> rows, boolean oneLineEach) {
        List<Word> first = rows.get(0).words();
        int width = first.size();
        if (width > 1 && width <= Math.min(rows.size(), Grid.MAX_SIZE) && !oneLineEach) {
            return rows.get(1).words().size() == width
                            || rows.get(width - 1).words().size() == width
                    ? width
                    : 0;
        }
        int size = first.get(0).toInt("board size", 1, Grid.MAX_SIZE);
        if (width > 1 || rows.size() == 1) {
            return width == 1 + size * size ? 1 : 0;
        }
        int next = rows.get(1).words().size();
        return next == size * size ? 2 : next == size ? 1 + size : 0;
    }

    /** Five lines of a size and four tiles are also one board without its size, and that reading comes first. */
    private static boolean isOneLineEach(List<Line> all) {
        List<Line> rows = all.isEmpty() || all.get(0).words().size() > 1 ? all : all.subList(1, all.size());
        for (Line row : rows) {
            List<Word> words = row.words();
            int size = (int) Math.sqrt(words.size() - 1);
            boolean isBoard = size > 1
                    && words.size() == 1 + size * size
                    && words.get(0).text().equals(Integer.toString(size));
            if (!isBoard || (words.size() == rows.size() && Integer.bitCount(size) == 1)) {
                return false;
            }
        }
        return true;
    }

    static Grid read(Input input) {
        List<Line> rows = input.rows();
        List<Word> first = rows.get(0).words();
        if (rows.size() > 1 && first.size() > 1) {
            if (first.size() > Grid.MAX_SIZE) {
                throw rows.get(0).error("found a row of " + first.size() + " tiles, expected at most " + Grid.MAX_SIZE);
            }
            return grid(first.size(), tiles(rows, 0, first.size()));
        }
        int size = first.get(0).toInt("board size", 1, Grid.MAX_SIZE);
        int cells = size * size;
        if (first.size() > 1) {
            String meaning = "the board size " + size + ", then " + size + " x " + size + " tiles";
            return grid(size, rows.get(0).words(1 + cells, meaning).subList(1, 1 + cells));
        }
        boolean tilesOnOneLine = rows.size() == 2 && rows.get(1).words().size() == cells;
        return grid(size, tilesOnOneLine ? rows.get(1).words() : tiles(rows, 1, size));
    }

    private static List<Word> tiles(List<Line> rows, int firstRow, int size) {
        String board = "the " + size + " x " + size + " board";
        List<Word> tiles = new ArrayList<>();
        for (Line row : rows.subList(firstRow, rows.size())) {
            if (tiles.size() == size * size) {
                throw row.error("found more numbers after the last row of " + board + ", which are not a whole board");
            }
            tiles.addAll(row.words(size, "a row of " + board + ", with 0 for an empty cell"));
        }
        if (tiles.size() < size * size) {
            throw rows.get(rows.size() - 1)
                    .error("the input ends here, without row " + (tiles.size() / size + 1) + " of " + board);
        }
        return tiles;
    }

    private static Grid grid(int size, List<Word> tiles) {
        return new Grid(size, (row, column) -> rank(tiles.get(row * size + column)));
    }

    private static int rank(Word word) {
        long tile = word.toLong();
        if (tile < 0 || Long.bitCount(tile) > 1) {
            throw word.error("tile " + tile + " is not a power of two (use 0 for an empty cell)");
        }
        if (tile > 1L << MAX_EXPONENT) {
            throw word.error("tile " + tile + " is too large (expected at most 2^" + MAX_EXPONENT + ")");
        }
        return Grid.rankOf(tile);
    }
}
