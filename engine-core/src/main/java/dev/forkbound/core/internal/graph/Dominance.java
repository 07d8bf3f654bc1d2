package dev.forkbound.core.internal.graph;

import static dev.forkbound.core.internal.graph.Layout.BACKWARD;
import static dev.forkbound.core.internal.graph.Layout.CLOSED;
import static dev.forkbound.core.internal.graph.Layout.HEADER;
import static dev.forkbound.core.internal.graph.Layout.KEY;
import static dev.forkbound.core.internal.graph.Layout.OPEN;
import static dev.forkbound.core.internal.graph.Layout.RETIRED;
import static dev.forkbound.core.internal.graph.Layout.SCORE;
import static dev.forkbound.core.internal.graph.Layout.UNKEYED;
import static dev.forkbound.core.internal.graph.Layout.mix;
import static dev.forkbound.core.internal.graph.Layout.statusOf;
import static dev.forkbound.core.internal.graph.Shard.NONE;

import org.jspecify.annotations.Nullable;

/**
 * Decides whether a state is worth a node, by the labels that its key already has.
 *
 * <p>A label <i>covers</i> another with the same key if it is no worse in score, depth or any resource. A covered state gets no node, and a
 * node that a new label covers is retired. {@code DuplicateTable} says why that never loses the best solution; here every label that is
 * neither covered nor cut by its bound is expanded.
 *
 * <p>A node that has been expanded never changes: a better path to its state makes a new node. So the moves of a path always belong to
 * the very states along it, even where a key merges states that list their moves differently.
 */
enum Dominance {
    /** A label cuts any that it covers, whichever came first. */
    STRICT,
    /** It cuts only later ones. */
    FIRST_COME,
    /** It cuts only those with a worse score. One with the same gets a closed node, which records another way to the state. */
    KEEPING_TIES;

    /**
     * With resources, a key can have thousands of labels of which none covers another. So comparisons beyond the first few have to be
     * earned, by labels that resources have cut. A label that runs out of them is stored with its resources as plain words.
     */
    private static final int FREE_RIVALS = 4;

    private static final int RIVALS_PER_CUT = 256;

    /** Returns the index of the open node that a message has become, or {@code NONE} if it adds nothing to expand. */
    int admit(Expander lane, Shard shard, long[] message, int at, @Nullable Object state) {
        int place = (message[at + HEADER] & UNKEYED) == 0 ? shard.placeOf(message, at) : NONE;
        int newest = place == NONE ? NONE : shard.nodeAt(place);
        if (newest == NONE) {
            return shard.add(place, message, at, state, NONE);
        } else if (this != KEEPING_TIES && shard.layout.resources == 0 && isCoveredBy(shard, newest, message, at)) {
            return NONE;
        }
        return admitAmongRivals(lane, shard, place, message, at, state, shard.layout.resources > 0);
    }

    private static boolean isRival(long header, long other) {
        return statusOf(header) != RETIRED && ((header ^ other) & BACKWARD) == 0;
    }

    private static boolean isCoveredBy(Shard shard, int index, long[] message, int at) {
        long[] page = shard.page(index);
        int label = shard.offset(index);
        return shard.layout.covers(page, label, message, at) && isRival(page[label + HEADER], message[at + HEADER]);
    }

    private int admitAmongRivals(
            Expander lane, Shard shard, int place, long[] message, int at, @Nullable Object state, boolean onCredit) {
        Layout layout = shard.layout;
        int newest = shard.nodeAt(place);
        int vacant = NONE;
        boolean beatsRival = false;
        for (int rival = newest, previous = NONE, seen = 0; rival != NONE; rival = shard.next(rival)) {
            long[] page = shard.page(rival);
            int label = shard.offset(rival);
            boolean ties = this == KEEPING_TIES && page[label + SCORE] == message[at + SCORE];
            if (!isRival(page[label + HEADER], message[at + HEADER])) {
                previous = rival;
                continue;
            } else if (ties && layout.covers(page, label, message, at) && layout.covers(message, at, page, label)) {
                shard.setStatus(shard.add(place, message, at, shard.state(rival), newest), CLOSED);
                return NONE;
            } else if (!ties && layout.covers(page, label, message, at)) {
                shard.credit += onCredit && !layout.haveSameResources(page, label, message, at) ? RIVALS_PER_CUT : 0;
                return NONE;
            } else if (!ties && this != FIRST_COME && layout.covers(message, at, page, label)) {
                boolean open = statusOf(page[label + HEADER]) == OPEN;
                lane.reopened += open || beatsRival ? 0 : 1;
                beatsRival = true;
                if (open && vacant == NONE) {
                    vacant = rival;
                } else {
                    retire(shard, rival, previous);
                    continue;
                }
            } else if (onCredit && ++seen > FREE_RIVALS && !beatsRival && --shard.credit < 0) {
                shard.credit = 0;
                return admitAmongRivals(lane, shard, makeExact(shard, message, at), message, at, state, false);
            }
            previous = rival;
        }
        if (vacant == NONE) {
            return shard.add(place, message, at, state, newest);
        }
        shard.write(vacant, message, at, state, shard.next(vacant));
        return vacant;
    }

    private static void retire(Shard shard, int index, int previous) {
        shard.setStatus(index, RETIRED);
        shard.hold(index, null);
        if (previous != NONE) {
            shard.setExtra(previous, shard.next(index));
        }
    }

    /** Mixes a message's resources into its key, so that only labels with the same ones are its rivals. Returns its new place. */
    private static int makeExact(Shard shard, long[] message, int at) {
        for (int word = shard.layout.keyEnd; word < shard.layout.resourcesEnd; word++) {
            message[at + KEY + 1] = mix(message[at + KEY + 1] + mix(message[at + word]));
        }
        shard.layout.seal(message, at);
        return shard.placeOf(message, at);
    }
}
