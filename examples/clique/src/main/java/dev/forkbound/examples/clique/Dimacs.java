package dev.forkbound.examples.clique;

import dev.forkbound.api.Input;
import dev.forkbound.api.Line;
import dev.forkbound.api.Word;
import java.util.List;
import java.util.Locale;
import java.util.function.BiPredicate;
import java.util.stream.Stream;

/**
 * The DIMACS text format: comment lines that start with {@code c}, then {@code p edge VERTICES EDGES} (or {@code p col}
 * or {@code p clq}), then {@code e FROM TO} for each edge. Loops and repeated edges, which published files have, are
 * ignored, and so are the lines {@code d}, {@code v} and {@code x}, which say how a graph was drawn. An {@code n} line gives a vertex
 * a weight, which asks another question, so it is refused unless the weight is 1.
 */
final class Dimacs {
    private Dimacs() {}

    static boolean isFormatOf(Input input) {
        return input.lines().stream().anyMatch(Dimacs::isData);
    }

    /** Each {@code p} line starts a case. */
    static List<Input> split(Input input) {
        return input.cases(
                Dimacs::isData,
                lines -> !kind(lines.get(0)).equals("p")
                        ? 0
                        : 1
                                + (int) lines.subList(1, lines.size()).stream()
                                        .takeWhile(line -> !kind(line).equals("p"))
                                        .count());
    }

    static Graph read(Input input) {
        List<Line> lines = graphLines(input);
        Line header = lines.get(0);
        if (!kind(header).equals("p")) {
            throw header.error("found " + (kind(header).equals("e") ? "an edge" : "a vertex")
                    + " before the line 'p edge VERTICES EDGES'");
        }
        List<Word> sizes = header.words(4, "p edge VERTICES EDGES");
        if (!List.of("edge", "edges", "col", "clq").contains(lowerCase(sizes.get(1)))) {
            throw header.error("this is another kind of problem; expected 'p edge' or 'p col'");
        }
        Graph graph = new Graph(sizes.get(2).toInt("the number of vertices", 1, Graph.MAX_VERTICES));
        int promised = sizes.get(3).toInt("the number of edges", 0, Integer.MAX_VALUE);
        int listed = 0;
        for (Line line : lines.subList(1, lines.size())) {
            if (kind(line).equals("n")
                    && line.words(3, "n VERTEX WEIGHT").get(2).toLong() != 1) {
                throw line.error(
                        "this vertex has a weight, and the largest clique ignores weights; delete the 'n' lines to find it");
            } else if (isComment(line) || kind(line).equals("n")) {
                continue;
            }
            listed++;
            if (!kind(line).equals("e")) {
                throw line.error("expected an edge, 'e FROM TO', or a comment");
            }
            List<Word> ends = line.words(3, "e FROM TO");
            graph.connect(
                    ends.get(1).toInt("vertex", 1, graph.size()) - 1,
                    ends.get(2).toInt("vertex", 1, graph.size()) - 1);
        }
        // Published files count the lines, the edges, or each edge in both directions.

        if (promised != listed && promised != graph.edges() && promised != 2 * graph.edges()) {
            throw header.error("this line promises " + promised + " edges, but " + listed
                    + " follow; if the file is whole, correct the number");
        }
        return graph;
    }

    /** Drops the text above and below the graph, with a warning unless it is all comments. */
    private static List<Line> graphLines(Input input) {
        List<Line> lines = input.lines();
        int first = (int) lines.stream().takeWhile(line -> !isData(line)).count();
        if (first == lines.size()) {
            throw input.error("found no graph; expected 'p edge VERTICES EDGES', then 'e FROM TO' for each edge");
        }
        int end = lines.size();
        while (!isData(lines.get(end - 1))) {
            end--;
        }
        Stream.concat(lines.subList(0, first).stream(), lines.subList(end, lines.size()).stream())
                .filter(line -> !isComment(line))
                .findFirst()
                .ifPresent(line -> input.warn(line, "skipped text that is not part of the graph"));
        return lines.subList(first, end);
    }

    private static boolean isData(Line line) {
        // Splitting a line costs much more than ruling it out, and a file may have millions.
        String kind = line.raw().length() < "e 1".length() ? "" : kind(line);
        return kind.equals("p")
                || kind.equals("e")
                || (kind.equals("n") && line.text().matches("[nN] +\\d+ +-?\\d+"));
    }

    private static boolean isComment(Line line) {
        String kind = kind(line);
        return kind.startsWith("c") || List.of("d", "v", "x").contains(kind);
    }

    private static String kind(Line line) {
        return lowerCase(line.words().get(0));
    }

    private static String lowerCase(Word word) {
        return word.text().toLowerCase(Locale.ROOT);
    }

    /** Writes a graph. {@code hasEdge} is asked once about each pair of vertices, the smaller first. */
    static String write(int size, BiPredicate<Integer, Integer> hasEdge) {
        StringBuilder edges = new StringBuilder();
        int count = 0;
        for (int from = 0; from < size; from++) {
            for (int to = from + 1; to < size; to++) {
                if (hasEdge.test(from, to)) {
                    edges.append("e " + (from + 1) + " " + (to + 1) + "\n");
                    count++;
                }
            }
        }
        return "p edge " + size + " " + count + "\n" + edges;
    }
}
