package dev.forkbound.examples.clique;

import dev.forkbound.api.Evaluator;
import dev.forkbound.api.Moves;
import dev.forkbound.api.SearchProblem;
import java.util.BitSet;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Grows a clique a vertex at a time, with the colouring bound of Tomita and Seki, on bit sets as San Segundo does it.
 *
 * <p>The candidates are coloured so that no two neighbours share a colour, and listed from the last colour to the
 * first. A move takes one and gives up those listed before it, so each clique has one path. What is left has no later
 * colour than the vertex taken, and a clique holds at most one vertex of each colour: that is the move's bound.
 */
final class MaxClique implements SearchProblem<MaxClique.Clique>, Evaluator<MaxClique.Clique> {
    /** Sets of vertices are bit sets, in the graph's smallest-last order. */
    static final class Clique {
        final long[] members;
        /** The vertices next to every member that have not been given up. */
        final long[] candidates;

        int size;

        /** The candidates by rising colour, as colour * 2^16 + vertex. Filled on first need. */
        final int[] coloured;

        /** How many are listed there, or -1 until they are. */
        int count = -1;

        // Room to work in while colouring.
        final long[] uncoloured;
        final long[] allowed;

        Clique(int vertices, int words) {
            members = new long[words];
            candidates = new long[words];
            coloured = new int[vertices];
            uncoloured = new long[words];
            allowed = new long[words];
        }
    }

    private final int[] original;
    private final int words;
    private final long[][] neighbours;

    private final Graph graph;

    MaxClique(Graph graph) {
        this.graph = graph;
        original = graph.smallestLastOrder();
        words = (graph.size() + 63) / 64;
        neighbours = new long[graph.size()][words];
        for (int from = 0; from < graph.size(); from++) {
            for (int to = 0; to < graph.size(); to++) {
                if (graph.hasEdge(original[from], original[to])) {
                    neighbours[from][to >> 6] |= 1L << to;
                }
            }
        }
    }

    @Override
    public Clique start() {
        Clique empty = new Clique(original.length, words);
        for (int vertex = 0; vertex < original.length; vertex++) {
            empty.candidates[vertex >> 6] |= 1L << vertex;
        }
        return empty;
    }

    @Override
    public void moves(Clique clique, Moves out) {
        colour(clique);
        int[] coloured = clique.coloured;
        long size = clique.size;
        for (int i = clique.count - 1; i >= 0 && out.wants(size + (coloured[i] >> 16)); i--) {
            out.add(coloured[i] & 0xFFFF, size + (coloured[i] >> 16));
        }
    }

    /** Gives each colour in turn to every uncoloured candidate that has no neighbour of that colour yet. */
    private void colour(Clique clique) {
        if (clique.count >= 0) {
            return;
        }
        long[] uncoloured = clique.uncoloured;
        long[] allowed = clique.allowed;
        int[] coloured = clique.coloured;
        int count = 0;
        for (int word = 0; word < words; word++) {
            uncoloured[word] = clique.candidates[word];
            count += Long.bitCount(uncoloured[word]);
        }
        clique.count = count;
        for (int colour = 1, done = 0; done < count; colour++) {
            System.arraycopy(uncoloured, 0, allowed, 0, words);
            for (int word = 0; word < words; word++) {
                for (long bits = allowed[word]; bits != 0; ) {
                    int vertex = 64 * word + Long.numberOfTrailingZeros(bits);
                    long[] adjacent = neighbours[vertex];
                    coloured[done++] = colour << 16 | vertex;
                    uncoloured[word] ^= 1L << vertex;
                    bits &= (bits - 1) & ~adjacent[word];
                    for (int later = word + 1; later < words; later++) {
                        allowed[later] &= ~adjacent[later];
                    }
                }
            }
        }
    }

    @Override
    public Clique apply(Clique clique, int vertex, @Nullable Clique spare) {
        Clique next = spare == null ? new Clique(original.length, words) : spare;
        for (int word = 0; word < words; word++) {
            next.members[word] = clique.members[word];
            next.candidates[word] = clique.candidates[word] & neighbours[vertex][word];
        }
        for (int i = clique.count - 1; (clique.coloured[i] & 0xFFFF) != vertex; i--) {
            int givenUp = clique.coloured[i] & 0xFFFF;
            next.candidates[givenUp >> 6] &= ~(1L << givenUp);
        }
        next.members[vertex >> 6] |= 1L << vertex;
        next.size = clique.size + 1;
        next.count = -1;
        return next;
    }

    @Override
    public long value(Clique clique) {
        return clique.size;
    }

    /** The bound of the first move. Many states are cut by it, and are spared listing the rest. */
    @Override
    public long bound(Clique clique) {
        colour(clique);
        return clique.size + (clique.count == 0 ? 0L : clique.coloured[clique.count - 1] >> 16);
    }

    /** If all the candidates together are too few, they need no colours. */
    @Override
    public long boundAgainst(Clique clique, long cutoff) {
        long all = clique.size;
        for (long word : clique.candidates) {
            all += Long.bitCount(word);
        }
        return all <= cutoff ? all : bound(clique);
    }

    /** A move is named after its vertex, as the file numbers it. */
    @Override
    public String moveName(Clique clique, int vertex) {
        return Long.toString(graph.labelOf(original[vertex]));
    }

    @Override
    public String render(Clique clique) {
        return "clique " + names(clique.members) + "\ncandidates " + names(clique.candidates);
    }

    private List<Long> names(long[] vertices) {
        return BitSet.valueOf(vertices).stream()
                .mapToObj(vertex -> graph.labelOf(original[vertex]))
                .sorted()
                .toList();
    }
}
