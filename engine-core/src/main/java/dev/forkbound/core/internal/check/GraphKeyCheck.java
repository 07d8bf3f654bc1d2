package dev.forkbound.core.internal.check;

import com.google.common.collect.ArrayListMultimap;
import com.google.common.collect.ListMultimap;
import com.google.common.collect.Lists;
import dev.forkbound.core.internal.check.SubtreeSummary.Solution;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.PriorityQueue;
import java.util.Queue;
import org.jspecify.annotations.Nullable;

/**
 * Tests a key where moves can be undone, and a walk through the tree therefore finishes nothing.
 *
 * <p>One search keeps states apart if their drawings differ, so it owes little to the key. If it finds a solution, a second
 * search goes by the key alone, as the engine would, through every state that costs no more. It uses no bound and makes
 * dominated moves too. So if it finds no solution as good, only the key can be to blame.
 */
final class GraphKeyCheck<S> {
    private final CheckedInstance<S> subject;

    GraphKeyCheck(CheckedInstance<S> subject) {
        this.subject = subject;
    }

    /** Throws a {@link Violation} if it can prove one within about so many states. Returns any solution that it met. */
    Optional<NamedPath> run(long budget) {
        long until = subject.counts.states + budget;
        PathStep<S> solution = new Pass(true, Long.MAX_VALUE).search(subject.counts.states + budget / 2);
        if (solution == null) {
            return Optional.empty();
        }
        Pass keyed = new Pass(false, solution.value());
        if (keyed.search(until) == null && keyed.open.isEmpty()) {
            // Of the solution's states, the last that a kept state covers is where it was lost.
            for (PathStep<S> lost : Lists.reverse(subject.follow(solution.path()))) {
                Optional<Label> kept = keyed.coverOf(lost);
                if (kept.isPresent() || lost.path().length == 0) {
                    throw kept.orElse(lost.label())
                            .loses(
                                    new Solution(solution.value(), solution.path()),
                                    lost.label(),
                                    "a search that goes by the key finds no solution as good");
                }
            }
        }
        return Optional.of(solution.path());
    }

    /** A best-first search that keeps every state that no kept one covers. */
    private final class Pass {
        private final boolean byDrawing;
        private final long mostCost;
        private final ListMultimap<List<Object>, Label> kept = ArrayListMultimap.create(16, 1);
        private final Queue<PathStep<S>> open = new PriorityQueue<>(Comparator.<PathStep<S>>comparingLong(
                        node -> Math.max(node.value(), node.observation().bound()))
                .thenComparingInt(node -> node.path().length));

        Pass(boolean byDrawing, long mostCost) {
            this.byDrawing = byDrawing;
            this.mostCost = mostCost;
        }

        /** Returns the first solution that it comes to, or null if the states or the budget run out. */
        @Nullable
        PathStep<S> search(long until) {
            offer(subject.visitStart());
            while (!open.isEmpty() && subject.counts.states < until) {
                PathStep<S> node = open.remove();
                if (node.observation().solution()) {
                    return node;
                }
                node.moves().forEach(move -> offer(subject.visitChild(node, move)));
            }
            return null;
        }

        private void offer(PathStep<S> node) {
            if (node.value() <= mostCost && coverOf(node).isEmpty()) {
                if (!node.observation().key().isEmpty()) {
                    kept.put(identity(node), node.label());
                }
                open.add(node);
            }
        }

        Optional<Label> coverOf(PathStep<S> node) {
            return kept.get(identity(node)).stream()
                    .filter(other -> other.covers(node.label(), !byDrawing && !subject.limitsMoves, subject))
                    .findFirst();
        }

        private List<Object> identity(PathStep<S> node) {
            return List.of(node.observation().key().group(), byDrawing ? subject.draw(node.state(), node.path()) : "");
        }
    }
}
