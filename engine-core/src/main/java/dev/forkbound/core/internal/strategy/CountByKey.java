package dev.forkbound.core.internal.strategy;

import static java.util.Objects.requireNonNull;

import com.google.common.primitives.Ints;
import dev.forkbound.core.Strategy;
import dev.forkbound.core.internal.checkpoint.WorkSection;
import dev.forkbound.core.internal.graph.CountFold;
import dev.forkbound.core.internal.graph.CountFold.Part;
import dev.forkbound.core.internal.graph.Fold;
import dev.forkbound.core.internal.run.SearchStrategy;
import dev.forkbound.core.internal.spi.work.Branch;
import dev.forkbound.core.internal.tree.Failures;
import dev.forkbound.core.internal.tree.Question;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Counts by merging states, within a budget of memory.
 *
 * <p>When the graph is full, the nodes that hold paths are packed into an image, as for a checkpoint, and a new graph is filled from
 * that. This sheds the links of all the dead ends. If that has gained too little, the image is taken in two <i>parts</i>,
 * and the first is counted to its end before the second. States in different parts are not merged, which costs nodes and
 * never the answer.
 */
final class CountByKey implements SearchStrategy {
    /** A graph is worth filling again whole if it holds this many times the nodes that it began with, or has open. */
    private static final int WORTHWHILE_GROWTH = 3;

    private static final int MOST_NODES_KEPT_WHOLE = 128;

    /** Each part that waits about doubles the work. Nobody would wait for more nodes than this without having set a limit. */
    private static final double HOPELESS_NODES = 1e11;

    private final Task task;
    private final Deque<Part> waiting = new ArrayDeque<>();
    private @Nullable CountFold search;
    private long nodesAtStart;

    private CountByKey(Task task) {
        this.task = task;
    }

    /** A space merges its states at any depth, unless its moves are limited, or its count has to grow as the search goes on. */
    static CountByKey begin(Task task) {
        task.state().tally.beginIteration(Strategy.BREADTH_FIRST);
        Question<?> question = task.question();
        boolean byDepth = question.space() == null
                || question.problem().limitsMoves()
                || task.settings().solutionLimit() != Long.MAX_VALUE;
        CountByKey count = new CountByKey(task);
        count.search = count.newFold(task.roots(), byDepth);
        return count;
    }

    private CountFold newFold(List<Branch> roots, boolean byDepth) {
        return new CountFold(task.crew().graphs(), task.state(), roots, byDepth);
    }

    /** There is one section for a whole graph, or else one for each part, the next first. */
    static CountByKey resume(Task task, List<WorkSection> saved) {
        if (task.settings().onSolution() != null) {
            task.state().warnings.add("the saved count merges states, so its solutions cannot be listed");
        }
        CountByKey count = new CountByKey(task);
        if (saved.get(0).name().equals(Fold.SECTION)) {
            count.search = count.newFold(saved.get(0).branches(), false);
            count.search.resume(saved.get(0));
        } else {
            saved.forEach(part -> count.waiting.add(Part.of(part)));
            count.takeNextPart();
        }
        return count;
    }

    @Override
    public List<WorkSection> save() {
        List<WorkSection> sections = new ArrayList<>(requireNonNull(search).save());
        waiting.forEach(part -> sections.add(part.toSection(List.of())));
        return sections;
    }

    @Override
    public boolean isFinished() {
        return search == null;
    }

    @Override
    public void search(long nodes, long nanos) {
        searchOneRound(nodes, nanos);
        takeNextPart();
    }

    private void searchOneRound(long nodes, long nanos) {
        CountFold running = requireNonNull(search);
        running.search(nodes, nanos);
        if (running.canRun() && !running.isExhausted()) {
            return;
        }
        search = null;
        running.close();
        if (running.heapError() != null) {
            throw Failures.thrown(running.heapError(), List.of());
        } else if (!running.isExhausted() && !running.canGoOnByDepth()) {
            throw running.outgrown();
        } else if (!running.isExhausted()) {
            Part part = running.toPart();
            if (!running.isByDepth()
                    || running.storedNodes() > WORTHWHILE_GROWTH * Math.max(nodesAtStart, part.end())) {
                waiting.push(part);
            } else {
                pushHalves(part, running);
            }
        }
    }

    /** Halving a few nodes on long paths frees next to nothing, and done at every layer it would never end. */
    private static boolean isSmall(Part part) {
        return part.end() - part.first() <= Ints.constrainToRange(part.depth() / 16, 1, MOST_NODES_KEPT_WHOLE);
    }

    private void pushHalves(Part part, CountFold full) {
        // If even a small part does not fit, it is the paths to it that take the room.
        if (isSmall(part)) {
            throw Failures.tooDeep(part.depth());
        } else if (Math.scalb((double) full.storedNodes(), waiting.size()) > HOPELESS_NODES
                && !task.settings().isLimited()) {
            throw full.outgrown();
        }
        task.state().warnings.addSpentMemory();
        long middle = (part.first() + part.end()) / 2;
        waiting.push(new Part(part.image(), part.depth(), middle, part.end()));
        waiting.push(new Part(part.image(), part.depth(), part.first(), middle));
    }

    private void takeNextPart() {
        while (search == null && !waiting.isEmpty()) {
            Part part = waiting.pop();
            CountFold next = newFold(List.of(), true);
            if (next.restore(part, isSmall(part) ? 0 : bytesWaiting())) {
                search = next;
                nodesAtStart = next.storedNodes();
                return;
            }
            next.close();
            if (next.heapError() != null && isSmall(part)) {
                throw Failures.thrown(next.heapError(), List.of());
            }
            pushHalves(part, next);
        }
    }

    /** An image that several parts share is counted once. */
    private long bytesWaiting() {
        return waiting.stream()
                .map(part -> part.image().bytes())
                .distinct()
                .mapToLong(image -> image.length)
                .sum();
    }
}
