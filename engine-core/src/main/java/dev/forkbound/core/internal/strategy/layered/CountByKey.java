package dev.forkbound.core.internal.strategy.layered;

import static java.util.Objects.requireNonNull;

import com.google.common.primitives.Ints;
import dev.forkbound.core.Strategy;
import dev.forkbound.core.internal.checkpoint.WorkSection;
import dev.forkbound.core.internal.run.SearchStrategy;
import dev.forkbound.core.internal.store.StoreSearch;
import dev.forkbound.core.internal.strategy.Context;
import dev.forkbound.core.internal.strategy.Strategies;
import dev.forkbound.core.internal.tree.Branch;
import dev.forkbound.core.internal.tree.Failures;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Counts by merging states, within a budget of memory.
 *
 * <p>When the store is full its open nodes are packed into an image, as for a checkpoint, and a new store is filled from
 * that. This sheds the links of all the dead ends. If that has gained too little, the image is taken in two <i>parts</i>,
 * and the first is counted to its end before the second. States in different parts are not merged, which costs nodes and
 * never the answer.
 */
public final class CountByKey implements SearchStrategy {
    public static final String SECTION = "count";

    /** A store is worth filling again whole if it holds this many times the nodes that it began with, or has open. */
    private static final int WORTHWHILE_GROWTH = 3;

    private static final int MOST_NODES_KEPT_WHOLE = 128;

    /**
     * The open nodes of an image from {@code first} up to {@code end}.
     *
     * @param depth that of the layer that was being expanded
     */
    @SuppressWarnings("ArrayRecordComponent") // Parts are never compared, and share their images.
    private record Part(byte[] image, int depth, long first, long end) {
        /** Halving a few nodes on long paths frees next to nothing, and done at every layer it would never end. */
        boolean isSmall() {
            return end - first <= Ints.constrainToRange(depth / 16, 1, MOST_NODES_KEPT_WHOLE);
        }

        WorkSection toSection(List<Branch> roots) {
            return WorkSection.of(SECTION, roots, depth, first, end).withNodes(image);
        }
    }

    private final Context context;
    private final Deque<Part> waiting = new ArrayDeque<>();
    private @Nullable MergingCount search;
    private long nodesAtStart;

    private CountByKey(Context context) {
        this.context = context;
    }

    public static CountByKey begin(Context context) {
        context.state.beginIteration(Strategy.BREADTH_FIRST);
        CountByKey count = new CountByKey(context);
        count.search = new MergingCount(context.storeThreads(), context.roots(), -1, 0);
        return count;
    }

    /** There is a section for each part, the next first. */
    public static SearchStrategy resume(Context context, List<WorkSection> saved) {
        if (!saved.get(0).branches().isEmpty()) {
            return Strategies.begin(context);
        }
        if (context.settings.onSolution != null) {
            context.state.warn("the saved count merges states, so its solutions cannot be listed");
        }
        CountByKey count = new CountByKey(context);
        saved.forEach(part ->
                count.waiting.add(new Part(part.nodes(), (int) part.number(0), part.number(1), part.number(2))));
        count.takeNextPart();
        return count;
    }

    @Override
    public List<WorkSection> save() {
        List<WorkSection> sections = new ArrayList<>();
        if (search != null) {
            sections.add(pack(search).toSection(search.roots()));
        }
        waiting.forEach(part -> sections.add(part.toSection(List.of())));
        return sections;
    }

    private static Part pack(MergingCount running) {
        return new Part(running.image(), running.depth(), 0, running.openNodes());
    }

    @Override
    public boolean isFinished() {
        return search == null;
    }

    @Override
    public SearchStrategy advance(long nodes, long nanos) {
        searchOneRound(nodes, nanos);
        takeNextPart();
        return this;
    }

    private void searchOneRound(long nodes, long nanos) {
        MergingCount running = requireNonNull(search);
        StoreSearch.Found found = running.run(context.round(nodes, nanos));
        if (running.heapError() != null) {
            throw Failures.thrown(running.heapError(), List.of());
        }
        context.state.absorb(Strategy.BREADTH_FIRST, found.counts(), running.peakBytes(), null, List.of());
        context.state.addMergedCount(running.drainSolutions());
        if (!running.hasOpenNode()) {
            search = null;
        } else if (running.isOutOfMemory() && !running.roots().isEmpty()) {
            throw Failures.tooDeep(0);
        } else if (running.isOutOfMemory()) {
            search = null;
            if (running.storedNodes() > WORTHWHILE_GROWTH * Math.max(nodesAtStart, running.openNodes())) {
                waiting.push(pack(running));
            } else {
                pushHalves(pack(running));
            }
        }
    }

    private void pushHalves(Part part) {
        // If even a small part does not fit, it is the paths to it that take the room.
        if (part.isSmall()) {
            throw Failures.tooDeep(part.depth);
        }
        context.state.warnOfSpentMemory();
        long middle = (part.first + part.end) / 2;
        waiting.push(new Part(part.image, part.depth, middle, part.end));
        waiting.push(new Part(part.image, part.depth, part.first, middle));
    }

    private void takeNextPart() {
        while (search == null && !waiting.isEmpty()) {
            Part part = waiting.pop();
            context.storeThreads().release();
            MergingCount next = new MergingCount(
                    context.storeThreads(), List.of(), part.depth, part.isSmall() ? 0 : bytesElsewhere());
            next.restore(part.image, part.first, part.end);
            if (next.heapError() != null && part.isSmall()) {
                throw Failures.thrown(next.heapError(), List.of());
            } else if (next.isOutOfMemory()) {
                pushHalves(part);
            } else {
                search = next;
                nodesAtStart = next.storedNodes();
            }
        }
    }

    /** Waiting parts come out of the budget, down to half of it, unless the part in hand cannot be halved. An image that several share is counted once. */
    private long bytesElsewhere() {
        long images = waiting.stream()
                .map(Part::image)
                .distinct()
                .mapToLong(image -> image.length)
                .sum();
        return Math.min(images, context.storeThreads().budgetFor(context.storeThreads().layeredHeap, 0) / 2);
    }

    /** Nothing says how many layers there are. */
    @Override
    public double shareDone() {
        return isFinished() ? 1 : 0;
    }
}
