package dev.forkbound.core.internal.store;

import com.google.common.collect.Lists;
import com.google.common.math.LongMath;
import com.google.common.primitives.Ints;
import com.google.common.primitives.Longs;
import dev.forkbound.core.internal.parallel.Incumbent;
import dev.forkbound.core.internal.parallel.Observer;
import dev.forkbound.core.internal.parallel.Sampler;
import dev.forkbound.core.internal.run.Round;
import dev.forkbound.core.internal.tree.Branch;
import dev.forkbound.core.internal.tree.BranchLister;
import dev.forkbound.core.internal.tree.Counts;
import dev.forkbound.core.internal.tree.MovePath;
import dev.forkbound.core.internal.tree.Question;
import dev.forkbound.core.internal.tree.Scores;
import dev.forkbound.core.internal.tree.Solution;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import org.jspecify.annotations.Nullable;

/**
 * One store with its workers, from its roots until it is dropped. A subclass orders the frontiers and plans the steps;
 * this class makes room for each step, and runs the rounds.
 */
public abstract class StoreSearch {
    private static final int FIRST_STEP_NODES = 16;
    private static final int MOST_STEP_NODES_PER_WORKER = 1 << 15;

    /** A search of this many nodes no longer notices the time that it takes to start measuring states. */
    private static final int NODES_BEFORE_MEASURING = 1 << 18;

    private static final int ROOTS_SEPARATED = 1 << 14;
    private static final int LARGE_TABLE_BUCKETS = 1 << 14;
    private static final int NODES_PER_BUCKET = 2;

    /** What a node takes in a frontier, with the room for that to grow. */
    private static final int FRONTIER_BYTES = 48;

    final StoreThreads storeThreads;
    final NodeStore store;
    final StoreWorkers workers;
    final SharedNodes shared;

    /** Branches whose first states have not been visited, in order. */
    final Deque<Branch> roots;

    private final List<Integer> rootLinks = new ArrayList<>();
    private MovePath lastRoot = MovePath.START;
    private final long budgetBytes;
    private long nodesLeft;
    private long made;
    private long peakBytes;
    private boolean outOfMemory;
    private @Nullable OutOfMemoryError heapError;

    /**
     * What a round found.
     *
     * @param best its moves have no ranks
     */
    public record Found(Counts counts, @Nullable Solution best, List<Solution> listed) {}

    /** With a budget of 0 it may use all of the search's. */
    StoreSearch(StoreThreads storeThreads, List<Branch> roots, long boundCap, NodeStore.Rule rule, long budgetBytes) {
        this.budgetBytes = budgetBytes;
        Question<?> question = storeThreads.settings.question();
        this.storeThreads = storeThreads;
        this.roots = new ArrayDeque<>(roots);
        this.store = new NodeStore(storeThreads.resources(), limit(), rule, question.ignoresMovesMade());
        this.shared = new SharedNodes(store, boundCap, rule == NodeStore.Rule.MERGE);
        this.workers = new StoreWorkers(
                storeThreads.settings.threads(), () -> new StoreWorker<>(question, shared, newFrontier()));
    }

    abstract Frontier newFrontier();

    /** Does the next piece of the search, usually one {@link #step}. Returns false if there is none. */
    abstract boolean proceed(Incumbent incumbent);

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
        return peakBytes;
    }

    /** Searches until it is finished, its memory is spent or the round is over. */
    public final Found run(Round round) {
        Incumbent incumbent = new Incumbent(
                round, storeThreads.observer, storeThreads.settings.question().flip());
        nodesLeft = round.nodes();
        onFirstWorker(incumbent, round.nanos(), () -> {
            boolean more;
            do {
                more = proceed(incumbent);
            } while (more && nodesLeft > 0 && !outOfMemory && !incumbent.isHalted());
        });
        Counts counts = Counts.ZERO;
        for (int number = 0; number < storeThreads.settings.threads(); number++) {
            if (workers.exists(number)) {
                storeThreads.credit(number, workers.get(number).counters.nodes);
                counts = counts.plus(workers.get(number).counters.drain());
            }
        }
        return new Found(counts, incumbent.best(), incumbent.listed());
    }

    /** Fills the store from a checkpoint, by replaying its paths. No limit cuts that short. */
    public final void restore(byte[] image) {
        restore(image, 0, Long.MAX_VALUE);
    }

    /** Does the same with only some of its open nodes, numbered from 0 in the order of the tree. */
    public final void restore(byte[] image, long first, long end) {
        Round endless = new Round(Round.TableAction.KEEP, Scores.LOWEST, Scores.UNLIMITED, false, 1, Long.MAX_VALUE);
        Incumbent incumbent = new Incumbent(endless, Observer.NONE, 0);
        Runnable replay = () ->
                NodeImage.read(image, first, end, shared.paths != null, workers.get(0), nodes -> makeRoom(nodes, 1));
        storeThreads.searchThreads.unwatched(() -> onFirstWorker(incumbent, Long.MAX_VALUE, replay));
    }

    /** The heap can run out within the budget, if a puzzle holds much of it or its states are larger than they seem. */
    private void onFirstWorker(Incumbent incumbent, long nanos, Runnable work) {
        try {
            storeThreads.runRound(incumbent, nanos, work);
        } catch (OutOfMemoryError e) {
            outOfMemory = true;
            heapError = e;
            shared.states.clear();
        }
    }

    /** Returns the store as a checkpoint holds it. */
    final byte[] image(boolean withClosedNodes) {
        return NodeImage.write(shared, workers, withClosedNodes);
    }

    /** Returns the states made in this run, roots aside. */
    final long made() {
        return made;
    }

    /** Returns the roots that have not been visited. */
    public final List<Branch> roots() {
        return List.copyOf(roots);
    }

    /** Visits the first state of the first root. */
    final void visitRoot(Incumbent incumbent) {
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
    final long step(Incumbent incumbent, long mostNodes, boolean shares) {
        int threads = shares ? storeThreads.settings.threads() : workers.count();
        long nodes = Longs.min(
                mostNodes, nodesLeft, FIRST_STEP_NODES + made, (long) MOST_STEP_NODES_PER_WORKER * workers.count());
        while (!fits(nodes, threads) && nodes > 1) {
            nodes /= 2;
        }
        if (!makeRoom(nodes, threads)) {
            return 0;
        }
        Sampler sampler = storeThreads.sampler();
        if (sampler != null) {
            sampler.beginStep(workers.sum(worker -> worker.frontier.size()));
        }
        nodes -= new Step(storeThreads, workers, incumbent, nodes, shares).run();
        if (sampler != null) {
            sampler.endStep();
        }
        nodesLeft -= nodes;
        made += nodes;
        return nodes;
    }

    /** Each worker that gets to make a node may need a new block for it. */
    private long endAfter(long nodes, int threads) {
        return store.arrays.endAfter(nodes / NodeStore.BLOCK + Math.min(nodes, threads) + 1);
    }

    /** Returns the bytes that the nodes would take. A frontier counts twice, for the moment in which it is copied. */
    private long bytesAfter(long nodes, int threads) {
        return storeBytes()
                + store.arrays.bytesToGrowTo(endAfter(nodes, threads))
                + 2 * workers.sum(worker -> worker.frontier.bytes())
                + nodes * FRONTIER_BYTES;
    }

    /** States give way to nodes, down to half of the budget. */
    private boolean fits(long nodes, int threads) {
        long limit = limit();
        return endAfter(nodes, threads) < Integer.MAX_VALUE / 2
                && bytesAfter(nodes, threads) + Math.min(stateBytes(), limit / 2) <= limit;
    }

    private long storeBytes() {
        return store.bytes() + (shared.paths == null ? 0 : shared.paths.bytes());
    }

    private long stateBytes() {
        return workers.sum(worker -> worker.cache.bytes());
    }

    /** Makes room for so many more nodes, or notes that memory is spent and returns false. */
    private boolean makeRoom(long nodes, int threads) {
        outOfMemory = !fits(nodes, threads);
        if (outOfMemory) {
            return false;
        }
        int end = (int) endAfter(nodes, threads);
        if (!growArrays(nodes, threads)) {
            return false;
        }
        shared.states.growTo(end >> NodeStore.BLOCK_BITS);
        growTable(nodes, threads);
        if (storeThreads.hasFailed()) {
            return false;
        }
        long limit = limit();
        long cached = stateBytes();
        long spareRoom = limit - bytesAfter(nodes, threads) - cached;
        for (StoreWorker<?> worker : workers) {
            // Room that is lacking is taken from each in proportion. Half of what is free is left for new workers.
            long own = worker.cache.bytes();
            worker.cache.allow(own
                    + (spareRoom < 0
                            ? (long) ((double) spareRoom * own / Math.max(1, cached))
                            : spareRoom / 2 / workers.count()));
        }
        shared.isLarge = store.buckets() >= LARGE_TABLE_BUCKETS || storeThreads.settings.eager();
        shared.firstAllowance = Math.max(0, spareRoom) / 2 / threads;
        long bytes = storeBytes() + workers.sum(worker -> worker.frontier.bytes()) + stateBytes();
        storeThreads.budget.use(bytes);
        peakBytes = Math.max(peakBytes, bytes);
        // Until the whole heap holds a fair part of the budget, the states certainly do not.
        Runtime runtime = Runtime.getRuntime();
        shared.measuresStates |=
                made > NODES_BEFORE_MEASURING || runtime.totalMemory() - runtime.freeMemory() > limit / 8;
        return true;
    }

    /** A store that needs another chunk takes one for each worker, if that adds at most half to it and there is room. */
    private boolean growArrays(long nodes, int threads) {
        long end = endAfter(nodes, threads);
        if (store.arrays.bytesToGrowTo(end) > 0) {
            long chunk = store.arrays.chunkNodes();
            long ahead = Math.min(workers.count() - 1L, end / chunk / 2) * chunk;
            boolean roomy =
                    bytesAfter(nodes, threads) + store.arrays.bytesToGrowTo(end + ahead) + stateBytes() < limit() / 2;
            Runnable job = store.arrays.growTo((int) (roomy ? end + ahead : end));
            if (job != null) {
                storeThreads.runStep(workers::exists, worker -> job.run());
            }
        }
        return !storeThreads.hasFailed();
    }

    /** A table that there is no room to grow only gets slower. One that a stop leaves half filled only misses duplicates. */
    private void growTable(long nodes, int threads) {
        int first = firstBlockInTable();
        int end = store.arrays.blocks();
        long wanted =
                LongMath.ceilingPowerOfTwo(((long) (end - first) << NodeStore.BLOCK_BITS) + nodes) / NODES_PER_BUCKET;
        if (wanted > store.buckets()
                && bytesAfter(nodes, threads) + wanted * Long.BYTES <= limit() - stateBytes() / 2) {
            store.resetTable((int) wanted);
            AtomicInteger next = new AtomicInteger(first);
            storeThreads.runStep(workers::exists, worker -> {
                long[] scratch = new long[2 * NodeStore.BLOCK];
                for (int block; (block = next.getAndIncrement()) < end && !storeThreads.searchThreads.isStopping(); ) {
                    if (store.arrays.exists(block)) {
                        store.reenter(block, scratch);
                    }
                }
            });
        }
    }

    /** Returns the first block whose labels belong in the table. */
    int firstBlockInTable() {
        return 1;
    }

    private long limit() {
        return budgetBytes == 0 ? storeThreads.budget.limit() : budgetBytes;
    }
}
