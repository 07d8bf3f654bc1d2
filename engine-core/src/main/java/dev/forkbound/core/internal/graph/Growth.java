package dev.forkbound.core.internal.graph;

import static dev.forkbound.core.internal.graph.Layout.BACKWARD;
import static dev.forkbound.core.internal.graph.Layout.ONE_MOVE;
import static dev.forkbound.core.internal.graph.Layout.OPEN;
import static dev.forkbound.core.internal.graph.Layout.linkOf;
import static dev.forkbound.core.internal.graph.Layout.parentIn;
import static dev.forkbound.core.internal.graph.Shard.NONE;
import static java.util.Objects.requireNonNull;

import com.google.common.collect.Lists;
import com.google.common.primitives.Ints;
import dev.forkbound.core.internal.space.Space;
import dev.forkbound.core.internal.space.SpaceRules;
import dev.forkbound.core.internal.space.StateSize;
import dev.forkbound.core.internal.spi.search.Thresholds;
import dev.forkbound.core.internal.spi.work.Branch;
import dev.forkbound.core.internal.spi.work.MovePath;
import dev.forkbound.core.internal.tree.Failures;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.function.IntUnaryOperator;

/**
 * Does for a graph whatever its size calls for, between rounds: it adds the roots and saved nodes, makes room, deals the nodes to shards once
 * they are many, packs them anew when a state does not fit, and changes between steps and rounds.
 */
final class Growth {
    /** Rounds are given up when this many in a row have expanded less than a node for each shard. */
    private static final int THIN_ROUNDS = 64;

    /** The memory is looked at whenever the graph has grown by one part in this many. */
    private static final int LOOKS_PER_DOUBLING = 16;

    private static final int FIRST_LOOK = 64;

    /** A graph with too few open nodes for rounds gains only room by its shards, so it waits until it takes this much. */
    private static final long NARROW_BYTES = 1 << 23;

    /** About what a node takes beside a state that is an object. */
    private static final int NODE_BYTES = 64;

    final GraphMemory memory;

    /** The size of a state that is an object, as it was when the graph was last laid out. */
    long stateBytes;

    private final GraphSearch search;
    private final Graph graph;
    private final Thresholds thresholds;
    private final Repacking repacking = new Repacking();

    /** The nodes along the path of the last root or saved node, by depth. */
    private int[] trail = {};

    private int trailLength;
    private MovePath lastRoot = MovePath.START;

    /** The nodes that have been made or improved. */
    private long opened;

    private long nextLook;
    private long mostMessages;
    private boolean inRounds;
    private long thinRounds;

    /** Rounds are not tried until so many states have been made. That pays for moving the open nodes to and fro. */
    private long nextTrial;

    Growth(GraphSearch search) {
        this.search = search;
        this.graph = search.graph;
        this.thresholds = search.workers.settings.thresholds();
        this.memory = new GraphMemory(search.workers);
        this.nextLook = Math.min(FIRST_LOOK, thresholds.shardedNodes());
        this.mostMessages = search.question.space() == null ? FIRST_LOOK : roomForMessages();
    }

    boolean isInRounds() {
        return inRounds;
    }

    /** Returns how many nodes have been made or improved. */
    long opened() {
        return opened;
    }

    /** Returns how many messages there is room for at once. A longer list of moves is made in pieces. */
    long mostMessages() {
        return mostMessages;
    }

    private long roomForMessages() {
        long bytes = 2L * graph.layout.messageWords * Long.BYTES + Math.max(stateBytes, memory.stateBytes);
        return Math.max(1, memory.roughBudget() / 8 / bytes);
    }

    /** Hears how many nodes a round has expanded. */
    void afterRound(long taken) {
        thinRounds = taken < Math.min(Graph.SHARDS, thresholds.wideNodes()) ? thinRounds + 1 : 0;
        if (thinRounds > THIN_ROUNDS && thinRounds > openNodes() / Graph.SHARDS) {
            setInRounds(false);
        }
    }

    long openNodes() {
        long open = 0;
        for (Frontier frontier : search.frontiers) {
            open += frontier.size();
        }
        return open;
    }

    private void setInRounds(boolean rounds) {
        inRounds = rounds;
        thinRounds = 0;
        nextTrial = search.made + THIN_ROUNDS * Graph.SHARDS + 8 * openNodes();
        redeal(node -> node);
    }

    private void redeal(IntUnaryOperator numbers) {
        search.frontiers.forEach(frontier -> frontier.redeal(inRounds ? Graph.SHARDS : 1, numbers));
    }

    /** Does what is due after a step or a round, and returns false if the memory is spent. */
    boolean keepUp() {
        Rounds rounds = search.rounds();
        opened += rounds.takeOpened();
        for (List<Expander.Misfit> misfits = rounds.takeMisfits(); !misfits.isEmpty(); ) {
            misfits = sendAgain(misfits);
        }
        if (!inRounds && graph.isSharded() && search.made >= nextTrial && openNodes() >= thresholds.wideNodes()) {
            setInRounds(true);
        }
        return opened < nextLook || look();
    }

    private List<Expander.Misfit> sendAgain(List<Expander.Misfit> misfits) {
        IntUnaryOperator numbers = relay(Lists.transform(misfits, Expander.Misfit::state));
        Rounds rounds = search.rounds();
        SpaceExpander<?> lane = (SpaceExpander<?>) rounds.beginStep(0);
        for (Expander.Misfit misfit : misfits) {
            long link = linkOf(numbers.applyAsInt(parentIn(misfit.link())), (int) misfit.link());
            lane.send(misfit.state(), misfit.header(), misfit.score(), link);
        }
        rounds.deliver();
        search.takeSolutions();
        return rounds.takeMisfits();
    }

    /** Hears of a node that has been added outside a round, and returns false if the memory is spent. */
    boolean noteNode() {
        return ++opened < nextLook || look();
    }

    /** Lets go of the labels of earlier layers. Narrow layers share a table, since emptying it costs more than they do. */
    void forgetLabels() {
        if (graph.isSharded() && graph.sum(Shard::sizeOfTable) >= thresholds.shardedNodes() / 2) {
            Arrays.stream(graph.shards).forEach(Shard::forget);
        }
    }

    private boolean look() {
        long size = graph.size();
        if (!graph.isSharded() && search.mayShard() && isWorthSharding(search.countsNodes() ? opened : size)) {
            relay(List.of());
        }
        long others =
                search.otherBytes() + search.rounds().bytes() + graph.sum(Shard::forgotten) * NodeImage.WORKING_BYTES;
        for (Frontier frontier : search.frontiers) {
            if (frontier.size() > 2 * size) {
                dropStaleEntries(frontier);
            }
            others += frontier.bytes() / 2 * 3;
        }
        Space<?> space = search.question.space();
        others += space == null ? 0 : space.numberedBytes();
        int more = (int) (FIRST_LOOK + size / LOOKS_PER_DOUBLING);
        boolean fits = memory.makeRoom(graph, more, others, opened, search.keepsStates());
        // Until the size of a problem's states is known, it makes few at once.
        mostMessages = Math.min(roomForMessages(), space == null && !graph.isSharded() ? 2 * opened : Long.MAX_VALUE);
        nextLook = opened + more;
        search.rounds().first.outbox.renew();
        return fits;
    }

    /** A fold never waits, since it may begin again once it is packed. */
    private boolean isWorthSharding(long nodes) {
        if (nodes < thresholds.shardedNodes()) {
            return false;
        } else if (search instanceof Fold || openNodes() >= thresholds.wideNodes()) {
            return true;
        }
        long bytes = measureStates();
        return bytes == StateSize.UNKNOWN
                || nodes * (NODE_BYTES + bytes) >= Math.min(NARROW_BYTES, memory.roughBudget() / 8);
    }

    private long measureStates() {
        List<Object> sample = new ArrayList<>();
        GraphMemory.addNewest(graph, sample);
        return sample.size() < 2 ? 0 : StateSize.of(sample);
    }

    /** Where a state has many moves, a node can be improved many times, and each time leaves an entry behind. */
    private void dropStaleEntries(Frontier frontier) {
        IntUnaryOperator ordinals = graph.ordinals();
        BitSet seen = new BitSet();
        frontier.redeal(frontier.queues.length, node -> {
            boolean stale = graph.status(node) < OPEN || seen.get(ordinals.applyAsInt(node));
            seen.set(ordinals.applyAsInt(node));
            return stale ? NONE : node;
        });
    }

    /** Lays the graph out anew, and returns what gives each node's new number. */
    private IntUnaryOperator relay(List<Object> misfits) {
        search.settleAccounts();
        IntUnaryOperator numbers = search.rounds().first instanceof SpaceExpander<?> lane
                ? repacking.relay(lane, misfits)
                : requireNonNull(graph.relay(graph.layout, null));
        stateBytes = Math.max(0, measureStates());
        search.holdsClosedStates = search.keepsStates();
        if (!search.keepsStates() && graph.layout.packing == null) {
            graph.forEach(node -> {
                if (graph.status(node) < OPEN) {
                    graph.shardOf(node).hold(graph.indexOf(node), null);
                }
            });
        }
        redeal(numbers);
        for (int depth = 0; depth < trailLength; depth++) {
            trail[depth] = numbers.applyAsInt(trail[depth]);
        }
        search.onRelaid();
        return numbers;
    }

    /** Frees what it can once the heap is full, so that the search can say so. */
    void shed() {
        search.frontiers.forEach(frontier -> frontier.queues = new OpenQueue[] {new OpenQueue()});
        for (Shard shard : graph.shards) {
            shard.dropOldestStates(0);
        }
    }

    /** Makes the trail so long, with nodes that serve only as the way to others. */
    private void extendTrail(int length, IntUnaryOperator moves) {
        trail = Ints.ensureCapacity(trail, length + 1, length);
        for (; trailLength < length; trailLength++) {
            trail[trailLength] = graph.addLink(linkAt(trailLength, moves.applyAsInt(trailLength)));
            opened++;
        }
    }

    private long linkAt(int depth, int move) {
        return linkOf(depth == 0 ? NONE : trail[depth - 1], move);
    }

    /** Visits as many states of the first root as there is room for. */
    void visitRoot(long room) {
        Branch root = search.roots.element();
        MovePath path = root.path();
        Expander lane = search.rounds().beginStep(room);
        if (room == 0) {
            return;
        }
        try {
            int rankLeft = NONE;
            if (path.length() == 0) {
                lane.visitRoot(search.rootMove());
            } else {
                rankLeft = expandParent(lane, root);
            }
            search.roots.remove();
            if (rankLeft != NONE) {
                MovePath next = path.prefix(path.length() - 1).then(lane.move, rankLeft);
                search.roots.addFirst(
                        new Branch(next, root.bound(), root.share(), path.rank() + root.siblings() - rankLeft));
            }
        } catch (OutOfMemoryError e) {
            throw e;
        } catch (Throwable e) {
            throw Failures.thrown(e, search.question.problem(), path);
        }
        search.rounds().deliver();
    }

    private int expandParent(Expander lane, Branch root) {
        MovePath path = root.path();
        int depth = path.length() - 1;
        // The links that lead to the last root serve as far as this one's path is the same.
        trailLength = Ints.min(trailLength, path.sharedLength(lastRoot) + 1, depth + 1);
        lastRoot = path;
        int skipped = Math.max(0, trailLength - 1);
        MovePath[] steps = path.prefix(depth).stepsAfter(skipped);
        extendTrail(depth + 1, at -> at == 0 ? 0 : steps[at - 1 - skipped].move());
        Object parent = lane.replayer().reach(trail[depth], depth);
        long[] label = {(long) depth * ONE_MOVE};
        return lane.expand(parent, trail[depth], label, 0, 0, path.rank(), path.rank() + root.siblings());
    }

    /** Adds a saved node, and returns false if the memory is spent. */
    boolean restore(NodeImage.Entry entry) {
        int depth = entry.depth;
        trailLength = Math.min(trailLength, entry.sharedDepth);
        extendTrail(depth, at -> entry.moves[at]);
        long header = (long) depth * ONE_MOVE | entry.status | (entry.moves[0] == Expander.FROM_GOAL ? BACKWARD : 0);
        try {
            Object replayed = search.rounds().first.replayer().make(linkAt(depth, entry.moves[depth]), depth);
            Object state;
            while (true) {
                Expander lane = search.rounds().first;
                lane.message[graph.layout.link] = linkAt(depth, entry.moves[depth]);
                if ((state = lane.describe(replayed, header)) != null) {
                    break;
                }
                relay(List.of(requireNonNull(((SpaceRules.Node<?>) replayed).state())));
            }
            Expander lane = search.rounds().first;
            graph.layout.seal(lane.message, 0);
            boolean holds = entry.status >= OPEN || search.holdsClosedStates;
            int node = search.restore(lane, state, entry);
            if (!holds && graph.status(node) < OPEN) {
                graph.shardOf(node).hold(graph.indexOf(node), null);
            }
            trail[trailLength++] = node;
        } catch (OutOfMemoryError e) {
            throw e;
        } catch (Throwable e) {
            throw search.blame(e, linkAt(depth, entry.moves[depth]));
        }
        return noteNode();
    }
}
