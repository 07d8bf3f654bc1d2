package dev.forkbound.core.internal.store;

import com.google.common.collect.Lists;
import com.google.common.primitives.Ints;
import com.google.common.primitives.Longs;
import dev.forkbound.core.internal.parallel.Incumbent;
import dev.forkbound.core.internal.parallel.Observer;
import dev.forkbound.core.internal.parallel.Sampler;
import dev.forkbound.core.internal.run.HeapShare;
import dev.forkbound.core.internal.run.TooLittleMemory;
import dev.forkbound.core.internal.tree.Branch;
import dev.forkbound.core.internal.tree.BranchLister;
import dev.forkbound.core.internal.tree.Counts;
import dev.forkbound.core.internal.tree.MovePath;
import dev.forkbound.core.internal.tree.Question;
import dev.forkbound.core.internal.tree.Round;
import dev.forkbound.core.internal.tree.Scores;
import dev.forkbound.core.internal.tree.Solution;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One store with its workers, from its roots until it is dropped. A subclass orders the frontiers and plans the steps;
 * this class makes room for each step, and runs the rounds.
 */
public abstract class StoreSearch {
    private static final int FIRST_STEP_NODES = 16;
    private static final int MOST_STEP_NODES_PER_WORKER = 1 << 15;

    private static final int ROOTS_SEPARATED = 1 << 14;

    protected final StoreThreads storeThreads;
    protected final NodeStore store;
    protected final StoreWorkers workers;
    protected final SharedNodes shared;

    /** Branches whose first states have not been visited, in order. */
    protected final Deque<Branch> roots;

    private final StoreMemory memory;
    private final List<Integer> rootLinks = new ArrayList<>();
    private MovePath lastRoot = MovePath.START;

    private long nodesLeft;
    private long made;

    private boolean outOfMemory;
    private @Nullable OutOfMemoryError heapError;

    /**
     * What a round found.
     *
     * @param best its moves have no ranks
     */
    public record Found(Counts counts, @Nullable Solution best, List<Solution> listed) {}

    /** Prepares a store that leaves so many bytes of the search's budget to others. */
    protected StoreSearch(
            StoreThreads storeThreads,
            HeapShare heap,
            List<Branch> roots,
            long boundCap,
            NodeStore.Rule rule,
            long bytesElsewhere) {
        Question<?> question = storeThreads.settings.question();
        this.storeThreads = storeThreads;
        this.roots = new ArrayDeque<>(roots);
        this.store = new NodeStore(
                storeThreads.resources(),
                StoreMemory.roughBudget(storeThreads, heap),
                rule,
                question.problem().limitsMoves());
        this.shared = new SharedNodes(store, boundCap, rule == NodeStore.Rule.MERGE);
        this.workers = new StoreWorkers(
                storeThreads.settings.threads(), () -> new StoreWorker<>(question, shared, newFrontier()));
        this.memory = new StoreMemory(storeThreads, heap, shared, workers, bytesElsewhere);
    }

    protected abstract Frontier newFrontier();

    /** Does the next piece of the search, usually one {@link #step}. Returns false if there is none. */
    protected abstract boolean proceed(Incumbent incumbent);

    /** Whether the search cannot go on within its budget. */
    public final boolean isOutOfMemory() {
        return outOfMemory;
    }

    /** Returns what was thrown if the heap itself ran out, in which case work in hand was lost. */
    public final @Nullable OutOfMemoryError heapError() {
        return heapError;
    }

    /** Returns the most memory that it has held. */
    public final long peakBytes() {
        return memory.peakBytes;
    }

    /** Searches until it is finished, its memory is spent or the round is over. */
    public final Found run(Round round) {
        Incumbent incumbent = storeThreads.begin(round);
        nodesLeft = round.nodes();
        onFirstWorker(incumbent, () -> {
            boolean more;
            do {
                more = proceed(incumbent);
            } while (more && nodesLeft > 0 && !outOfMemory && !incumbent.haltIfDue());
        });
        Counts counts = Counts.ZERO;
        for (int number = 0; number < storeThreads.settings.threads(); number++) {
            if (workers.exists(number)) {
                workers.get(number).releaseLists();
                storeThreads.credit(number, workers.get(number).counters.nodes);
                counts = counts.plus(workers.get(number).counters.drain());
            }
        }
        return new Found(counts, incumbent.best(), incumbent.listed());
    }

    /**
     * Fills the store from a checkpoint, by replaying its paths. No limit cuts that short.
     *
     * @throws TooLittleMemory if they do not all fit
     */
    public final void restore(byte[] image) {
        restore(image, 0, Long.MAX_VALUE);
        if (outOfMemory) {
            throw storeThreads.tooLittleFor(List.of(image));
        }
    }

    /** Restores only some of an image's open nodes, numbered from 0 in the order of the tree, as far as memory allows. */
    public final void restore(byte[] image, long first, long end) {
        Round endless = new Round(Round.TableAction.KEEP, Scores.LOWEST, Scores.UNLIMITED, false, 1, Long.MAX_VALUE);
        Incumbent incumbent = new Incumbent(endless, Observer.NONE, 0, storeThreads.searchThreads);
        onFirstWorker(
                incumbent,
                () -> NodeImage.read(
                        image, first, end, shared.paths != null, workers.get(0), nodes -> makeRoom(nodes, 1)));
    }

    /** The heap can run out within the budget, if a puzzle holds much of it or its states are larger than they seem. */
    private void onFirstWorker(Incumbent incumbent, Runnable work) {
        try {
            storeThreads.runRound(incumbent, work);
        } catch (OutOfMemoryError e) {
            outOfMemory = true;
            heapError = e;
            shared.states.clear();
        }
    }

    /** Returns the store as a checkpoint holds it. */
    protected final byte[] image(boolean withClosedNodes) {
        return NodeImage.write(shared, workers, withClosedNodes);
    }

    /** Returns the states made in this run, roots aside. */
    protected final long made() {
        return made;
    }

    /** Returns the roots that have not been visited. */
    public final List<Branch> roots() {
        return List.copyOf(roots);
    }

    /** Visits the first state of the first root. */
    protected final void visitRoot(Incumbent incumbent) {
        if (roots.element().siblings() > 0) {
            List<Branch> parts =
                    new BranchLister<>(storeThreads.settings.question()).separate(roots.element(), ROOTS_SEPARATED);
            roots.remove();
            Lists.reverse(parts).forEach(roots::addFirst);
        }
        Branch root = roots.element();
        MovePath path = root.path();
        StoreWorker<?> worker = workers.get(0);
        // The links that lead to the last root serve as far as this one's path is the same.
        int kept = Ints.min(rootLinks.size(), path.sharedLength(lastRoot) + 1, path.length());
        if (makeRoom(path.length() - kept + 1, 1)) {
            rootLinks.subList(kept, rootLinks.size()).clear();
            if (kept == 0 && path.length() > 0) {
                rootLinks.add(worker.writer.addLink(NodeStore.NONE, 0));
            }
            for (MovePath step :
                    path.prefix(Math.max(0, path.length() - 1)).stepsAfter(Math.max(0, rootLinks.size() - 1))) {
                rootLinks.add(worker.writer.addLink(lastRootLink(), step.move()));
            }
            lastRoot = path;
            Sampler sampler = storeThreads.sampler();
            worker.trace = sampler != null && sampler.tracesNextBurst() ? sampler.trace() : null;
            worker.visitRoot(lastRootLink(), root, incumbent);
            roots.remove();
            nodesLeft--;
        }
    }

    private int lastRootLink() {
        return rootLinks.isEmpty() ? NodeStore.NONE : rootLinks.get(rootLinks.size() - 1);
    }

    /**
     * Expands ready nodes on all workers, and returns how many states were made. Steps start small and grow with the
     * search, so that the size of a state is known before there are many.
     */
    protected final long step(Incumbent incumbent, long mostNodes, boolean shares) {
        int threads = shares ? storeThreads.searchThreads.count : workers.count();
        long nodes = Longs.min(
                mostNodes, nodesLeft, FIRST_STEP_NODES + made, (long) MOST_STEP_NODES_PER_WORKER * workers.count());
        while (!memory.fits(nodes, threads) && nodes > 1) {
            nodes /= 2;
        }
        if (!makeRoom(nodes, threads)) {
            return 0;
        }
        Sampler sampler = storeThreads.sampler();
        if (sampler != null) {
            sampler.beginStep(openNodes());
        }
        nodes -= new Step(storeThreads, workers, incumbent, nodes, shares).run();
        if (sampler != null) {
            sampler.endStep();
        }
        nodesLeft -= nodes;
        made += nodes;
        return nodes;
    }

    /** Makes room for so many more nodes, or notes that memory is spent and returns false. */
    private boolean makeRoom(long nodes, int threads) {
        outOfMemory = !memory.fits(nodes, threads);
        return !outOfMemory && memory.makeRoom(nodes, threads);
    }

    /** Empties the table, and lets go of the labels that were made before those in it. Their links stay, for replays. */
    protected final void forgetLabels() {
        int first = shared.firstBlockInTable;
        int blocks = blocksInTable();
        workers.forEach(worker -> worker.writer.closeBlock());
        store.arrays.dropLabelsBefore(first);
        if (shared.paths != null) {
            shared.paths.dropBefore(first);
        }
        shared.firstBlockInTable = store.arrays.blocks();
        // The table keeps its size while the layers do.
        store.resetTable(blocks * NodeStore.BLOCK < store.buckets() / 2 ? store.buckets() / 2 : store.buckets());
    }

    protected final int blocksInTable() {
        return store.arrays.blocks() - shared.firstBlockInTable;
    }

    /** Returns about how many nodes it has stored. */
    public final long storedNodes() {
        return (store.arrays.blocks() - 1L) << NodeStore.BLOCK_BITS;
    }

    /** Returns how many nodes are open. */
    public final long openNodes() {
        return workers.sum(worker -> worker.frontier.size());
    }
}
