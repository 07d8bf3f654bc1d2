package dev.forkbound.examples.fifteen;

import static dev.forkbound.examples.fifteen.Fifteen.CELLS;
import static dev.forkbound.examples.fifteen.Fifteen.SIDE;

import dev.forkbound.api.Input;
import dev.forkbound.api.Line;
import dev.forkbound.api.Word;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/**
 * Reads 16 tiles in any layout, with 0, 16 or a symbol for the blank. The size, 4, may stand above them. On one line they may
 * have a number before them and figures after them, as in Korf's list.
 */
final class TileReader {
    private static final Set<String> BLANKS = Set.of("_", "__", ".", "-", "*", "x", "X", "None", "null");
    private static final int LONGEST_LINE = CELLS + 4;

    private TileReader() {}

    /** Returns how many rows the first board takes, or 0. */
    static int rowsOfFirst(List<Line> rows) {
        int taken = hasSizeLine(rows) ? 1 : 0;
        int width = rows.get(taken).words().size();
        return width >= CELLS ? taken + 1 : width == SIDE ? taken + SIDE : 0;
    }

    private static boolean hasSizeLine(List<Line> rows) {
        List<Word> first = rows.get(0).words();
        return rows.size() > 1
                && first.size() <= 2
                && first.stream().allMatch(word -> word.text().equals("4"))
                && rows.get(1).words().size() >= SIDE
                // Or the 4 is a tile.
                && rows.stream()
                                .limit(CELLS)
                                .mapToInt(row -> row.words().size())
                                .sum()
                        != CELLS;
    }

    static int[] read(Input input) {
        List<Word> words = words(input);
        int[] tiles = new int[CELLS];
        boolean[] seen = new boolean[CELLS];
        for (int cell = 0; cell < CELLS; cell++) {
            Word word = words.get(cell);
            int tile = BLANKS.contains(word.text()) ? 0 : word.toInt("tile", 0, CELLS) % CELLS;
            if (seen[tile]) {
                throw word.error(
                        (tile == 0 ? "the blank" : "tile " + tile) + " appears twice (expected 0 to 15, once each)");
            }
            seen[tile] = true;
            tiles[cell] = tile;
        }
        return tiles;
    }

    private static List<Word> words(Input input) {
        boolean hasSymbol = input.rowsAmongText().stream()
                .limit(CELLS)
                .flatMap(row -> row.words().stream().limit(LONGEST_LINE))
                .anyMatch(word -> BLANKS.contains(word.text()));
        List<Line> all = hasSymbol ? input.rowsAmongText() : input.rows();
        List<Line> rows = all.subList(hasSizeLine(all) ? 1 : 0, all.size());
        if (rows.size() == SIDE) {
            rows.forEach(row -> row.words(SIDE, "a row of a 4 x 4 board, with 0 for the blank"));
        }
        List<Word> words = new ArrayList<>();
        for (Line row : rows) {
            if (words.size() + row.words().size() > (rows.size() == 1 ? LONGEST_LINE : CELLS)) {
                throw row.error("expected 16 numbers for a 4 x 4 board, but there are more");
            }
            words.addAll(row.words());
        }
        if (words.size() < CELLS) {
            throw rows.get(rows.size() - 1)
                    .error("expected 16 numbers for a 4 x 4 board, but the input ends after " + words.size());
        }
        return words.size() == CELLS ? words : tilesAmong(words);
    }

    /** A line with three figures or more besides the board is taken to be numbered. With fewer, the tiles have to tell. */
    private static List<Word> tilesAmong(List<Word> words) {
        List<Word> unnumbered = words.subList(0, CELLS);
        List<Word> numbered = words.subList(1, CELLS + 1);
        if (words.size() <= CELLS + 2 && isBoard(unnumbered) && isBoard(numbered)) {
            throw words.get(0)
                    .error("cannot tell whether the first of these " + words.size()
                            + " numbers is a tile; leave only the 16 tiles");
        }
        return isBoard(unnumbered) && !isBoard(numbered) ? unnumbered : numbered;
    }

    private static boolean isBoard(List<Word> words) {
        return words.stream()
                        .mapToLong(word -> BLANKS.contains(word.text()) ? 0 : word.toLong())
                        .filter(tile -> tile >= 0 && tile <= CELLS)
                        .map(tile -> tile % CELLS)
                        .distinct()
                        .count()
                == CELLS;
    }
}
