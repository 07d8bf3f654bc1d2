package dev.forkbound.examples.clique;

import dev.forkbound.api.Input;
import java.util.Arrays;
import java.util.BitSet;
import java.util.stream.LongStream;

/** An undirected graph. Vertices count from 0 here, and each has a label, which is its number in the file. */
final class Graph {
    /** Enough for every graph of the DIMACS clique challenge. */
    static final int MAX_VERTICES = 4096;

    private final BitSet[] neighbours;

    private final long[] labels;

    Graph(int size) {
        this(LongStream.rangeClosed(1, size).toArray());
    }

    /** The labels must be in rising order. */
    Graph(long[] labels) {
        this.labels = labels;
        neighbours = new BitSet[labels.length];
        Arrays.setAll(neighbours, vertex -> new BitSet());
    }

    static Graph read(Input input) {
        if (MatrixMarket.isFormatOf(input)) {
            return MatrixMarket.read(input);
        }
        return Dimacs.isFormatOf(input) || input.rowsAmongText().isEmpty() ? Dimacs.read(input) : EdgeList.read(input);
    }

    long labelOf(int vertex) {
        return labels[vertex];
    }

    /** Returns a negative number if no vertex has the label. */
    int vertexOf(long label) {
        return Arrays.binarySearch(labels, label);
    }

    /** Whether a new edge between two labels could make a larger clique. */
    boolean wouldCloseTriangle(long fromLabel, long toLabel) {
        int from = vertexOf(fromLabel);
        int to = vertexOf(toLabel);
        return from >= 0 && to >= 0 && from != to && !hasEdge(from, to) && neighbours[from].intersects(neighbours[to]);
    }

    int size() {
        return neighbours.length;
    }

    /** Adds an edge, unless it is there already or is a loop. */
    void connect(int from, int to) {
        if (from != to) {
            neighbours[from].set(to);
            neighbours[to].set(from);
        }
    }

    boolean hasEdge(int from, int to) {
        return neighbours[from].get(to);
    }

    int edges() {
        return Arrays.stream(neighbours).mapToInt(BitSet::cardinality).sum() / 2;
    }

    /**
     * Returns the vertices so that each has the fewest neighbours among itself and those before it. Greedy colouring in
     * this order needs few colours.
     */
    int[] smallestLastOrder() {
        int[] degree = Arrays.stream(neighbours).mapToInt(BitSet::cardinality).toArray();
        int[] order = new int[size()];
        for (int place = size() - 1; place >= 0; place--) {
            int least = 0;
            for (int vertex = 0; vertex < size(); vertex++) {
                least = degree[vertex] <= degree[least] ? vertex : least;
            }
            order[place] = least;
            degree[least] = Integer.MAX_VALUE;
            neighbours[least].stream().forEach(neighbour -> degree[neighbour]--);
        }
        return order;
    }
}
