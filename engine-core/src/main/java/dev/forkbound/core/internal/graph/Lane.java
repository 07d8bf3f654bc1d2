package dev.forkbound.core.internal.graph;

import static dev.forkbound.core.internal.graph.Layout.HEADER;
import static dev.forkbound.core.internal.graph.Layout.extraOf;
import static dev.forkbound.core.internal.graph.Layout.shardOf;
import static dev.forkbound.core.internal.graph.Shard.NONE;

import dev.forkbound.core.internal.parallel.Trace;
import java.util.Arrays;

/**
 * One thread's part of a round: a run of shards, with the nodes that it has polled from them and the messages that it sends to each lane. A
 * batch takes in several shards, so it is full even where a round gives each shard only a node or two.
 */
final class Lane {
    /** So many nodes or messages are touched at once. */
    static final int BATCH = 64;

    final Expander expander;

    /** By the lane that is to merge them. */
    Messages[] boxes = {};

    // The entries that it has polled and has yet to expand.
    int[] nodes = {};
    long[] bounds = {};
    int[] ties = {};
    int polled;

    /** Takes what the touching loops read, or the compiler would drop them. */
    @SuppressWarnings("UnusedVariable")
    long touched;

    private final Graph graph;

    /** For each message of a batch, the index of the node that probably has its key. */
    private final int[] guesses = new int[BATCH];

    private final int[] guessedNodes = new int[BATCH];
    private int lanes;

    Lane(Expander expander) {
        this.expander = expander;
        this.graph = expander.graph;
    }

    /** Prepares for a round of so many lanes, which takes at most so many nodes of each shard. */
    void begin(int lanesInUse, int quota) {
        lanes = lanesInUse;
        expander.taken = 0;
        expander.reopened = 0;
        expander.outbox.renew();
        if (lanes > 1 && boxes.length == 0) {
            boxes = new Messages[lanes];
            Arrays.setAll(boxes, lane -> new Messages(expander.layout));
        }
        for (Messages box : boxes) {
            box.renew();
        }
        if (nodes.length < BATCH + quota) {
            nodes = new int[BATCH + 2 * quota];
            bounds = new long[nodes.length];
            ties = new int[nodes.length];
        }
    }

    /** Takes a shard's best nodes, down to some bound. */
    void poll(OpenQueue queue, long floor, int quota) {
        int count = polled;
        for (int end = count + quota; count < end && queue.size > 0 && queue.firstBound() >= floor; count++) {
            bounds[count] = queue.firstBound();
            ties[count] = queue.firstTie();
            nodes[count] = queue.poll();
        }
        polled = count;
    }

    /** Seals the messages of its outbox from one on and, unless it is alone, moves them to the boxes of the lanes that serve their shards. */
    void deal(int from) {
        Messages outbox = expander.outbox;
        Layout layout = expander.layout;
        long[] words = outbox.words;
        expander.enter(Trace.TABLE);
        for (int i = from, at = from * layout.messageWords; i < outbox.size; i++, at += layout.messageWords) {
            int shard = shardOf(layout.seal(words, at));
            if (lanes > 1) {
                boxes[shard * lanes / Graph.SHARDS].add(words, at, outbox.state(i));
            }
        }
        outbox.size = lanes > 1 ? 0 : outbox.size;
    }

    /** Returns what it has sent to a lane. */
    Messages boxFor(int lane) {
        return lanes > 1 ? boxes[lane] : expander.outbox;
    }

    /** Takes messages into its shards. See {@link GraphSearch#cutsAsGood}. */
    void merge(Messages box, boolean cutsAsGood) {
        int stride = expander.layout.messageWords;
        long[] words = box.words;
        expander.enter(Trace.TABLE);
        for (int from = 0; from < box.size; from += BATCH) {
            int count = Math.min(BATCH, box.size - from);
            guess(words, from * stride, count);
            mergeBatch(box, from, count, cutsAsGood);
        }
        expander.enter(Trace.ENGINE);
    }

    /** Finds the guesses for a batch, and brings their slots and labels into the cache. */
    private void guess(long[] words, int first, int count) {
        touched += graph.touchSlots(words, first, count);
        int guessed = 0;
        for (int i = 0, at = first; i < count; i++, at += expander.layout.messageWords) {
            Shard shard = graph.shardFor(words, at);
            guesses[i] = shard.guess(extraOf(words[at + HEADER]));
            // The next guess overwrites one that found no node, so there is no branch to mispredict.
            guessedNodes[guessed] = shard.nodeOf(guesses[i]);
            guessed += ~guesses[i] >>> 31;
        }
        touched += graph.touchLabels(guessedNodes, 0, guessed);
    }

    private void mergeBatch(Messages box, int from, int count, boolean cutsAsGood) {
        int stride = expander.layout.messageWords;
        long[] words = box.words;
        for (int i = 0, at = from * stride; i < count; i++, at += stride) {
            if (!expander.lets(words, at)) {
                continue;
            }
            Shard shard = graph.shardFor(words, at);
            if (cutsAsGood && guesses[i] != NONE && shard.isAsGood(guesses[i], words, at)) {
                expander.dropDuplicate(words[at + HEADER]);
            } else {
                expander.receive(shard, box, from + i, at);
            }
        }
    }
}
