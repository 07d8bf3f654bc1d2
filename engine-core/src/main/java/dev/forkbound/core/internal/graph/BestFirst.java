package dev.forkbound.core.internal.graph;

import static dev.forkbound.core.internal.graph.Layout.HEADER;
import static dev.forkbound.core.internal.graph.Layout.OPEN;
import static dev.forkbound.core.internal.graph.Layout.PARTIAL;
import static dev.forkbound.core.internal.graph.Layout.SCORE;
import static dev.forkbound.core.internal.graph.Layout.UNKEYED;
import static dev.forkbound.core.internal.graph.Layout.depthOf;
import static dev.forkbound.core.internal.graph.Shard.NONE;

import dev.forkbound.core.Strategy;
import dev.forkbound.core.internal.checkpoint.WorkSection;
import dev.forkbound.core.internal.run.SearchState;
import dev.forkbound.core.internal.run.TooLittleMemory;
import dev.forkbound.core.internal.spi.work.Branch;
import dev.forkbound.core.internal.spi.work.MovePath;
import dev.forkbound.core.internal.spi.work.Scores;
import dev.forkbound.core.internal.spi.work.Solution;
import dev.forkbound.core.internal.tree.Cycles;
import dev.forkbound.core.internal.tree.Question;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Best-first search (A*): it expands the open nodes with the best bounds, until none could lead to a better solution.
 *
 * <p>Among equal bounds, the state whose score is nearest its bound has least left to prove. If scores tie too, the deeper is nearer to
 * a whole solution. But where paths need not end the older goes first, so that free moves are searched breadth first and no cycle of them
 * is followed for ever.
 */
public class BestFirst extends GraphSearch {
    public static final String SECTION = "best-first";

    final Frontier open = newFrontier(true);

    private final Dominance dominance;
    private final int depthMask;
    private long firstCeiling;
    private int nextCycleCheck = Cycles.FIRST_DEPTH;

    /** Prepares a search of some branches. */
    public BestFirst(GraphWorkers workers, SearchState state, List<Branch> roots) {
        this(workers, state, roots, Dominance.STRICT, extrasFor(workers.settings.question(), roots));
    }

    BestFirst(GraphWorkers workers, SearchState state, List<Branch> roots, Dominance dominance, Layout.Extras extras) {
        super(workers, state, Strategy.BEST_FIRST, roots, depthFor(workers.settings.question()), extras, true);
        this.dominance = dominance;
        this.depthMask = question.isCheapest() ? 0 : (1 << 12) - 1;
        this.firstCeiling = state.ceiling();
    }

    static Layout.Depth depthFor(Question<?> question) {
        return question.problem().limitsMoves() ? Layout.Depth.RESOURCE : Layout.Depth.IGNORED;
    }

    /**
     * Takes in the nodes of a saved search, whose roots it was made with.
     *
     * @throws TooLittleMemory if they do not all fit
     */
    public BestFirst resume(WorkSection saved) {
        firstCeiling = saved.numbers().isEmpty() ? firstCeiling : saved.number(0);
        restoreWhole(new NodeImage(saved.nodes(), NodeImage.Form.BOUNDS));
        return this;
    }

    String section() {
        return SECTION;
    }

    @Override
    public List<WorkSection> save() {
        NodeImage image = NodeImage.of(
                graph,
                NodeImage.Form.BOUNDS,
                frontiers,
                node -> (graph.header(node) & UNKEYED) == 0,
                (node, entry) -> {});
        return List.of(
                WorkSection.of(section(), List.copyOf(roots), firstCeiling).withNodes(image.bytes()));
    }

    @Override
    final int restore(Expander lane, Object object, NodeImage.Entry entry) {
        int node = graph.enter(lane.message, object, NONE);
        if (entry.status == PARTIAL) {
            graph.partials.put(node, new Graph.Partial(entry.rank, lane.message[SCORE]));
        }
        if (entry.status >= OPEN) {
            reopen(lane, node, object, entry.bound);
        }
        return node;
    }

    /** Puts back a saved node, whose label is the message in hand. */
    void reopen(Expander lane, int node, Object object, long bound) {
        enqueue(node, lane.message, 0, bound);
    }

    @Override
    @Nullable
    Frontier plan() {
        OpenQueue first = open.first();
        if (first.size == 0 || first.firstBound() < cutoff) {
            return null;
        } else if (!question.isCheapest()
                && question.space() != null
                && depthOf(graph.header(first.peek())) >= nextCycleCheck) {
            // Each lap of a cycle that gains makes new nodes.
            MovePath path = pathTo(graph.link(first.peek()));
            nextCycleCheck = Cycles.checkAlong(question, path) ? nextCycleCheck : 2 * path.length();
        }
        return open;
    }

    @Override
    final boolean receive(Expander lane, Shard shard, long[] message, int at, @Nullable Object object) {
        int index = dominance.admit(lane, shard, message, at, object);
        if (index == NONE) {
            return false;
        }
        long bound = lane.evaluate(message, at, object);
        lane.noteApproach(message, at, bound);
        onAdmitted(lane, shard, message, at);
        if (bound >= lane.cutoff) {
            enqueue(shard.nodeOf(index), message, at, bound);
        } else {
            lane.cut(message[at + HEADER]);
        }
        return true;
    }

    @Override
    boolean cutsAsGood() {
        return dominance == Dominance.STRICT
                && graph.layout.depth == Layout.Depth.IGNORED
                && graph.layout.resources == 0;
    }

    /** Hears that a message has become a node. */
    void onAdmitted(Expander lane, Shard shard, long[] message, int at) {}

    /** The bits of a float that is not negative are in the order of its value. Where the depth counts, it takes the place of the last few. */
    void enqueue(int node, long[] label, int at, long bound) {
        long gap = bound - label[at + SCORE];
        int nearness = -Float.floatToRawIntBits(bound == Scores.UNLIMITED ? 0 : Math.abs((float) gap));
        open.add(node, bound, (nearness & ~depthMask) | Math.min(depthMask, depthOf(label[at + HEADER])));
    }

    /** Returns a score that no solution below an open node beats. */
    long openBound() {
        return open.first().firstBound();
    }

    @Override
    void report() {
        long bound = openBound();
        for (Branch root : roots) {
            bound = Math.max(bound, root.bound());
        }
        state.lowerCeiling(bound);
    }

    /** Returns the part of the way that the bound has come towards the best solution, if there is one. */
    @Override
    public double shareDone() {
        Solution best = state.best();
        if (best == null || best.score() >= firstCeiling) {
            return 0;
        }
        return ((double) firstCeiling - (double) state.ceiling())
                / Math.max(1, (double) firstCeiling - (double) best.score());
    }
}
