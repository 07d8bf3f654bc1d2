package dev.forkbound.core.internal.graph;

import static com.google.common.base.Preconditions.checkState;
import static dev.forkbound.core.internal.graph.Layout.BACKWARD;
import static dev.forkbound.core.internal.graph.Layout.CLOSED;
import static dev.forkbound.core.internal.graph.Layout.HEADER;
import static dev.forkbound.core.internal.graph.Layout.LOW_HALF;
import static dev.forkbound.core.internal.graph.Layout.MOST_DEPTH;
import static dev.forkbound.core.internal.graph.Layout.ONE_MOVE;
import static dev.forkbound.core.internal.graph.Layout.OPEN;
import static dev.forkbound.core.internal.graph.Layout.SCORE;
import static dev.forkbound.core.internal.graph.Layout.STATUS;
import static dev.forkbound.core.internal.graph.Layout.UNKEYED;
import static dev.forkbound.core.internal.graph.Layout.depthOf;

import dev.forkbound.core.internal.parallel.Counters;
import dev.forkbound.core.internal.parallel.Trace;
import dev.forkbound.core.internal.space.Space;
import dev.forkbound.core.internal.spi.work.Scores;
import dev.forkbound.core.internal.tree.Approach;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Turns a node's moves into messages. How it does so is all that differs between a {@code StateSpace} and a {@code SearchProblem}. A
 * round has one for each {@link Lane}, and each keeps its own counts.
 */
abstract class Expander {
    /** The move in the link of the root that stands at the goal. That of the start is 0. */
    static final int FROM_GOAL = 1;

    /** Stands for the link of a meeting where there is none. No move has this code. */
    static final long NO_MEETING = -1;

    final GraphSearch search;
    final Graph graph;
    final Layout layout;

    /** The depth of the starts. */
    final int firstDepth;

    final Counters counters = new Counters();
    final List<Misfit> misfits = new ArrayList<>(0);

    /** The message in hand. */
    final long[] message;

    /** The messages that it has made, which have yet to be sealed and dealt. */
    final Messages outbox;

    /** The least score of interest. It stays the same throughout a round. */
    long cutoff;

    /** A message with a lower score is cut. Only a space's costs are, since anything else has been bounded already or cannot be. */
    long leastScore = Scores.LOWEST;

    /** How many more states it may make. */
    long room;

    /** Where the phases are noted, or null when nobody looks. */
    @Nullable
    Trace trace;

    // The nodes that it has expanded, those that it has opened, and the closed ones that a better path has beaten.
    long taken;
    long opened;
    long reopened;

    /** Whether its last expansion has been cut short. */
    boolean isCutShort;

    /** Whether {@link #move} is being made. */
    boolean isMoving;

    int move;

    /** The best solution that it has met since this was last cleared. */
    @Nullable
    Find found;

    // In a search for the cheapest solution: the estimate, the score and the link of the nearest node that it has made.
    long nearestEstimate = Long.MAX_VALUE;
    long nearestScore = Scores.LOWEST;
    long nearestLink;

    /**
     * A solution, whose path has yet to be read off the graph.
     *
     * @param meeting in a search from both ends, the link by which the goal's side reaches the same state
     */
    record Find(long score, long link, long meeting) {
        /** The link breaks a tie, so the same one wins however the shards are split among lanes. */
        boolean beats(@Nullable Find other) {
            return other == null || score > other.score || (score == other.score && link < other.link);
        }
    }

    /** A message whose state did not fit the layout. It is sent again once the graph has another. */
    record Misfit(Object state, long header, long score, long link) {}

    Expander(GraphSearch search) {
        Space<?> space = search.question.space();
        this.firstDepth = space != null && space.definition.choosesStart ? 1 : 0;
        this.search = search;
        this.graph = search.graph;
        this.layout = graph.layout;
        this.message = new long[layout.messageWords];
        this.outbox = new Messages(layout);
    }

    /** Sends the message of a root. */
    abstract void visitRoot(int rootMove);

    /**
     * Sends a message for each of a state's moves whose rank is from one number to another, for as long as there is room.
     *
     * @param label the node's own, which is ignored if this is a root's parent
     * @return the rank of the first move left, which is then also {@link #move}, or {@code NONE}
     */
    abstract int expand(Object state, int node, long[] label, int at, long score, int from, int to);

    /** Returns the bound of a message that has become a node, and offers it if it is a solution that nobody has offered. */
    abstract long evaluate(long[] words, int at, @Nullable Object state);

    /** Whether a node's state is a solution. */
    abstract boolean isSolution(Object state, long[] label, int at);

    /** Returns what makes the problem's states again. */
    abstract Replayer<?> replayer();

    /**
     * Makes the message in hand that of one of the problem's states, but for its link and its hash.
     *
     * @return the state as the graph holds it, or null if it does not fit the layout
     */
    abstract @Nullable Object describe(Object replayed, long header);

    /** Returns the state of a node, which is made again if need be. */
    abstract Object stateOf(Shard shard, int index);

    /** Hears the cutoff of the next step or round. */
    void begin(long newCutoff) {
        cutoff = newCutoff;
    }

    /** Hears that a state is no longer needed. */
    void recycle(Object state) {}

    /** Sends the message in hand. */
    final void send(long link, Object state) {
        message[layout.link] = link;
        outbox.add(message, 0, state);
    }

    /** Takes a sealed message into its shard. */
    final void receive(Shard shard, Messages box, int index, int at) {
        try {
            if (search.receive(this, shard, box.words, at, box.state(index))) {
                opened++;
            } else {
                dropDuplicate(box.words[at + HEADER]);
            }
        } catch (OutOfMemoryError e) {
            throw e;
        } catch (Throwable e) {
            throw new Rounds.Failure(box.words[at + layout.link], e);
        }
    }

    /** Counts a message that adds nothing. */
    final void dropDuplicate(long header) {
        counters.duplicates++;
        count(Trace.DUPLICATE, header);
    }

    /** Returns the header of the messages that a node sends. */
    static long childHeader(long header) {
        checkState(depthOf(header) < MOST_DEPTH, "a path has too many moves");
        return (header & LOW_HALF & ~(STATUS | UNKEYED)) + ONE_MOVE + OPEN;
    }

    /** Takes a solution, unless it has met a better one. */
    final void offer(long score, long link, long meeting) {
        Find find = new Find(score, link, meeting);
        if (score >= cutoff && find.beats(found)) {
            found = find;
        }
    }

    /** Hears of a new node with a bound. */
    final void noteApproach(long[] words, int at, long bound) {
        long estimate = words[at + SCORE] - bound;
        if (Approach.isNearer(estimate, words[at + SCORE], nearestEstimate, nearestScore)
                && bound > Scores.LOWEST
                && (words[at + HEADER] & BACKWARD) == 0
                && depthOf(words[at + HEADER]) >= firstDepth) {
            nearestEstimate = estimate;
            nearestScore = words[at + SCORE];
            nearestLink = words[at + layout.link];
        }
    }

    /** Returns the sealed label of one of the problem's states, or null if no node can have its key. It is the message in hand. */
    final long @Nullable [] labelOf(Object replayed, int depth) {
        if (describe(replayed, (long) depth * ONE_MOVE | CLOSED) == null) {
            return null;
        }
        layout.seal(message, 0);
        return message;
    }

    final void enter(int phase) {
        if (trace != null) {
            trace.enter(phase);
        }
    }

    final void count(int fate, long header) {
        if (trace != null) {
            trace.count(fate, depthOf(header));
        }
    }

    /** Counts a message that has been made, and returns whether it is to be merged. */
    final boolean lets(long[] words, int at) {
        count(Trace.VISITED, words[at + HEADER]);
        if (words[at + SCORE] < leastScore) {
            cut(words[at + HEADER]);
            return false;
        }
        return true;
    }

    /** Counts a state that its bound has cut. */
    final void cut(long header) {
        counters.pruned++;
        count(Trace.CUT, header);
    }
}
