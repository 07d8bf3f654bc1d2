package dev.forkbound.core.internal.graph;

import static dev.forkbound.core.internal.graph.StateGraph.NONE;

import dev.forkbound.api.internal.space.Space;
import org.jspecify.annotations.Nullable;

/**
 * The cheapest known path to each state that an A* has reached.
 *
 * <p>A node is <i>closed</i> once its moves have been listed, and then never changes: a cheaper path to its state makes a new node. So
 * the moves of a path always belong to the very states along it, even where a key merges states that list their moves differently.
 *
 * @param <S> a position in the puzzle
 */
final class PathTree<S> {
    final StateGraph<S> graph;

    /** The other ways to each node that cost as much, if all cheapest paths are wanted. */
    final @Nullable TiedParents ties;

    private final GraphMemory memory;
    private long[] costs = StateGraph.NO_LONGS;
    private int[] parents = StateGraph.NO_INTS;

    /** The code of the move from a node's parent. Its bits are flipped once the node is closed. */
    private int[] moves = StateGraph.NO_INTS;

    /** Where a state has a node for each depth, this numbers the states, and {@code cheapest} has the cheapest node of each. */
    private final @Nullable StateGraph<S> states;

    private int[] cheapest = StateGraph.NO_INTS;

    PathTree(Space<S> space, GraphMemory memory, boolean keepsTies) {
        this.memory = memory;
        this.graph = new StateGraph<>(memory, space.limitsMoves());
        this.states = space.limitsMoves() ? new StateGraph<>(memory, false) : null;
        this.ties = keepsTies ? new TiedParents(memory) : null;
    }

    long cost(int node) {
        return node == NONE ? 0 : costs[node];
    }

    int parent(int node) {
        return parents[node];
    }

    boolean isClosed(int node) {
        return moves[node] < 0;
    }

    void close(int node) {
        moves[node] = ~moves[node];
    }

    /** Returns the cheapest node of the state with this key, or {@code NONE}. */
    int cheapestOf(long low, long high) {
        if (states == null) {
            return graph.find(low, high, 0);
        }
        int state = states.find(low, high, 0);
        return state == NONE ? NONE : cheapest[state];
    }

    /** Takes in the path that ends with a move of a parent, and returns its node, or {@code NONE} if it adds nothing to expand. */
    int relax(int parent, Successors<S> move, long cost) {
        int depth = graph.depth(parent) + 1;
        if (states != null && isDominated(move, cost, depth)) {
            return NONE;
        }
        int known = graph.size();
        int node = graph.findOrAdd(move.low(), move.high(), depth);
        if (node < known && costs[node] <= cost) {
            if (ties != null && costs[node] == cost) {
                ties.add(node, parent);
            }
            return NONE;
        } else if (node < known && isClosed(node)) {
            node = graph.add(move.low(), move.high(), depth);
        }
        if (node == costs.length) {
            costs = memory.grow(costs, node + 1L);
            parents = memory.grow(parents, costs.length);
            moves = memory.grow(moves, costs.length);
        }
        costs[node] = cost;
        parents[node] = parent;
        moves[node] = move.move();
        if (ties != null) {
            ties.restart(node, parent);
        }
        if (states != null) {
            noteIfCheapest(states, node);
        }
        return node;
    }

    /** Under a limit on moves, a dearer path to a state is of use only if it is shorter. */
    private boolean isDominated(Successors<S> move, long cost, int depth) {
        int rival = cheapestOf(move.low(), move.high());
        return rival != NONE
                && graph.depth(rival) <= depth
                && (ties == null ? costs[rival] <= cost : costs[rival] < cost);
    }

    private void noteIfCheapest(StateGraph<S> numbers, int node) {
        int known = numbers.size();
        int state = numbers.findOrAdd(graph.low(node), graph.high(node), 0);
        cheapest = memory.grow(cheapest, numbers.size());
        if (state == known || costs[node] <= costs[cheapest[state]]) {
            cheapest[state] = node;
        }
    }

    /** Returns the codes of the moves to a node. The first is the place of its start. */
    int[] movesTo(int node) {
        int length = 0;
        for (int at = node; at != NONE; at = parents[at]) {
            length++;
        }
        int[] path = new int[length];
        for (int at = node; at != NONE; at = parents[at]) {
            path[--length] = isClosed(at) ? ~moves[at] : moves[at];
        }
        return path;
    }

    /** Returns the first node of a queue that is still open, or {@code NONE}. Closed ones are removed on the way. */
    int firstOpen(OpenQueue queue) {
        int node;
        while ((node = queue.firstNode()) != NONE && isClosed(node)) {
            queue.removeFirst();
        }
        return node;
    }
}
