package dev.forkbound.core.internal.strategy.bestfirst;

import com.google.common.math.LongMath;
import dev.forkbound.api.SearchProblem;
import dev.forkbound.core.internal.parallel.Incumbent;
import dev.forkbound.core.internal.run.Thresholds;
import dev.forkbound.core.internal.store.Frontier;
import dev.forkbound.core.internal.store.Label;
import dev.forkbound.core.internal.store.NodeStore;
import dev.forkbound.core.internal.store.StoreSearch;
import dev.forkbound.core.internal.store.StoreThreads;
import dev.forkbound.core.internal.tree.Branch;
import dev.forkbound.core.internal.tree.Scores;
import dev.forkbound.core.internal.tree.StateFilter;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;

/**
 * Expands the nodes with the best bounds first.
 *
 * <p>Each worker has its own heap, and a step lets all of them expand what is within a <i>window</i> of the best bound.
 * Where many nodes share a bound the window is 0, and nothing is expanded that one thread would have left. Where costs
 * vary, it widens until a step is worth sharing. A node that is expanded too early may be beaten and expanded again, as
 * it may under an inconsistent bound; that costs nodes and never the answer.
 */
public final class BestFirstSearch extends StoreSearch {
    /** The fewest states that one worker makes in a step of its own. */
    private static final int FEWEST_STEP_NODES = 1024;

    /** A step is meant to make about one state for this many open nodes. */
    private static final int OPEN_PER_STATE = 2;

    private static final int MOST_WANTED_PER_WORKER = 8192;

    private final List<BoundHeap> heaps = new CopyOnWriteArrayList<>();
    private final boolean byFewestMoves;
    private long floor;
    private long window;
    private long lastOpenBound = Scores.UNLIMITED;

    private BestFirstSearch(StoreThreads storeThreads, List<Branch> roots, long boundCap, boolean byFewestMoves) {
        super(
                storeThreads,
                storeThreads.bestFirstHeap,
                roots,
                boundCap,
                byFewestMoves ? NodeStore.Rule.FIRST_COME : NodeStore.Rule.DOMINANCE,
                0);
        this.byFewestMoves = byFewestMoves;
    }

    /** Returns a search of some branches. */
    public static BestFirstSearch of(StoreThreads storeThreads, List<Branch> roots) {
        return new BestFirstSearch(storeThreads, roots, Scores.UNLIMITED, false);
    }

    /**
     * Returns a search on one thread that meets the solutions with the given score by their length, and those of one
     * length in move order. A label then cuts only states that come after it in that order.
     */
    public static BestFirstSearch byFewestMoves(StoreThreads storeThreads, List<Branch> roots, long score) {
        return new BestFirstSearch(storeThreads, roots, score, true);
    }

    @Override
    protected Frontier newFrontier() {
        BoundHeap heap = new BoundHeap(
                byFewestMoves
                        ? BoundHeap.Ties.SHALLOWEST
                        : storeThreads.settings.question().isCheapest()
                                ? BoundHeap.Ties.NEAREST_THEN_SHALLOWEST
                                : BoundHeap.Ties.NEAREST_THEN_DEEPEST);
        heap.floor = floor;
        heaps.add(heap);
        return heap;
    }

    /** Whether anything is left that could hold a solution with this score. */
    public boolean hasOpenNode(long cutoff) {
        return !roots.isEmpty() || (openNodes() > 0 && openBound() >= cutoff);
    }

    /** Returns a score that no solution below an open node beats. It does not hold once memory is spent. */
    public long openBound() {
        long bound = Scores.LOWEST;
        for (BoundHeap heap : heaps) {
            bound = Math.max(bound, heap.bestBound());
        }
        for (Branch root : roots) {
            bound = Math.max(bound, root.bound());
        }
        return bound;
    }

    /** Returns what {@link #openBound} was before the last step, which holds whatever became of that step. */
    public long lastOpenBound() {
        return lastOpenBound;
    }

    @Override
    protected boolean proceed(Incumbent incumbent) {
        if (!roots.isEmpty()) {
            visitRoot(incumbent);
            return true;
        }
        if (!hasOpenNode(incumbent.cutoff())) {
            return false;
        }
        lastOpenBound = openBound();
        long open = openNodes();
        Thresholds least = storeThreads.settings.thresholds;
        boolean alone = byFewestMoves
                || storeThreads.searchThreads.count == 1
                || (workers.count() == 1 && (open < least.openNodes() || made() < least.storedNodes()));
        floor = Math.max(incumbent.cutoff(), alone ? Scores.LOWEST : LongMath.saturatedSubtract(lastOpenBound, window));
        heaps.forEach(heap -> heap.floor = floor);
        if (alone) {
            step(incumbent, Math.max(FEWEST_STEP_NODES, open), false);
            return true;
        }
        long wanted = Math.min(1 + open / OPEN_PER_STATE, (long) MOST_WANTED_PER_WORKER * workers.count());
        long made = step(incumbent, window == 0 ? Long.MAX_VALUE : 4 * wanted, true);
        if (made > 2 * wanted) {
            window /= 2;
        } else if (2 * made < wanted && openBound() < floor) {
            window = LongMath.saturatedAdd(window, window / 2 + 1);
        }
        return true;
    }

    /** Returns the store as a checkpoint holds it. */
    public byte[] image() {
        return image(true);
    }

    /** Returns a filter of the states that a label here covers without being equal to theirs. It serves one thread. */
    @SuppressWarnings("unchecked") // It is given only this problem's states.
    public <S> StateFilter.Test strictlyCovered(SearchProblem<S> problem) {
        Label label = new Label(store.resources());
        return (state, score, depth) -> {
            label.score = score;
            label.depth = depth;
            label.readKey(problem, (S) state);
            return label.hasKey && store.strictlyCovers(label);
        };
    }
}
