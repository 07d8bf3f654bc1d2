package dev.forkbound.core.internal.graph;

import static dev.forkbound.core.internal.graph.Shard.NONE;

import com.google.common.math.LongMath;
import dev.forkbound.core.internal.spi.work.Scores;
import java.util.Arrays;
import java.util.function.IntUnaryOperator;

/**
 * The open nodes of a graph in one order. It has a queue for each shard while the search goes in rounds, and otherwise one for all. A
 * node that has been improved has two entries, and one that is no longer open is passed over when its entry comes up.
 *
 * <p>A round takes the nodes within a <i>window</i> of the best bound. Where many nodes share a bound the window is 0, and nothing is
 * expanded that a serial search would have left. Where costs vary it widens until rounds are full. A node that is expanded too early may be
 * beaten and expanded again, as under an inconsistent bound; that costs nodes and never the answer.
 */
final class Frontier {
    /** The window narrows when more than one node in this many has to be expanded again. */
    private static final int WASTE = 32;

    /** The window is never wider than the best bound has lately moved in this many rounds. */
    private static final int ROUNDS_AHEAD = 4;

    OpenQueue[] queues = {new OpenQueue()};

    private final boolean widens;
    private double window;
    private double pace;
    private double lateTaken;
    private double lateReopened;
    private long lastBound = Scores.LOWEST;

    // The bound of the first node at the last look, and the best tie that a first node has had at that bound.
    private long recordBound = Scores.LOWEST;
    private int recordTie;

    /** Unless it {@code widens}, a round takes only the nodes with the best bound. */
    Frontier(boolean widens) {
        this.widens = widens;
    }

    void add(int node, long bound, int tie) {
        queues[node & (queues.length - 1)].add(node, bound, tie);
    }

    /** Returns the queue that has the first node, if there is one. */
    OpenQueue first() {
        OpenQueue first = queues[0];
        for (int i = 1; i < queues.length; i++) {
            first = queues[i].isBefore(first) ? queues[i] : first;
        }
        return first;
    }

    long size() {
        long size = 0;
        for (OpenQueue queue : queues) {
            size += queue.size;
        }
        return size;
    }

    long bytes() {
        long bytes = 0;
        for (OpenQueue queue : queues) {
            bytes += queue.bytes();
        }
        return bytes;
    }

    /**
     * Whether the first node is nearer to a solution than any other with its bound has been. A* ends in a dive through such nodes, and each
     * step of that would otherwise cost a whole round.
     */
    boolean isDiving(OpenQueue first) {
        boolean dives = first.firstBound() == recordBound && first.firstTie() > recordTie;
        if (dives || first.firstBound() != recordBound) {
            recordBound = first.firstBound();
            recordTie = first.firstTie();
        }
        return dives;
    }

    /**
     * Returns the least bound that a round may take. The window is held to the pace of the best bound, or else one long path, which gains a
     * move in each round, would have every round filled with nodes that a serial search never expands.
     */
    long floorBelow(long bound, long cutoff) {
        if (!widens) {
            return bound;
        }
        pace += (Math.max(0, LongMath.saturatedSubtract(lastBound, bound)) - pace) / (2 * ROUNDS_AHEAD);
        window = Math.min(window, ROUNDS_AHEAD * pace);
        lastBound = bound;
        return Math.max(cutoff, LongMath.saturatedSubtract(bound, (long) window));
    }

    /** Hears how many nodes a round was meant to expand, how many it did, and how many closed ones it beat. */
    void adapt(long wanted, long taken, long reopened) {
        // A node is beaten some rounds after it was expanded, so the waste is judged over the last few.
        lateTaken = lateTaken * 0.875 + (double) taken;
        lateReopened = lateReopened * 0.875 + (double) reopened;
        if (lateReopened * WASTE > lateTaken) {
            window *= reopened * WASTE > taken ? 0.5 : 1;
        } else if (2 * taken > wanted) {
            window *= 0.875;
        } else {
            window = 16 * taken < wanted ? window * 2 + 1 : window * 1.125 + 0.125;
        }
    }

    /** Deals the nodes to so many new queues, in order, each under the number that it is given, or not at all for {@code NONE}. */
    void redeal(int count, IntUnaryOperator numbers) {
        OpenQueue[] old = queues;
        queues = new OpenQueue[count];
        Arrays.setAll(queues, i -> new OpenQueue());
        for (OpenQueue queue : old) {
            queue.drain((node, bound, tie) -> {
                int number = numbers.applyAsInt(node);
                if (number != NONE) {
                    add(number, bound, tie);
                }
            });
        }
    }

    void forEach(OpenQueue.Visitor visitor) {
        for (OpenQueue queue : queues) {
            queue.forEach(visitor);
        }
    }
}
