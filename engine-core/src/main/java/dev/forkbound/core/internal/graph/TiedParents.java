package dev.forkbound.core.internal.graph;

import static dev.forkbound.core.internal.graph.StateGraph.NONE;

import java.util.function.IntConsumer;

/** For each node, a linked list with the parent of every move that reaches it at its least cost. A start has the parent {@code NONE}. */
final class TiedParents {
    private final GraphMemory memory;
    private int[] first = StateGraph.NO_INTS;
    private int[] parents = StateGraph.NO_INTS;
    private int[] next = StateGraph.NO_INTS;
    private int links;

    TiedParents(GraphMemory memory) {
        this.memory = memory;
    }

    /** Forgets a node's parents, for one that is cheaper. */
    void restart(int node, int parent) {
        first = memory.grow(first, node + 1L);
        first[node] = NONE;
        add(node, parent);
    }

    void add(int node, int parent) {
        parents = memory.grow(parents, links + 1L);
        next = memory.grow(next, links + 1L);
        parents[links] = parent;
        next[links] = first[node];
        first[node] = links++;
    }

    void forEach(int node, IntConsumer action) {
        for (int link = first[node]; link != NONE; link = next[link]) {
            action.accept(parents[link]);
        }
    }
}
