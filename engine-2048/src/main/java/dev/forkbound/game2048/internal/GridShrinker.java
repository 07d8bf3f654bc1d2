package dev.forkbound.game2048.internal;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.IntBinaryOperator;

/** Lists simpler boards. Each is smaller, or has a smaller sum of tiles, so shrinking ends. */
final class GridShrinker {
    private final Grid grid;
    private final int size;
    private final Set<String> variants = new LinkedHashSet<>();

    private GridShrinker(Grid grid) {
        this.grid = grid;
        this.size = grid.size();
    }

    /** Returns the variants that the judge would accept, the boldest first. */
    static List<String> simpler(Grid grid) {
        GridShrinker shrinker = new GridShrinker(grid);
        shrinker.crop();
        shrinker.cutLines();
        shrinker.lowerTiles();
        shrinker.variants.remove(grid.text());
        return List.copyOf(shrinker.variants);
    }

    private void crop() {
        for (int margin = size / 2; margin > 0; margin /= 2) {
            for (int corner = 0; corner < 4; corner++) {
                int top = corner / 2 * margin;
                int left = corner % 2 * margin;
                offer(size - margin, (row, column) -> grid.rank(top + row, left + column));
            }
        }
    }

    /** Takes out an inner row with an outer column, and the other way round. */
    private void cutLines() {
        for (int inner = 1; inner < size - 1; inner++) {
            for (int outer : new int[] {0, size - 1}) {
                cut(inner, outer);
                cut(outer, inner);
            }
        }
    }

    private void cut(int lostRow, int lostColumn) {
        offer(size - 1, (row, column) -> grid.rank(skipping(lostRow, row), skipping(lostColumn, column)));
    }

    private static int skipping(int lost, int index) {
        return index < lost ? index : index + 1;
    }

    /** Halves all the tiles from some rank up, or removes one tile. */
    private void lowerTiles() {
        for (int rank = GridGenerator.JUDGE_LOW + 1; rank <= grid.topRank(); rank++) {
            int lowest = rank;
            offer(size, (row, column) -> grid.rank(row, column) - (grid.rank(row, column) >= lowest ? 1 : 0));
        }
        for (int cell = 0; cell < size * size; cell++) {
            int cleared = cell;
            offer(size, (row, column) -> row * size + column == cleared ? 0 : grid.rank(row, column));
        }
    }

    private void offer(int side, IntBinaryOperator ranks) {
        Grid variant = new Grid(side, ranks);
        // An empty board fails too: its lowest rank is taken to be that of the tile 1.
        if (side <= GridGenerator.JUDGE_SIZE
                && variant.lowestRank() >= GridGenerator.JUDGE_LOW
                && variant.topRank() <= GridGenerator.JUDGE_TOP) {
            variants.add(variant.text());
        }
    }
}
