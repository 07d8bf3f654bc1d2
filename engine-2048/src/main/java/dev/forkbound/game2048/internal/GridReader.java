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
                throw row.error("found more numbers after the last row of " + board + ", expected one board an input");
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
        Grid grid = new Grid(size);
        for (int cell = 0; cell < tiles.size(); cell++) {
            grid.set(cell / size, cell % size, rank(tiles.get(cell)));
        }
        return grid;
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
