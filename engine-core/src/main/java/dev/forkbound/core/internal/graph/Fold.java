package dev.forkbound.core.internal.graph;

import static dev.forkbound.core.internal.graph.Layout.CLOSED;
import static dev.forkbound.core.internal.graph.Layout.HEADER;
import static dev.forkbound.core.internal.graph.Layout.OPEN;
import static dev.forkbound.core.internal.graph.Layout.PARTIAL;
import static dev.forkbound.core.internal.graph.Layout.RETIRED;
import static dev.forkbound.core.internal.graph.Layout.SCORE;
import static dev.forkbound.core.internal.graph.Layout.UNKEYED;
import static dev.forkbound.core.internal.graph.Layout.depthOf;
import static dev.forkbound.core.internal.graph.Layout.extraOf;
import static dev.forkbound.core.internal.graph.Shard.NONE;

import dev.forkbound.core.PuzzleException;
import dev.forkbound.core.Strategy;
import dev.forkbound.core.internal.checkpoint.WorkSection;
import dev.forkbound.core.internal.parallel.Trace;
import dev.forkbound.core.internal.run.HeapShare;
import dev.forkbound.core.internal.run.SearchState;
import dev.forkbound.core.internal.run.TooLittleMemory;
import dev.forkbound.core.internal.space.Packing;
import dev.forkbound.core.internal.spi.work.Branch;
import dev.forkbound.core.internal.spi.work.MovePath;
import dev.forkbound.core.internal.spi.work.Scores;
import dev.forkbound.core.internal.tree.Cycles;
import dev.forkbound.core.internal.tree.Failures;
import java.math.BigInteger;
import java.util.List;
import java.util.concurrent.atomic.LongAdder;
import org.jspecify.annotations.Nullable;

/**
 * Lets a count or a best total flow forward through the graph, breadth first. No move is stored.
 *
 * <p>If every move reaches a node that is still open, as when each state has one depth, one pass is enough. A large graph may get that
 * from the order of a {@link Potential}. Otherwise the first pass has still counted the moves into each node, and a second expands a node only when all of those have arrived. That pass is a replay, and counts no
 * nodes. What it leaves unexpanded lies on or behind a cycle, which matters only if a goal is among it.
 */
public abstract class Fold extends GraphSearch {
    public static final String SECTION = "fold";

    /** A cycle is first sought after so many nodes, and then at each doubling. */
    private static final int FIRST_CYCLE_CHECK = 1 << 12;

    /** That search is slow, so it gets one node for this many. */
    private static final int NODES_PER_CHECKED = 128;

    /** Its nodes are large and outside the budget, so it gets at most one for this many bytes of the heap. */
    private static final int HEAP_PER_CHECKED = 4096;

    final Frontier open = newFrontier(false);

    /** Whether the graph is the result, so that each node keeps its state and what has flowed into it. */
    boolean keeps;

    /** Whether a move has reached a node that had been expanded. Any thread may set it while messages are merged. */
    boolean late;

    boolean secondPass;

    /** The depth of the nodes that the first pass is expanding. */
    int depth = -1;

    /** About how many paths lead to each of those. */
    double pathsPerNode = 1;

    /** The goals that the first pass has expanded, and the second has not. */
    private final LongAdder goalsLeft = new LongAdder();

    private @Nullable Potential potential;

    /** Whether it is time to look for a potential, and whether the search may start again for one. */
    private boolean learns;

    private boolean mayRestart = true;
    private long madeBefore;
    private long sizeBefore;
    private long level = 1;
    private long nextCycleCheck = FIRST_CYCLE_CHECK;

    Fold(GraphWorkers workers, SearchState state, List<Branch> roots, boolean byDepth) {
        super(
                workers,
                state,
                Strategy.BREADTH_FIRST,
                roots,
                byDepth ? Layout.Depth.KEY : Layout.Depth.IGNORED,
                Layout.Extras.NONE,
                false);
    }

    /** Makes the graph the result of this search, which has yet to begin. Every state must be a goal. */
    public final Fold keeping() {
        keeps = true;
        holdsClosedStates = true;
        return this;
    }

    @Override
    final boolean keepsStates() {
        return keeps;
    }

    @Override
    public final boolean isResult() {
        return keeps;
    }

    /** Hears that the second pass is to reach a node again, or to start from it. */
    void onSecondPass(int node, boolean isRoot) {}

    /** Takes a message into the node that has its key, and returns that node or the one that has taken its place. */
    abstract int combine(Shard shard, int place, int index, long[] message, int at, @Nullable Object object);

    /** Hears that a message has become a node. */
    void onAdded(Shard shard, int index) {}

    /** Hears that a node is to be expanded, and returns the score that its moves go on from. */
    abstract long flowFrom(Expander lane, Shard shard, int index, boolean isGoal);

    /** Says what is to be saved of a node beside its place in the tree. */
    void describe(int node, NodeImage.Entry entry) {}

    /** Returns the score of a saved node whose label is the message in hand, or that which it is passing on. */
    long restoredScore(Expander lane, BigInteger paths) {
        return lane.message[SCORE];
    }

    /**
     * Takes in the nodes of a saved search, whose roots it was made with.
     *
     * @throws TooLittleMemory if they do not all fit
     */
    public final Fold resume(WorkSection saved) {
        late = saved.number(0) > 0;
        secondPass = saved.number(0) > 1;
        goalsLeft.add(saved.number(1));
        mayRestart = false;
        restoreWhole(new NodeImage(saved.nodes(), NodeImage.Form.FOLD));
        if (saved.number(2) != 0) {
            attempt(() -> {
                learnPotential();
                Frontier saves = new Frontier(false);
                open.forEach(saves::add);
                open.redeal(open.queues.length, node -> NONE);
                saves.forEach((node, bound, tie) -> enqueue(node, graph.labelOf(node), 0));
            });
        }
        requireRoom();
        return this;
    }

    /** Whether a section with a root was saved as its search began again, and not before it began at all. */
    public static boolean hasRestarted(WorkSection saved) {
        return saved.name().equals(SECTION) && saved.number(2) != 0;
    }

    @Override
    public List<WorkSection> save() {
        NodeImage image = NodeImage.of(graph, NodeImage.Form.FOLD, frontiers, node -> true, (node, entry) -> {
            entry.awaited = extraOf(graph.header(node));
            describe(node, entry);
        });
        return List.of(WorkSection.of(
                        SECTION,
                        List.copyOf(roots),
                        secondPass ? 2 : late ? 1 : 0,
                        goalsLeft.sum(),
                        potential == null ? 0 : 1)
                .withNodes(image.bytes()));
    }

    @Override
    final int restore(Expander lane, Object object, NodeImage.Entry entry) {
        long passing = entry.status == PARTIAL ? restoredScore(lane, entry.pathsPassing) : 0;
        lane.message[SCORE] = restoredScore(lane, entry.paths);
        int node = graph.enter(lane.message, object, entry.awaited);
        if (entry.status == PARTIAL) {
            graph.partials.put(node, new Graph.Partial(entry.rank, passing));
        }
        if (entry.status >= OPEN) {
            enqueue(node, lane.message, 0);
        }
        return node;
    }

    /** The second pass may take the nodes that are ready in any order. */
    private void enqueue(int node, long[] label, int at) {
        long level = secondPass ? 0 : potential == null ? depthOf(label[at + HEADER]) : potential.of(label, at);
        open.add(node, -level, 0);
    }

    @Override
    final void onRelaid() {
        super.onRelaid();
        learns = !secondPass && (potential != null || (late && mayRestart));
        potential = null;
    }

    final boolean hasPotential() {
        return potential != null;
    }

    private void learnPotential() {
        Packing packing = graph.layout.packing;
        learns = false;
        potential = packing != null && rounds().first instanceof SpaceExpander<?> lane
                ? Potential.learn(lane, packing)
                : null;
    }

    /** Forgets all but the solutions. That happens only when the graph is first packed, so little is lost. */
    void restart() {
        settleAccounts();
        graph.clear();
        open.redeal(open.queues.length, node -> NONE);
        roots.add(Branch.root(Scores.UNLIMITED));
        goalsLeft.reset();
        late = false;
    }

    @Override
    final boolean receive(Expander lane, Shard shard, long[] message, int at, @Nullable Object object) {
        long header = message[at + HEADER];
        int place = (header & UNKEYED) == 0 ? shard.placeOf(message, at) : NONE;
        int index = place == NONE ? NONE : shard.nodeAt(place);
        if (index == NONE) {
            if (secondPass) {
                throw Failures.unrepeatable();
            }
            index = shard.add(place, message, at, object, depthOf(header) == 0 ? 0 : 1);
            onAdded(shard, index);
            enqueue(shard.nodeOf(index), message, at);
            return true;
        }
        if (!late && shard.status(index) != OPEN) {
            late = true;
        }
        index = combine(shard, place, index, message, at, object);
        int awaited = extraOf(shard.header(index)) + (secondPass ? -1 : 1);
        shard.setExtra(index, awaited);
        if (awaited == 0) {
            shard.setStatus(index, OPEN);
            enqueue(shard.nodeOf(index), message, at);
        }
        return awaited == 0;
    }

    @Override
    final long onExpand(Expander lane, Shard shard, int index, Object object) {
        lane.enter(Trace.VALUE);
        boolean isGoal = lane.isSolution(object, shard.page(index), shard.offset(index));
        if (isGoal) {
            goalsLeft.add(secondPass ? -1 : 1);
        }
        return flowFrom(lane, shard, index, isGoal);
    }

    @Override
    void onExpanded(Shard shard, int index, long score) {
        shard.setStatus(index, secondPass && !keeps ? RETIRED : CLOSED);
    }

    @Override
    final boolean countsNodes() {
        return !secondPass;
    }

    @Override
    final @Nullable Frontier plan() {
        if (learns) {
            learnPotential();
            if (potential != null && mayRestart) {
                restart();
            }
            mayRestart = false;
        }
        OpenQueue first = open.first();
        if (!roots.isEmpty()) {
            return null;
        } else if (first.size == 0 && late && !secondPass) {
            beginSecondPass();
        } else if (first.size == 0) {
            if (secondPass && goalsLeft.sum() > 0) {
                refuseCycles(made);
                throw new PuzzleException(Cycles.PROBLEM, List.of(), null);
            }
            return null;
        } else if (!secondPass && first.firstBound() != level) {
            level = first.firstBound();
            depth = Math.max(depth, depthOf(graph.header(first.peek())));
            pathsPerNode *=
                    (double) Math.max(1, made - madeBefore) / (double) Math.max(1, growth.opened() - sizeBefore);
            madeBefore = made;
            sizeBefore = growth.opened();
            onDescent();
        }
        if (!secondPass && made >= nextCycleCheck) {
            nextCycleCheck = 2 * made;
            refuseCycles(made / NODES_PER_CHECKED);
        }
        return open;
    }

    /** Hears that the first pass has come to the next depth. */
    void onDescent() {}

    /** A first pass with cycles may have no end, so they are sought near the start as it goes. */
    private void refuseCycles(long nodes) {
        if (late || graph.layout.depth == Layout.Depth.KEY) {
            Cycles.check(question, MovePath.START, Math.min(nodes, HeapShare.MOST / HEAP_PER_CHECKED));
        }
    }

    private void beginSecondPass() {
        settleAccounts();
        secondPass = true;
        graph.forEach(node -> {
            onSecondPass(node, extraOf(graph.header(node)) == 0);
            if (graph.status(node) == CLOSED && extraOf(graph.header(node)) == 0) {
                graph.shardOf(node).setStatus(graph.indexOf(node), OPEN);
                open.add(node, 0, 0);
            }
        });
    }
}
