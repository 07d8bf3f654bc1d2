package dev.forkbound.examples.clique;

import dev.forkbound.api.Input;
import dev.forkbound.api.Line;
import dev.forkbound.api.Word;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/**
 * A graph as a sparse matrix in the Matrix Market format: a banner, comments that start with {@code %}, the numbers of rows,
 * columns and entries, and then a row and a column for each entry. An entry is an edge, whatever its direction, unless its
 * value is 0.
 */
final class MatrixMarket {
    private static final int MOST_LINES_ABOVE = 20;

    private MatrixMarket() {}

    static boolean isFormatOf(Input input) {
        return banner(input).isPresent();
    }

    /** Some collections write it with one percent sign. */
    private static Optional<Line> banner(Input input) {
        return input.lines().stream()
                .limit(MOST_LINES_ABOVE)
                .filter(line -> line.words().get(0).text().matches("(?i)%%?MatrixMarket"))
                .findFirst();
    }

    static Graph read(Input input) {
        Line banner = banner(input).orElseThrow();
        if (!banner.text().toLowerCase(Locale.ROOT).contains("coordinate")) {
            throw banner.error("this is a dense matrix; expected a 'coordinate' one, which lists its entries");
        }
        Iterator<Line> rows = input.rowsAmongText().stream()
                .filter(row -> !row.text().startsWith("%"))
                .iterator();
        if (!rows.hasNext()) {
            throw banner.error("expected the numbers of rows, columns and entries to follow");
        }
        Line header = rows.next();
        List<Word> sizes = header.words(3, "the numbers of rows, columns and entries");
        Graph graph = new Graph(sizes.get(0).toInt("the number of rows", 1, Graph.MAX_VERTICES));
        if (sizes.get(1).toLong() != graph.size()) {
            throw header.error("the matrix is not square, so it is not a graph");
        }
        boolean pattern = banner.text().toLowerCase(Locale.ROOT).contains("pattern");
        long listed = 0;
        for (; rows.hasNext(); listed++) {
            List<Word> entry =
                    rows.next().words(pattern ? 2 : 3, pattern ? "a row and a column" : "a row, a column and a value");
            int from = entry.get(0).toInt("row", 1, graph.size()) - 1;
            int to = entry.get(1).toInt("column", 1, graph.size()) - 1;
            if (pattern || !entry.get(2).text().matches("[-+]?[0.]+([eE].*)?")) {
                graph.connect(from, to);
            }
        }
        if (listed != sizes.get(2).toLong()) {
            throw header.error("this line promises " + sizes.get(2).text() + " entries, but " + listed + " follow");
        }
        return graph;
    }
}
