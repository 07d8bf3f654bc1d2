package dev.forkbound.core.internal.graph;

import static dev.forkbound.core.internal.graph.Layout.HEADER;
import static dev.forkbound.core.internal.graph.Layout.OPEN;
import static dev.forkbound.core.internal.graph.Layout.PARTIAL;
import static dev.forkbound.core.internal.graph.Layout.extraOf;
import static dev.forkbound.core.internal.graph.Layout.linkOf;
import static dev.forkbound.core.internal.graph.Layout.shardOf;
import static dev.forkbound.core.internal.graph.Shard.NONE;
import static java.util.Objects.requireNonNull;

import dev.forkbound.api.internal.Heartbeat;
import dev.forkbound.core.internal.parallel.SearchThreads;
import dev.forkbound.core.internal.parallel.Team;
import dev.forkbound.core.internal.parallel.Trace;
import dev.forkbound.core.internal.spi.work.Counts;
import dev.forkbound.core.internal.tree.Approach;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.function.ObjIntConsumer;
import org.jspecify.annotations.Nullable;

/**
 * Expands a graph's open nodes. A <i>round</i> has two phases, in neither of which a state needs a lock or an atomic operation:
 *
 * <ol>
 *   <li><b>Expand.</b> The best open nodes of each shard list their moves. Each becomes a message to the shard of the state that it leads to.
 *   <li><b>Merge.</b> Each shard takes in its messages. It knows them all in advance, so their cache misses overlap.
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

    /** So many nodes of a shard are touched at once. */
    private static final int BATCH = 64;

    /** What was thrown on the way along a link. Its path is read later, since another thread may be adding to the graph. */
    @SuppressWarnings("serial") // It never leaves the search.
    static final class Failure extends RuntimeException {
        final long link;

        Failure(long link, Throwable cause) {
            super(null, cause, false, false);
            this.link = link;
        }
    }

    /** An expander, with a box for each shard and room for the nodes that it has polled. */
    private static final class Lane {
        final Expander expander;
        final Messages[] boxes = new Messages[Graph.SHARDS];
        final int[] indexes = new int[BATCH];
        final long[] bounds = new long[BATCH];
        final int[] ties = new int[BATCH];

        Lane(Expander expander) {
            this.expander = expander;
            Arrays.setAll(boxes, shard -> new Messages(expander.layout));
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
            best = lane.found != null && (best == null || lane.found.score() > best.score()) ? lane.found : best;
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
                receive(lane, shard, lane.outbox, i, at);
            }
        }
        lane.outbox.size = 0;
        lane.enter(Trace.ENGINE);
    }

    /** Moves a lane's messages to the boxes of their shards. */
    private void deal(Lane lane) {
        Messages outbox = lane.expander.outbox;
        Layout layout = graph.layout;
        long[] words = outbox.words;
        lane.expander.enter(Trace.TABLE);
        for (int i = 0, at = 0; i < outbox.size; i++, at += layout.messageWords) {
            if (lane.expander.lets(words, at)) {
                lane.boxes[shardOf(layout.seal(words, at))].add(words, at, outbox.state(i));
            }
        }
        outbox.size = 0;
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
            lane.expander.taken = 0;
            lane.expander.reopened = 0;
            lane.expander.outbox.renew();
            for (Messages box : lane.boxes) {
                box.renew();
            }
            for (int shard = firstShardOf(number); shard < firstShardOf(number + 1); shard++) {
                lane.expander.room = room / Graph.SHARDS;
                expandShard(lane, frontier, shard, floor, quota);
            }
            deal(lane);
            return search.countsNodes() ? lane.expander.counters.nodes - before : 0;
        });
        forEachShard(this::merge);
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
        IntSummaryStatistics sizes =
                Arrays.stream(lanes.get(0).boxes).mapToInt(box -> box.size).summaryStatistics();
        return (int) Math.max(1, sizes.getSum() / Math.max(1, sizes.getMax()));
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
        return lane * Graph.SHARDS / lanesInUse;
    }

    /** Runs a job for each shard, on the lanes of the last round. */
    private void forEachShard(ObjIntConsumer<Lane> job) {
        team.run(lanesInUse, number -> {
            for (int shard = firstShardOf(number); shard < firstShardOf(number + 1); shard++) {
                job.accept(lanes.get(number), shard);
            }
            return 0;
        });
    }

    /** Runs a job for each of so many queues: one, or one for each shard. */
    void forEachQueue(int queues, ObjIntConsumer<Expander> job) {
        if (queues == 1) {
            job.accept(beginStep(0), 0);
        } else {
            chooseLanes();
            forEachShard((lane, shard) -> job.accept(lane.expander, shard));
        }
    }

    private void expandShard(Lane lane, Frontier frontier, int number, long floor, int quota) {
        Shard shard = graph.shards[number];
        OpenQueue queue = frontier.queues[number];
        SearchThreads threads = search.workers.threads;
        for (int left = quota, count; left > 0 && lane.expander.room > 0; left -= BATCH) {
            for (count = 0; count < Math.min(left, BATCH) && queue.size > 0 && queue.firstBound() >= floor; count++) {
                lane.bounds[count] = queue.firstBound();
                lane.ties[count] = queue.firstTie();
                lane.indexes[count] = graph.indexOf(queue.poll());
            }
            if (count == 0) {
                return;
            }
            shard.touchLabels(lane.indexes, count);
            shard.touchStates(lane.indexes, count);
            for (int i = 0; i < count; i++) {
                if (lane.expander.room == 0 || threads.isStopping()) {
                    queue.add(shard.nodeOf(lane.indexes[i]), lane.bounds[i], lane.ties[i]);
                    left = 0;
                } else {
                    expand(lane.expander, frontier, shard, lane.indexes[i], lane.bounds[i], lane.ties[i]);
                }
            }
            if (lane.expander.outbox.size >= BATCH) {
                deal(lane);
            }
        }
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

    private void merge(Lane lane, int number) {
        Shard shard = graph.shards[number];
        lane.expander.enter(Trace.TABLE);
        for (int sender = 0; sender < lanesInUse; sender++) {
            shard.touchSlots(lanes.get(sender).boxes[number]);
        }
        for (int sender = 0; sender < lanesInUse; sender++) {
            Messages box = lanes.get(sender).boxes[number];
            for (int from = 0; from < box.size; from += BATCH) {
                merge(lane, shard, box, from, Math.min(BATCH, box.size - from));
            }
        }
        lane.expander.enter(Trace.ENGINE);
    }

    private void merge(Lane lane, Shard shard, Messages box, int from, int count) {
        int stride = graph.layout.messageWords;
        long[] words = box.words;
        int[] guesses = lane.indexes;
        for (int i = 0; i < count; i++) {
            guesses[i] = shard.guess(extraOf(words[(from + i) * stride + HEADER]));
        }
        shard.touchLabels(guesses, count);
        for (int i = 0, at = from * stride; i < count; i++, at += stride) {
            if (cutsAsGood && guesses[i] != NONE && shard.isAsGood(guesses[i], words, at)) {
                lane.expander.counters.duplicates++;
                lane.expander.count(Trace.DUPLICATE, words[at + HEADER]);
            } else {
                receive(lane.expander, shard, box, from + i, at);
            }
        }
    }

    private void receive(Expander lane, Shard shard, Messages box, int index, int at) {
        try {
            if (search.receive(lane, shard, box.words, at, box.state(index))) {
                lane.opened++;
            } else {
                lane.counters.duplicates++;
                lane.count(Trace.DUPLICATE, box.words[at + HEADER]);
            }
        } catch (OutOfMemoryError e) {
            throw e;
        } catch (Throwable e) {
            throw new Failure(box.words[at + graph.layout.link], e);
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
