package dev.forkbound.core.internal.graph;

import static dev.forkbound.core.internal.graph.Layout.OPEN;
import static dev.forkbound.core.internal.graph.Layout.PARTIAL;
import static dev.forkbound.core.internal.graph.Layout.RETIRED;
import static dev.forkbound.core.internal.graph.Layout.SCORE;
import static dev.forkbound.core.internal.graph.Layout.UNKEYED;
import static dev.forkbound.core.internal.graph.Layout.mix;
import static dev.forkbound.core.internal.graph.Shard.NONE;

import com.google.common.primitives.Ints;
import dev.forkbound.core.Strategy;
import dev.forkbound.core.internal.checkpoint.WorkSection;
import dev.forkbound.core.internal.run.SearchState;
import dev.forkbound.core.internal.spi.work.Branch;
import dev.forkbound.core.internal.spi.work.Scores;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.atomic.LongAccumulator;
import org.jspecify.annotations.Nullable;

/**
 * One pass of beam search: of the states at each depth that no other covers, it keeps about as many as its width.
 *
 * <p>No solution beats the best of the bounds that it has dropped or still holds. A state that a dropped one covered is no
 * exception, since that one leads to a solution as good. So a pass that drops nothing of interest is a proof. In a search for the cheapest solution, moves may
 * form cycles, so the labels of all layers are kept, as a closed set.
 */
public final class BeamPass extends GraphSearch {
    public static final String SECTION = "beam";

    /** In a wider layer, the least rank that has a place is judged from a sample of about this size. */
    private static final int SAMPLE = 1024;

    /** Where paths need not end, a narrow beam can wander for ever. So it is given up after this many layers for each place. */
    private static final int LAYERS_PER_PLACE = 1024;

    private final long width;
    private final boolean guided;
    private Frontier layer = newFrontier(false);
    private Frontier candidates = newFrontier(false);
    private int depth = -1;

    // No candidate that ranks lower than this has a place.
    private long leastRank = Long.MIN_VALUE;
    private long leastTie = Long.MIN_VALUE;

    /** The best bound that it has dropped for want of a place, if {@code hasDropped}. */
    private final LongAccumulator bestDropped = new LongAccumulator(Math::max, Scores.LOWEST);

    private boolean hasDropped;

    /**
     * Prepares a pass.
     *
     * @param roots shortest first
     */
    public BeamPass(GraphWorkers workers, SearchState state, List<Branch> roots, long width) {
        super(
                workers,
                state,
                Strategy.BEAM,
                roots,
                BestFirst.depthFor(workers.settings.question()),
                Layout.Extras.BOUND_AND_RANK,
                true);
        this.width = width;
        this.guided = question.hasGuidance();
    }

    /** Returns a beam's section between two passes. */
    public static WorkSection between(long width) {
        return WorkSection.of(SECTION, List.of(), width, 0, 0, 0);
    }

    /** Returns the pass that a section holds, or null if it was saved between two. */
    public static @Nullable BeamPass resume(GraphWorkers workers, SearchState state, WorkSection saved) {
        if (saved.numbers().size() <= 4) {
            return null;
        }
        BeamPass pass = new BeamPass(workers, state, saved.branches(), saved.number(0));
        pass.depth = (int) saved.number(4);
        if (saved.numbers().size() > 5) {
            pass.drop(saved.number(5));
        }
        pass.restoreWhole(new NodeImage(saved.nodes(), NodeImage.Form.BOUNDS));
        return pass;
    }

    @Override
    public List<WorkSection> save() {
        NodeImage image = NodeImage.of(
                graph,
                NodeImage.Form.BOUNDS,
                frontiers,
                node -> question.isCheapest() && (graph.header(node) & UNKEYED) == 0,
                (node, entry) -> entry.bound = entry.status >= OPEN ? wordOf(node, graph.layout.bound) : 0);
        long[] numbers = {width, 0, 0, 0, depth, bestDropped.get()};
        return List.of(WorkSection.of(SECTION, List.copyOf(roots), Arrays.copyOf(numbers, hasDropped ? 6 : 5))
                .withNodes(image.bytes()));
    }

    @Override
    int restore(Expander lane, Object object, NodeImage.Entry entry) {
        lane.message[graph.layout.bound] = entry.bound;
        rank(lane.message, object);
        int node = graph.enter(lane.message, object, NONE);
        if (entry.status == PARTIAL) {
            graph.partials.put(node, new Graph.Partial(entry.rank, lane.message[SCORE]));
        }
        if (entry.status >= OPEN) {
            (entry.depth > depth ? candidates : layer).add(node, Scores.UNLIMITED, 0);
        }
        return node;
    }

    private void rank(long[] message, Object object) {
        message[graph.layout.rank] = guided ? question.guidance(object) : message[graph.layout.bound];
    }

    private long wordOf(int node, int word) {
        Shard shard = graph.shardOf(node);
        return shard.page(graph.indexOf(node))[shard.offset(graph.indexOf(node)) + word];
    }

    /** Ties go to the better score so far, and then by lot, so that a beam does not fill with one parent's kin. */
    private static long tieOf(long score, long link) {
        return (long) Ints.saturatedCast(score) << Integer.SIZE | mix(link) >>> Integer.SIZE;
    }

    private long tieOf(int node) {
        return tieOf(graph.score(node), graph.link(node));
    }

    @Override
    boolean admits(Expander lane, Object object) {
        long[] message = lane.message;
        Layout layout = graph.layout;
        rank(message, object);
        boolean hasPlace = message[layout.rank] > leastRank
                || (message[layout.rank] == leastRank && tieOf(message[SCORE], message[layout.link]) >= leastTie);
        if (!hasPlace) {
            drop(message[layout.bound]);
        }
        return hasPlace;
    }

    /** Few drops raise the best, so threads seldom write. */
    private void drop(long bound) {
        if (!hasDropped) {
            hasDropped = true;
        }
        bestDropped.accumulate(bound);
    }

    @Override
    boolean receive(Expander lane, Shard shard, long[] message, int at, @Nullable Object object) {
        int known = shard.size;
        int index = Dominance.STRICT.admit(lane, shard, message, at, object);
        if (index == known) {
            lane.noteApproach(message, at, message[at + graph.layout.bound]);
            candidates.add(shard.nodeOf(index), Scores.UNLIMITED, 0);
        }
        return index != NONE;
    }

    @Override
    boolean isWorthExpanding(Shard shard, int index) {
        return shard.page(index)[shard.offset(index) + graph.layout.bound] >= cutoff;
    }

    @Override
    boolean isRootDue() {
        return !roots.isEmpty() && roots.element().path().length() <= depth + 1;
    }

    @Override
    @Nullable
    Frontier plan() {
        if (layer.size() > 0) {
            // Narrowing now and then raises the least rank, and most later children need not be looked up or kept.
            if (candidates.size() > 2 * width) {
                narrow();
            }
            return layer;
        }
        narrow();
        Frontier empty = layer;
        layer = candidates;
        candidates = empty;
        depth++;
        leastRank = Long.MIN_VALUE;
        leastTie = Long.MIN_VALUE;
        if (!question.isCheapest()) {
            growth.forgetLabels();
        } else if (depth / LAYERS_PER_PLACE >= width) {
            layer.redeal(layer.queues.length, node -> {
                drop(wordOf(node, graph.layout.bound));
                return NONE;
            });
        }
        return layer.size() > 0 || !roots.isEmpty() ? layer : null;
    }

    /** Removes the candidates that have been beaten or cut, and drops those that have no place. */
    private void narrow() {
        if (candidates.size() <= width) {
            return;
        }
        raiseLeastRank((int) Math.max(1, candidates.size() / SAMPLE));
        rounds().forEachQueue(candidates.queues.length, (lane, number) -> {
            OpenQueue kept = new OpenQueue();
            candidates.queues[number].forEach((node, bound, tie) -> {
                if (graph.status(node) >= OPEN && keeps(lane, node)) {
                    kept.add(node, bound, tie);
                }
            });
            candidates.queues[number] = kept;
        });
    }

    private boolean keeps(Expander lane, int node) {
        long bound = wordOf(node, graph.layout.bound);
        long rank = wordOf(node, graph.layout.rank);
        if (bound >= cutoff && (rank > leastRank || (rank == leastRank && tieOf(node) >= leastTie))) {
            return true;
        } else if (bound >= cutoff) {
            drop(bound);
        }
        lane.counters.pruned++;
        graph.shardOf(node).setStatus(graph.indexOf(node), RETIRED);
        graph.shardOf(node).hold(graph.indexOf(node), null);
        return false;
    }

    private void raiseLeastRank(int stride) {
        long[] ranks = new long[(int) (candidates.size() / stride) + 1];
        long[] ties = new long[ranks.length];
        int[] seenAndSampled = new int[2];
        candidates.forEach((node, bound, tie) -> {
            if (seenAndSampled[0]++ % stride == 0
                    && graph.status(node) >= OPEN
                    && wordOf(node, graph.layout.bound) >= cutoff) {
                ranks[seenAndSampled[1]] = wordOf(node, graph.layout.rank);
                ties[seenAndSampled[1]++] = tieOf(node);
            }
        });
        int sampled = seenAndSampled[1];
        int places = (int) Math.max(1, width / stride);
        if (sampled > places) {
            long[] sorted = Arrays.copyOf(ranks, sampled);
            Arrays.sort(sorted);
            leastRank = sorted[sampled - places];
            // The higher ranks come before every tie and the lower after, so the same place gives the least tie.
            for (int i = 0; i < sampled; i++) {
                ties[i] = ranks[i] == leastRank ? ties[i] : ranks[i] > leastRank ? Long.MAX_VALUE : Long.MIN_VALUE;
            }
            Arrays.sort(ties, 0, sampled);
            leastTie = ties[sampled - places];
        }
    }

    /** Whether it has dropped a state that could lead to a better solution. */
    public boolean hasDroppedOfInterest() {
        return hasDropped && bestDropped.get() >= state.cutoff();
    }

    @Override
    void report() {
        long[] best = {bestDropped.get()};
        for (Frontier frontier : frontiers) {
            frontier.forEach((node, bound, tie) -> best[0] =
                    graph.status(node) < OPEN ? best[0] : Math.max(best[0], wordOf(node, graph.layout.bound)));
        }
        roots.forEach(root -> best[0] = Math.max(best[0], root.bound()));
        state.lowerCeiling(best[0]);
    }
}
