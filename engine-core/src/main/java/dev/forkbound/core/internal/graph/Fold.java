package dev.forkbound.core.internal.graph;

import static dev.forkbound.core.internal.graph.StateGraph.NONE;

import com.google.common.primitives.Ints;
import dev.forkbound.api.internal.space.ContentText;
import dev.forkbound.api.internal.space.Space;
import dev.forkbound.core.PuzzleException;
import dev.forkbound.core.Strategy;
import dev.forkbound.core.internal.run.Driver;
import dev.forkbound.core.internal.tree.Failures;
import dev.forkbound.core.internal.tree.MovePath;
import java.util.stream.IntStream;

/**
 * Works out a result for each state from those of its successors, each state once, at whatever depths it is met. A depth-first walk
 * first finds the whole graph, and an order in which each node comes after its successors. The results are then folded in that order.
 *
 * <p>Node 0 stands before the starts, so its result is the answer.
 *
 * @param <S> a position in the puzzle
 */
public abstract class Fold<S> extends GraphSearch<S> {
    static final int ROOT = 0;

    // What is known of a node.
    private static final int LISTED = 1;
    private static final int ON_STACK = 2;
    private static final int GOAL = 4;

    /** Its nodes are those of the fold, less the root. */
    private final StateGraph<S> graph;

    private int[] flags = StateGraph.NO_INTS;

    /** A node's moves are the edges from its first up to its end, in the order of their codes. */
    private int[] firstEdge = StateGraph.NO_INTS;

    private int[] endEdge = StateGraph.NO_INTS;

    /** The node that each edge leads to, or the root for a move that cannot be made. */
    private int[] targets = StateGraph.NO_INTS;

    private int edges;

    /** For each node on the path in hand, the node and the next of its edges to follow. */
    private int[] stack = StateGraph.NO_INTS;

    private int height;
    private int[] order = StateGraph.NO_INTS;
    private int ordered;
    private int folded;

    Fold(Space<S> space, Driver driver) {
        super(space, driver, Strategy.DEPTH_FIRST);
        this.graph = new StateGraph<>(memory, space.limitsMoves());
    }

    /** Hears of a move as it is found. */
    abstract void onEdge(int edge, int target, long amount);

    /** Works out a node's result. Those of its successors are known. */
    abstract void fold(int node);

    /** Returns the number of nodes. */
    int size() {
        return graph.size() + 1;
    }

    boolean isGoal(int node) {
        return (flags[node] & GOAL) != 0;
    }

    int firstEdge(int node) {
        return firstEdge[node];
    }

    int endEdge(int node) {
        return endEdge[node];
    }

    int target(int edge) {
        return targets[edge];
    }

    /** Returns the node that the move in hand of a parent leads to, or the root if the graph has none. */
    int targetOf(Successors<S> move, int parent) {
        return graph.find(move.low(), move.high(), depth(parent) + 1) + 1;
    }

    int depth(int node) {
        return graph.depth(node - 1);
    }

    /** Puts the node whose moves have just been listed on the stack. */
    private void push(int node, boolean isGoal) {
        flags = memory.grow(flags, size());
        firstEdge = memory.grow(firstEdge, size());
        endEdge = memory.grow(endEdge, size());
        targets = memory.grow(targets, (long) edges + moves.size());
        stack = memory.grow(stack, height + 2L);
        flags[node] = LISTED | ON_STACK | (isGoal ? GOAL : 0);
        firstEdge[node] = edges;
        edges += moves.size();
        endEdge[node] = edges;
        stack[height++] = node;
        stack[height++] = firstEdge[node];
    }

    @Override
    void visit() {
        if (flags.length == 0) {
            push(ROOT, false);
        }
        int parent = stack[height - 2];
        int known = size();
        int node = graph.findOrAdd(moves.low(), moves.high(), depth(parent) + 1) + 1;
        if (node == known) {
            flags = memory.grow(flags, size());
        } else if ((flags[node] & ON_STACK) != 0) {
            throw cycle(node);
        } else {
            duplicates++;
        }
        // The last to find a node is the one that will follow it, so the path on the stack is legal under any key.
        if (flags[node] == 0) {
            graph.hold(node - 1, moves.state());
        }
        int edge = firstEdge[parent] + moves.move();
        targets[edge] = node;
        onEdge(edge, node, moves.amount());
    }

    @Override
    boolean proceed() {
        if (height == 0) {
            if (folded < ordered) {
                fold(order[folded++]);
            }
            return folded < ordered;
        }
        int node = stack[height - 2];
        while (stack[height - 1] < endEdge[node]) {
            int child = targets[stack[height - 1]++];
            if (flags[child] == 0) {
                expand(child);
                return true;
            }
        }
        height -= 2;
        flags[node] &= ~ON_STACK;
        order = memory.grow(order, ordered + 1L);
        order[ordered++] = node;
        return true;
    }

    private void expand(int node) {
        S at = graph.state(node - 1);
        long low = graph.low(node - 1);
        long high = graph.high(node - 1);
        graph.release(node - 1);

        boolean isGoal = space.isGoal(at, low, high);
        space.requireUnchanged(at, low, high);
        moves.list(at, low, high, depth(node));
        leaves += moves.hasNext() ? 0 : 1;
        push(node, isGoal);
    }

    /** The strategies that could take over would meet the same path, and far later. */
    @Override
    void onOutOfMemory() {
        if (height / 2 > MovePath.LONGEST) {
            throw Failures.tooDeep(height / 2);
        }
    }

    /** Returns the codes of the moves that have been followed down the stack. */
    private int[] followed() {
        return IntStream.range(0, height / 2)
                .map(level -> stack[2 * level + 1] - 1 - firstEdge[stack[2 * level]])
                .filter(code -> code != NONE)
                .toArray();
    }

    private PuzzleException cycle(int node) {
        int length = 1;
        while (stack[height - 2 * length] != node) {
            length++;
        }
        int[] codes = Ints.concat(followed(), new int[] {moves.move()});
        return Failures.cycle(
                "the moves form a cycle, so paths have no end. Limit their length with maxMoves(...)",
                ContentText.of(moves.state()),
                length,
                Failures.namesOf(problem(), pathOf(codes)));
    }

    @Override
    PuzzleException blame(Throwable thrown) {
        return Failures.thrown(thrown, problem(), pathOf(followed()));
    }
}
