package dev.forkbound.examples.clique;

import dev.forkbound.api.Input;
import dev.forkbound.api.Line;
import dev.forkbound.api.Word;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.IntStream;

/**
 * A graph as one row for each edge, with the numbers of its two ends. They may start from 0 or 1, or have gaps. As in a contest, the
 * numbers of vertices and of edges may stand above them.
 */
final class EdgeList {
    private EdgeList() {}

    static Graph read(Input input) {
        List<Line> rows = edgeLines(input);
        if (isMetis(rows)) {
            throw rows.get(0)
                    .error(
                            "this looks like a METIS graph, with a row of neighbours for each vertex; convert it to DIMACS, Matrix Market or a list of edges");
        }
        long[] first = ends(rows.get(0));
        int promised = (int) Math.max(-1, Math.min(first[1], rows.size()));
        boolean counts = promised >= 0
                && promised < rows.size()
                && rows.subList(1, 1 + promised).stream()
                        .flatMapToLong(row -> Arrays.stream(ends(row)))
                        .allMatch(end -> end <= first[0]);
        if (counts && promised > 0 && promised < rows.size() - 1 && gapAbove(rows, promised + 1) > gapAbove(rows, 1)) {
            throw rows.get(promised + 1)
                    .error("another graph seems to start here; a list of edges needs a file of its own");
        } else if (!counts || promised < rows.size() - 1) {
            return graphOf(rows);
        }
        Graph graph = graphOf(rows.subList(1, rows.size()));
        if (promised == 0 || graph.wouldCloseTriangle(first[0], first[1])) {
            throw rows.get(0)
                    .error(
                            "this could be an edge, or the numbers of vertices and edges. Move it down if it is an edge, and else delete it");
        }
        return graph;
    }

    /**
     * METIS starts with the numbers of vertices and of edges, and perhaps with digits that say whether there are sizes, weights of
     * vertices and weights of edges. Each edge is then given at both its ends. Rows that all have two numbers are read as edges.
     */
    private static boolean isMetis(List<Line> rows) {
        List<Word> head = rows.get(0).words();
        if (head.size() < 2
                || head.size() > 4
                || !head.stream().allMatch(word -> word.text().matches("\\d{1,9}"))
                || rows.stream().allMatch(row -> row.words().size() == 2)) {
            return false;
        }
        long vertices = head.get(0).toLong();
        long format = head.size() > 2 ? head.get(2).toLong() : 0;
        long forEachVertex =
                format / 100 + format / 10 % 10 * (head.size() > 3 ? head.get(3).toLong() : 1);
        long forEachEdge = 2 * (1 + format % 10);
        long numbers =
                rows.stream().skip(1).mapToLong(row -> row.words().size()).sum();
        return rows.size() > 1
                && rows.size() - 1 <= vertices
                && numbers == vertices * forEachVertex + head.get(1).toLong() * forEachEdge;
    }

    /** Drops comments, and with a warning any other text above and below the edges. */
    private static List<Line> edgeLines(Input input) {
        List<Line> lines = input.lines().stream()
                .filter(line -> !line.text().matches("(#|%|//).*"))
                .toList();
        int[] places = IntStream.range(0, lines.size())
                .filter(i -> lines.get(i).text().matches("\"?\\d+(\\.0+)?([\\s,;\"].*)?"))
                .toArray();
        if (places.length == 0) {
            throw input.error("found no graph; expected a row for each edge, with the numbers of its two ends");
        } else if (places.length < lines.size()) {
            input.warn(lines.get(places[0] > 0 ? 0 : lines.size() - 1), "skipped text that is not part of the graph");
        }
        return lines.subList(places[0], places[places.length - 1] + 1);
    }

    private static int gapAbove(List<Line> rows, int row) {
        return rows.get(row).number() - rows.get(row - 1).number();
    }

    private static long[] ends(Line row) {
        List<Word> words = row.words();
        // A third number could be a weight or part of a matrix. A note is neither.
        if (words.size() < 2 || (words.size() > 2 && words.get(2).text().matches("[-+.\\d].*"))) {
            row.words(2, "the two ends of an edge, with no weight");
        }
        return new long[] {words.get(0).toLong(), words.get(1).toLong()};
    }

    private static Graph graphOf(List<Line> edges) {
        Set<Long> labels = new TreeSet<>();
        for (Line edge : edges) {
            Arrays.stream(ends(edge)).forEach(labels::add);
            if (labels.size() > Graph.MAX_VERTICES) {
                throw edge.error("found more than " + Graph.MAX_VERTICES + " vertices, the limit");
            }
        }
        Graph graph = new Graph(labels.stream().mapToLong(label -> label).toArray());
        for (Line edge : edges) {
            long[] ends = ends(edge);
            graph.connect(graph.vertexOf(ends[0]), graph.vertexOf(ends[1]));
        }
        return graph;
    }
}
