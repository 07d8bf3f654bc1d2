package dev.forkbound.core.internal.check;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.ArrayListMultimap;
import com.google.common.collect.ListMultimap;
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
    private record Node<S>(@Nullable Node<S> parent, NamedPath path, S state, Observation observation) {
        boolean covers(Node<S> other, boolean atAnyDepth) {
            return (atAnyDepth || path.length <= other.path.length)
                    && observation.value() <= other.observation.value()
                    && observation.key().isNoWorseThan(other.observation.key());
        }
    }

    private final CheckedInstance<S> subject;

    GraphKeyCheck(CheckedInstance<S> subject) {
        this.subject = subject;
    }

    /** Throws a {@link Violation} if it can prove one within about so many states. Returns any solution that it met. */
    Optional<NamedPath> run(long budget) {
        long until = subject.counts.states + budget;
        Node<S> solution = new Pass(true, Long.MAX_VALUE).search(subject.counts.states + budget / 2);
        if (solution == null) {
            return Optional.empty();
        }
        Pass keyed = new Pass(false, solution.observation.value());
        if (keyed.search(until) == null && keyed.open.isEmpty()) {
            throw blame(solution, keyed);
        }
        return Optional.of(solution.path);
    }

    /** Of the solution's states, the last that a kept state covers is where it was lost. The start covers itself. */
    private Violation blame(Node<S> solution, Pass keyed) {
        for (Node<S> lost = solution; ; lost = requireNonNull(lost.parent)) {
            Node<S> kept = lost.parent == null && lost.observation.key().isEmpty() ? lost : keyed.coverOf(lost);
            if (kept != null) {
                return new Violation(
                                Fault.KEY,
                                lost.path,
                                "This state, of value " + lost.observation.value()
                                        + lost.observation.key().describeResources() + ", leads to a solution of value "
                                        + solution.observation.value() + ", by the full path " + solution.path,
                                "The state at " + kept.path + ", of value " + kept.observation.value()
                                        + kept.observation.key().describeResources()
                                        + ", has the same key and would cut it"
                                        + CheckedInstance.claim(kept.path, lost.path),
                                "But a search that goes by the key finds no solution as good")
                        .witnessedBy(kept.path, solution.path);
            }
        }
    }

    /** A best-first search that keeps every state that no kept one covers. */
    private final class Pass {
        private final boolean byDrawing;
        private final long mostCost;
        private final ListMultimap<List<Object>, Node<S>> kept = ArrayListMultimap.create(16, 1);
        private final Queue<Node<S>> open;

        Pass(boolean byDrawing, long mostCost) {
            this.byDrawing = byDrawing;
            this.mostCost = mostCost;
            this.open = new PriorityQueue<>(Comparator.<Node<S>>comparingLong(
                            node -> Math.max(node.observation.value(), node.observation.bound()))
                    .thenComparingInt(node -> node.path.length));
        }

        /** Returns the first solution that it comes to, or null if the states or the budget run out. */
        @Nullable
        Node<S> search(long until) {
            offer(null, NamedPath.START, subject.start());
            while (!open.isEmpty() && subject.counts.states < until) {
                Node<S> node = open.remove();
                if (node.observation.solution()) {
                    return node;
                }
                for (Observation.Move move : node.observation.moves()) {
                    NamedPath step = node.path.then(move);
                    offer(node, step, subject.apply(node.state, step, null));
                }
            }
            return null;
        }

        private void offer(@Nullable Node<S> parent, NamedPath path, S state) {
            Node<S> node =
                    new Node<>(parent, path, state, subject.visit(state, path).observation());
            if (parent != null) {
                subject.requireNoFall(parent.observation, node.observation, path);
            }
            if (node.observation.value() <= mostCost && coverOf(node) == null) {
                kept.put(identity(node), node);
                open.add(node);
            }
        }

        @Nullable
        Node<S> coverOf(Node<S> node) {
            return node.observation.key().isEmpty()
                    ? null
                    : kept.get(identity(node)).stream()
                            .filter(other -> other.covers(node, !byDrawing && !subject.limitsMoves))
                            .findFirst()
                            .orElse(null);
        }

        private List<Object> identity(Node<S> node) {
            return List.of(node.observation.key().group(), byDrawing ? subject.draw(node.state, node.path) : "");
        }
    }
}
