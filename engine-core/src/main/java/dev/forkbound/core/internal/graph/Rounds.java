package dev.forkbound.core.internal.graph;

import static dev.forkbound.core.internal.graph.Lane.BATCH;
import static dev.forkbound.core.internal.graph.Layout.HEADER;
import static dev.forkbound.core.internal.graph.Layout.OPEN;
import static dev.forkbound.core.internal.graph.Layout.PARTIAL;
import static dev.forkbound.core.internal.graph.Layout.extraOf;
import static dev.forkbound.core.internal.graph.Layout.linkOf;
import static dev.forkbound.core.internal.graph.Layout.shardOf;
import static dev.forkbound.core.internal.graph.Shard.NONE;
import static java.util.Objects.requireNonNull;

import com.google.common.primitives.Ints;
import dev.forkbound.api.internal.Heartbeat;
import dev.forkbound.core.internal.parallel.SearchThreads;
import dev.forkbound.core.internal.parallel.Team;
import dev.forkbound.core.internal.parallel.Trace;
import dev.forkbound.core.internal.spi.work.Counts;
import dev.forkbound.core.internal.tree.Approach;
import java.util.ArrayList;
import java.util.List;
import java.util.function.ObjIntConsumer;
import org.jspecify.annotations.Nullable;

/**
 * Expands a graph's open nodes. A <i>round</i> has two phases, in neither of which a state needs a lock or an atomic operation:
 *
 * <ol>
 *   <li><b>Expand.</b> The best open nodes of each shard list their moves. Each becomes a message to the shard of the state that it leads to.
 *   <li><b>Merge.</b> Each shard takes in its messages. They are all known in advance, so their cache misses overlap.
 * </ol>
 *
 * <p>While there is too little to share, it takes <i>steps</i> instead, of one node each, on the same tables.
 *
 * <p><b>The result does not depend on the threads.</b> A shard reads its messages in the order of the shards that sent them, and what a
 * round expands is decided from counts alone. The clock decides only how many threads it gets.
 */
final class Rounds {
    /** A round's messages and their states should still be in the processors' caches when they are merged. */
    private static final int ROUND_BYTES = 1 << 21;

    /** A round is at most about this small a part of the work so far, which limits both what it can waste and how long a report waits. */
    private static final int ROUNDS_IN_WORK = 128;

    private static final int FEWEST_MESSAGES = 1024;
    private static final int LANES_PER_THREAD = 2;

    /** What was thrown on the way along a link. Its path is read later, since another thread may be adding to the graph. */
    @SuppressWarnings("serial") // It never leaves the search.
    static final class Failure extends RuntimeException {
        final long link;

        Failure(long link, Throwable cause) {
            super(null, cause, false, false);
            this.link = link;
        }
    }

    /** The expander of the steps. */
    final Expander first;

    /** The size of a state that is an object, as it was when the graph was laid out. */
    private final long stateBytes;

    private final GraphSearch search;
    private final Graph graph;
    private final Team team;
    private final List<Lane> lanes = new ArrayList<>(0);
    private final boolean cutsAsGood;
    private int lanesInUse;

    private double branching = 4;
    private long lastWorkNanos;

    /** The messages of the last round, if it had one lane. Their words are still in the outbox. */
    private int lastSent;

    Rounds(GraphSearch search, long stateBytes) {
        this.search = search;
        this.graph = search.graph;
        this.team = search.workers.team;
        this.stateBytes = stateBytes;
        this.cutsAsGood = search.cutsAsGood();

        this.first = search.newExpander();
    }

    /** Returns the best solution that the last step or round has met, if any. */
    Expander.@Nullable Find takeBest() {
        Expander.Find best = first.found;
        first.found = null;
        for (int i = 1; i < lanesInUse; i++) {
            Expander lane = lanes.get(i).expander;
            best = lane.found != null && lane.found.beats(best) ? lane.found : best;
            lane.found = null;
        }
        return best;
    }

    /** Returns how many nodes have been made or improved since the last call. */
    long takeOpened() {
        long opened = first.opened;
        first.opened = 0;
        return opened;
    }

    /** Returns the messages of the last step or round that did not fit the layout, in the order of their senders. */
    List<Expander.Misfit> takeMisfits() {
        return first.misfits.isEmpty() ? List.of() : List.copyOf(first.misfits);
    }

    /** Prepares the first expander to send at most so many messages, which {@link #deliver} then merges. */
    Expander beginStep(long room) {
        lanesInUse = 0;
        first.begin(search.cutoff);
        first.room = room;
        first.isCutShort = false;
        return first;
    }

    /** Expands the first node of a queue and, unless the search is diving, a few that tie with it. */
    void step(Frontier frontier, OpenQueue queue, boolean diving) {
        long bound = queue.firstBound();
        int tie = queue.firstTie();
        do {
            int node = queue.poll();
            expand(first, frontier, graph.shardOf(node), graph.indexOf(node), bound, tie);
        } while (!diving
                && queue.startsWith(bound, tie)
                && first.outbox.size < BATCH
                && first.room > 0
                && first.found == null
                && !search.workers.threads.isStopping());
        deliver();
    }

    /** Merges the messages of a step. Its tables are in the cache, so most duplicates can be dropped at a glance. */
    void deliver() {
        Expander lane = first;
        Layout layout = graph.layout;
        long[] words = lane.outbox.words;
        boolean glances = cutsAsGood && lane.trace == null;
        lane.enter(Trace.TABLE);
        for (int i = 0, at = 0, size = lane.outbox.size; i < size; i++, at += layout.messageWords) {
            int hash = layout.seal(words, at);
            Shard shard = graph.shardOf(shardOf(hash));
            int guess = glances ? shard.guess(hash) : NONE;
            if (guess != NONE && shard.isAsGood(guess, words, at)) {
                lane.counters.duplicates++;
            } else if (lane.lets(words, at)) {
                lane.receive(shard, lane.outbox, i, at);
            }
        }
        lane.outbox.size = 0;
        lane.enter(Trace.ENGINE);
    }

    /** Whether so many messages are enough for every shard to expand a node. */
    boolean fitsRound(long room) {
        return room >= 2 * branching * Graph.SHARDS;
    }

    /** Runs a round that makes at most so many states, and returns how many it made. */
    long round(Frontier frontier, long floor, long room, long workSoFar) {
        long messageBytes = (long) graph.layout.messageWords * Long.BYTES + stateBytes;
        long messages = Math.min(ROUND_BYTES / messageBytes, FEWEST_MESSAGES + workSoFar / ROUNDS_IN_WORK);
        int quota = (int) Math.max(1, (double) Math.min(messages, room / 2) / branching / Graph.SHARDS);
        long started = System.nanoTime();
        chooseLanes();
        long nodesBefore = nodes();
        team.run(lanesInUse, number -> {
            Lane lane = lanes.get(number);
            long before = lane.expander.counters.nodes;
            lane.begin(lanesInUse, quota);
            for (int shard = firstShardOf(number), end = firstShardOf(number + 1); shard < end; shard++) {
                lane.poll(frontier.queues[shard], floor, quota);
                if (lane.polled >= BATCH || shard == end - 1) {
                    expandPolled(lane, frontier, room / Graph.SHARDS);
                }
            }
            return search.countsNodes() ? lane.expander.counters.nodes - before : 0;
        });
        team.run(lanesInUse, number -> {
            for (int sender = 0; sender < lanesInUse; sender++) {
                lanes.get(number).merge(lanes.get(sender).boxFor(number), cutsAsGood);
            }
            return 0;
        });
        lastSent = first.outbox.size;
        first.outbox.size = 0;
        team.rest();

        long taken = first.taken;
        long reopened = first.reopened;
        for (int i = 1; i < lanesInUse; i++) {
            Expander lane = lanes.get(i).expander;
            taken += lane.taken;
            reopened += lane.reopened;
            first.opened += lane.opened;
            first.misfits.addAll(lane.misfits);
            lane.opened = 0;
        }
        long made = nodes() - nodesBefore;
        branching = Math.max(1, (branching + (double) (made + 1) / (double) (taken + 1)) / 2);
        frontier.adapt((long) quota * Graph.SHARDS, taken, reopened);
        search.growth.afterRound(taken);
        lastWorkNanos = (System.nanoTime() - started) * Math.min(2, lanesInUse);
        return made;
    }

    /** Returns how many threads could have shared the last step or round of a lone one. A phase lasts as long as its fullest shard. */
    int width() {
        if (lanesInUse == 0
                || lastWorkNanos < search.workers.settings.thresholds().roundNanos()) {
            return 1;
        }
        int[] sizes = new int[Graph.SHARDS];
        for (int i = 0; i < lastSent; i++) {
            sizes[shardOf(extraOf(first.outbox.words[i * first.layout.messageWords + HEADER]))]++;
        }
        return Math.max(1, lastSent / Math.max(1, Ints.max(sizes)));
    }

    private long nodes() {
        long nodes = 0;
        for (Lane lane : lanes) {
            nodes += lane.expander.counters.nodes;
        }
        return nodes;
    }

    /** A round that is over before another thread could join it runs on one. */
    private void chooseLanes() {
        boolean shares = team.size() > 1
                && lastWorkNanos >= search.workers.settings.thresholds().roundNanos();
        lanesInUse = shares ? Math.min(Graph.SHARDS, team.size() * LANES_PER_THREAD) : 1;
        for (int number = 0; number < lanesInUse; number++) {
            if (number == lanes.size()) {
                lanes.add(new Lane(number == 0 ? first : search.newExpander()));
            }
            lanes.get(number).expander.begin(search.cutoff);
        }
    }

    private int firstShardOf(int lane) {
        return (lane * Graph.SHARDS + lanesInUse - 1) / lanesInUse;
    }

    /** Runs a job for each of so many queues: one, or one for each shard. */
    void forEachQueue(int queues, ObjIntConsumer<Expander> job) {
        if (queues == 1) {
            job.accept(beginStep(0), 0);
        } else {
            chooseLanes();
            team.run(lanesInUse, number -> {
                for (int shard = firstShardOf(number); shard < firstShardOf(number + 1); shard++) {
                    job.accept(lanes.get(number).expander, shard);
                }
                return 0;
            });
        }
    }

    /** Each shard may make so many states, and the nodes that it has no room for go back. */
    private void expandPolled(Lane lane, Frontier frontier, long room) {
        Expander expander = lane.expander;
        SearchThreads threads = search.workers.threads;
        Shard last = null;
        for (int from = 0; from < lane.polled; from += BATCH) {
            int end = Math.min(lane.polled, from + BATCH);
            int sent = expander.outbox.size;
            lane.touched += graph.touchLabels(lane.nodes, from, end) + graph.touchStates(lane.nodes, from, end);
            for (int i = from; i < end; i++) {
                int node = lane.nodes[i];
                Shard shard = graph.shardOf(node);
                expander.room = shard.equals(last) ? expander.room : room;
                last = shard;
                if (expander.room == 0 || threads.isStopping()) {
                    frontier.add(node, lane.bounds[i], lane.ties[i]);
                } else {
                    expand(expander, frontier, shard, graph.indexOf(node), lane.bounds[i], lane.ties[i]);
                }
            }
            lane.deal(sent);
        }
        lane.polled = 0;
    }

    private void expand(Expander lane, Frontier frontier, Shard shard, int index, long bound, int tie) {
        int status = shard.status(index);
        if (status < OPEN) {
            return;
        } else if (!search.isWorthExpanding(shard, index)) {
            // Were it left open, a better path would take its place and never be queued.
            graph.partials.remove(shard.nodeOf(index));
            shard.setStatus(index, Layout.CLOSED);
            shard.hold(index, null);
            return;
        }
        int node = shard.nodeOf(index);
        long[] label = shard.page(index);
        int at = shard.offset(index);
        try {
            Heartbeat.beat();
            Object state = lane.stateOf(shard, index);
            Graph.Partial partial = status == PARTIAL ? requireNonNull(graph.partials.remove(node)) : null;
            long score = partial == null ? search.onExpand(lane, shard, index, state) : partial.score();
            int rankLeft =
                    lane.expand(state, node, label, at, score, partial == null ? 0 : partial.rank(), Integer.MAX_VALUE);
            lane.taken++;
            lane.enter(Trace.ENGINE);
            lane.isCutShort = rankLeft != NONE;
            if (lane.isCutShort) {
                shard.setStatus(index, PARTIAL);
                shard.hold(index, state);
                graph.partials.put(node, new Graph.Partial(rankLeft, score));
                // It stays ahead of the nodes that it was ahead of.
                frontier.add(node, bound, tie + 1);
                return;
            }
            search.onExpanded(shard, index, score);
            if (!search.holdsClosedStates) {
                shard.hold(index, null);
                lane.recycle(state);
            }
        } catch (OutOfMemoryError e) {
            throw e;
        } catch (Throwable e) {
            throw new Failure(lane.isMoving ? linkOf(node, lane.move) : shard.link(index), e);
        }
    }

    /** Returns the lane that has come nearest to a goal. */
    Expander nearest() {
        Expander nearest = first;
        for (Lane lane : lanes) {
            Expander other = lane.expander;
            nearest = Approach.isNearer(
                            other.nearestEstimate, other.nearestScore, nearest.nearestEstimate, nearest.nearestScore)
                    ? other
                    : nearest;
        }
        return nearest;
    }

    /** Returns the counts of all lanes, and starts them afresh. */
    Counts drainCounts() {
        Counts counts = first.counters.drain();
        for (int i = 1; i < lanes.size(); i++) {
            counts = counts.plus(lanes.get(i).expander.counters.drain());
        }
        return counts;
    }

    /** Returns what the boxes take. */
    long bytes() {
        long bytes = first.outbox.bytes();
        for (Lane lane : lanes) {
            for (Messages box : lane.boxes) {
                bytes += box.bytes();
            }
        }
        return bytes;
    }
}
