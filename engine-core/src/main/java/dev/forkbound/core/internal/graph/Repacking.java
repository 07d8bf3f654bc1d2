package dev.forkbound.core.internal.graph;

import static dev.forkbound.core.internal.graph.Layout.UNKEYED;
import static java.util.Objects.requireNonNull;

import dev.forkbound.core.internal.space.Packing;
import dev.forkbound.core.internal.space.Space;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntUnaryOperator;
import org.jspecify.annotations.Nullable;

/** Chooses how a large graph holds the states of a space: packed where that is safe, and otherwise as objects. */
final class Repacking {
    /** About so many of the graph's states show what a layout has to hold. */
    private static final int SAMPLE = 256;

    private static final int PARENTS_LISTED = 4;

    /** Each layout that fails costs a pass over the graph, so after this many the states stay objects. */
    private static final int MOST_LAYOUTS = 4;

    private final List<Object> sample = new ArrayList<>();
    private int layouts;

    /**
     * Lays the graph out for its states and for some more, and returns what gives each node's new number.
     *
     * @param misfits the states that its layout could not hold
     */
    <S> IntUnaryOperator relay(SpaceExpander<S> lane, List<Object> misfits) {
        Graph graph = lane.graph;
        if (layouts == 0) {
            drawSample(lane);
        }
        sample.addAll(misfits.subList(0, Math.min(misfits.size(), SAMPLE)));
        while (true) {
            Packing packing = layouts < MOST_LAYOUTS ? Packing.of(lane.space, sample, layouts == 0) : null;
            // A result gathers the depths of a state by its words.
            boolean gathers = lane.search.keepsStates() && graph.layout.depth == Layout.Depth.KEY;
            packing = packing != null && packing.byEquals && gathers ? null : packing;
            layouts = packing == null ? MOST_LAYOUTS : layouts + 1;
            Layout next = graph.layout.with(packing);
            int known = sample.size();
            IntUnaryOperator renumbering = graph.relay(
                    next,
                    packing == null && graph.layout.packing == null
                            ? null
                            : (node, label) -> rekey(lane, next, node, label, known + SAMPLE));
            if (renumbering != null) {
                return renumbering;
            }
        }
    }

    private <S> @Nullable Object rekey(SpaceExpander<S> lane, Layout next, int node, long[] label, int mostSampled) {
        Graph graph = lane.graph;
        Object state = lane.stateOf(graph.shardOf(node), graph.indexOf(node));
        if ((graph.header(node) & UNKEYED) != 0) {
            return state;
        }
        int fit = next.writeKey(lane.space, lane.cast(state), label, 0, lane.fingerprint);
        if (lane.isKept(fit, graph.header(node))) {
            return state;
        } else if (sample.size() < mostSampled) {
            sample.add(state);
        }
        return null;
    }

    /** A few parents list their moves twice more, which shows whether the space makes new copies of its states. */
    private <S> void drawSample(SpaceExpander<S> lane) {
        Graph graph = lane.graph;
        Shard only = graph.shards[0];
        List<Object> held = new ArrayList<>();
        int listed = 0;
        for (int node = only.size - 1; node >= 0; node -= 1 + only.size / SAMPLE) {
            Object state = only.state(node);
            if (state == null || (only.header(node) & UNKEYED) != 0) {
                continue;
            }
            held.add(state);
            int parent = graph.parent(node);
            if (lane.movesTo(only.header(node)) > 0 && Packing.needsCopies(state) && listed++ < PARENTS_LISTED) {
                Object before = only.state(parent);
                before = before != null
                        ? before
                        : requireNonNull(lane.replayer()
                                .reach(parent, Layout.depthOf(only.header(node)) - 1)
                                .state());
                addSuccessors(lane.space, lane.cast(before));
                addSuccessors(lane.space, lane.cast(before));
            }
        }
        sample.addAll(held);
    }

    private <S> void addSuccessors(Space<S> space, S parent) {
        Successors<S> moves = new Successors<>(space).list(space.keyed(parent), 0);
        for (int left = SAMPLE / PARENTS_LISTED; left > 0 && moves.next(); left--) {
            sample.add(moves.state());
        }
    }
}
