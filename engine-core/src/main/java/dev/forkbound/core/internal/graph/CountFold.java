package dev.forkbound.core.internal.graph;

import static com.google.common.base.Preconditions.checkState;
import static dev.forkbound.core.internal.graph.Layout.HEADER;
import static dev.forkbound.core.internal.graph.Layout.OPEN;
import static dev.forkbound.core.internal.graph.Layout.RETIRED;
import static dev.forkbound.core.internal.graph.Layout.SCORE;
import static dev.forkbound.core.internal.graph.Layout.depthOf;
import static dev.forkbound.core.internal.graph.Shard.NONE;
import static java.util.Objects.requireNonNull;

import dev.forkbound.core.internal.checkpoint.WorkSection;
import dev.forkbound.core.internal.run.SearchState;
import dev.forkbound.core.internal.spi.work.Branch;
import dev.forkbound.core.internal.spi.work.Round;
import dev.forkbound.core.internal.spi.work.Scores;
import dev.forkbound.core.internal.tree.EndlessCount;
import java.math.BigInteger;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Counts paths. A node's score is the number of paths that have reached it and have yet to be passed on. So the answer is always what has
 * been counted plus, for each node, its score times the paths from there to a goal, and any nodes with their scores can start a new count.
 *
 * <p>Once a move has come late, the first pass leaves the paths where they are. Only the nodes in hand then ever hold large numbers.
 */
public final class CountFold extends Fold {
    /** The section of a count in which states at different depths are different. */
    public static final String LAYERED_SECTION = "count";

    private static final int FIRST_DEPTH_CHECKED = 32;

    /** Counting by depth can expand a state once for each depth, which is bearable up to about this many. */
    private static final int MOST_DEPTHS = 64;

    final PathCounts paths;

    /** For each shard, the paths to goals that have not been reported. */
    private final long[] counted = new long[Graph.SHARDS];

    private boolean hasCounted;

    /** Saved nodes may be of any depth up to this, and no label can go until they have been expanded. */
    private int deepestRestored;

    /** Prepares a count from its roots. With {@code byDepth}, states at different depths are different, and old labels are let go. */
    public CountFold(GraphWorkers workers, SearchState state, List<Branch> roots, boolean byDepth) {
        super(workers, state, roots, byDepth);
        BigInteger modulus = question.modulus();
        // A limit on solutions needs their whole number.
        boolean whole = modulus == null || workers.settings.solutionLimit() != Long.MAX_VALUE;
        this.paths = new PathCounts(whole ? 0 : requireNonNull(modulus).longValue());
    }

    public boolean isByDepth() {
        return graph.layout.depth == Layout.Depth.KEY;
    }

    @Override
    void onAdded(Shard shard, int index) {
        if (shard.score(index) < 0) {
            shard.setScore(index, paths.add(0, shard.score(index)));
        }
    }

    @Override
    int combine(Shard shard, int place, int index, long[] message, int at, @Nullable Object object) {
        shard.setScore(index, paths.add(shard.score(index), message[at + SCORE]));
        if (secondPass && shard.state(index) == null) {
            shard.hold(index, object);
        }
        return index;
    }

    @Override
    long flowFrom(Expander lane, Shard shard, int index, boolean isGoal) {
        if (late && !secondPass) {
            return 0;
        }
        long flowing = shard.score(index);
        if (keeps) {
            return flowing;
        }
        shard.setScore(index, 0);
        if (isGoal) {
            counted[shard.nodeOf(0)] = paths.add(counted[shard.nodeOf(0)], flowing);
            hasCounted = true;
        }
        return flowing;
    }

    @Override
    void onExpanded(Shard shard, int index, long score) {
        super.onExpanded(shard, index, score);
        paths.pass(keeps ? 0 : score);
    }

    /** Kept numbers have been passed on only in part, so they all flow again. */
    @Override
    void onSecondPass(int node, boolean isRoot) {
        if (keeps) {
            paths.pass(graph.score(node));
            graph.shardOf(node).setScore(graph.indexOf(node), isRoot ? paths.wordOf(BigInteger.ONE) : 0);
        }
    }

    @Override
    boolean afterMerge(Round orders) {
        paths.sweep();
        return orders.solutions() == Long.MAX_VALUE
                || !hasCounted
                || sum().compareTo(BigInteger.valueOf(orders.solutions())) < 0;
    }

    @Override
    void restart() {
        super.restart();
        report();
        state.tally.addMergedCount(state.tally.mergedCount().negate());
    }

    private BigInteger sum() {
        BigInteger sum = BigInteger.ZERO;
        for (int shard = 0; shard < graph.shards.length; shard++) {
            sum = counted[shard] == 0 ? sum : sum.add(paths.valueOf(counted[shard]));
        }
        return sum;
    }

    @Override
    void report() {
        state.tally.addMergedCount(sum());
        Arrays.stream(counted, 0, graph.shards.length).forEach(paths::pass);
        Arrays.fill(counted, 0);
        hasCounted = false;
    }

    @Override
    void onDescent() {
        checkState(!late || !isByDepth(), "a count by depth has met a node again after expanding it");
        if (isByDepth() && depth > deepestRestored && !keeps) {
            growth.forgetLabels();
        }
        // Once paths are longer than there are states, any one of them has a cycle. Doubling depths keep the cost
        // linear.
        if (question.space() == null && depth >= FIRST_DEPTH_CHECKED && Integer.bitCount(depth) == 1) {
            int[] any = {NONE};
            open.forEach((node, bound, tie) -> any[0] = node);
            new EndlessCount<>(question).refuseCycleIn(pathTo(graph.link(any[0])), workers.threads::isStopping);
        }
    }

    @Override
    long otherBytes() {
        return paths.bytes();
    }

    @Override
    void describe(int node, NodeImage.Entry entry) {
        Graph.Partial partial = graph.partials.get(node);
        entry.paths = paths.valueOf(graph.score(node));
        entry.pathsPassing = partial == null ? BigInteger.ZERO : paths.valueOf(partial.score());
    }

    @Override
    long restoredScore(Expander lane, BigInteger number) {
        deepestRestored = Math.max(deepestRestored, depthOf(lane.message[HEADER]));
        return paths.wordOf(number);
    }

    /** Whether the nodes that hold paths can be counted on by depth in bearable time. */
    public boolean canGoOnByDepth() {
        return !secondPass
                && ((!late && !hasPotential()) || depth <= MOST_DEPTHS)
                && (!late || graph.partials.values().stream().allMatch(partial -> partial.score() == 0));
    }

    /** Returns the nodes that hold paths, as the open nodes of a count by depth. */
    public Part toPart() {
        Frontier holders = new Frontier(false);
        if (late) {
            // A node that is passing on no paths need not be finished, and could be reached again after it was.
            graph.partials.clear();
            graph.forEach(node -> {
                if (graph.status(node) != RETIRED && graph.score(node) != 0) {
                    graph.shardOf(node).setStatus(graph.indexOf(node), OPEN);
                    holders.add(node, 0, 0);
                }
            });
        }
        NodeImage image = NodeImage.of(
                graph, NodeImage.Form.PATHS, List.of(late ? holders : open), node -> false, (node, entry) -> {
                    describe(node, entry);
                    entry.bound = Scores.UNLIMITED;
                });
        return new Part(image, depth, 0, (late ? holders : open).size());
    }

    /**
     * The open nodes of an image from {@code first} up to {@code end}.
     *
     * @param depth that of the layer that was being expanded
     */
    public record Part(NodeImage image, int depth, long first, long end) {
        /** Reads a section. */
        public static Part of(WorkSection saved) {
            return new Part(
                    new NodeImage(saved.nodes(), NodeImage.Form.PATHS),
                    (int) saved.number(0),
                    saved.number(1),
                    saved.number(2));
        }

        /** Writes a section. */
        public WorkSection toSection(List<Branch> roots) {
            return WorkSection.of(LAYERED_SECTION, roots, depth, first, end).withNodes(image.bytes());
        }
    }

    /** Takes in a part, beside so many bytes of others that wait, and returns whether it fits. */
    public boolean restore(Part part, long bytesWaiting) {
        growth.memory.elsewhere = Math.min(bytesWaiting, growth.memory.roughBudget() / 2);
        return restore(part.image, part.first, part.end);
    }

    @Override
    public List<WorkSection> save() {
        return isByDepth() ? List.of(toPart().toSection(List.copyOf(roots))) : super.save();
    }

    /** Returns how many nodes it has stored. */
    public long storedNodes() {
        return graph.size();
    }
}
