package dev.forkbound.examples.clique;

import dev.forkbound.api.Input;
import java.util.Arrays;
import java.util.BitSet;

/** An undirected graph. Vertices count from 0 here, and from 1 in files. */
final class Graph {
    /** Enough for every graph of the DIMACS clique challenge. */
    static final int MAX_VERTICES = 4096;

    private final BitSet[] neighbours;

    Graph(int size) {
        neighbours = new BitSet[size];
        Arrays.setAll(neighbours, vertex -> new BitSet());
    }

    static Graph read(Input input) {
        return MatrixMarket.isFormatOf(input) ? MatrixMarket.read(input) : Dimacs.read(input);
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
