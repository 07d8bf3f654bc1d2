package dev.forkbound.examples.clique;

import dev.forkbound.api.Generator;
import dev.forkbound.api.Input;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;

/** Makes graphs in which every edge is equally likely. The size is the number of vertices. */
final class RandomGraphs implements Generator {
    /** Each smaller variant is a whole file, so a graph is shrunk only in its last so many vertices. */
    private static final int SHRUNK_VERTICES = 16;

    @Override
    public int minSize() {
        return 1;
    }

    @Override
    public int maxSize() {
        return 14;
    }

    @Override
    public String generate(int size, Random random) {
        if (size < 1 || size > Graph.MAX_VERTICES) {
            throw new IllegalArgumentException("the size is the number of vertices, from 1 to " + Graph.MAX_VERTICES);
        }
        double density = random.nextDouble(0.3, 0.9);
        return Dimacs.write(size, (from, to) -> random.nextDouble() < density);
    }

    /** Returns the graph without one vertex, then without one edge. */
    @Override
    public List<String> shrink(Input input) {
        Graph graph = Graph.read(input);
        int first = Math.max(0, graph.size() - SHRUNK_VERTICES);
        List<String> smaller = new ArrayList<>();
        for (int vertex = first; vertex < graph.size() && graph.size() > 1; vertex++) {
            smaller.add(withoutVertex(graph, vertex));
        }
        for (int from = first; from < graph.size(); from++) {
            for (int to = from + 1; to < graph.size(); to++) {
                if (graph.hasEdge(from, to)) {
                    smaller.add(withoutEdge(graph, from, to));
                }
            }
        }
        return smaller;
    }

    private static String withoutVertex(Graph graph, int gone) {
        return Dimacs.write(graph.size() - 1, (a, b) -> graph.hasEdge(a < gone ? a : a + 1, b < gone ? b : b + 1));
    }

    private static String withoutEdge(Graph graph, int from, int to) {
        return Dimacs.write(graph.size(), (a, b) -> graph.hasEdge(a, b) && (a != from || b != to));
    }
}
