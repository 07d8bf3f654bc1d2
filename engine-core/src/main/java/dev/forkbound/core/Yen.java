package dev.forkbound.core;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.AbstractIterator;
import com.google.common.collect.ImmutableList;
import com.google.common.collect.Iterables;
import com.google.common.collect.Lists;
import com.google.common.math.LongMath;
import com.google.common.primitives.Ints;
import dev.forkbound.api.StateSpace;
import dev.forkbound.core.internal.graph.MovesInto;
import dev.forkbound.core.internal.graph.MovesInto.Move;
import dev.forkbound.core.internal.graph.StateTable;
import dev.forkbound.core.internal.space.Space;
import dev.forkbound.core.internal.tree.Failures;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.PriorityQueue;
import java.util.Queue;
import java.util.Set;
import java.util.function.LongFunction;
import java.util.function.LongSupplier;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * Lists the routes that repeat no state, cheapest first, by Yen's algorithm (1971) with Lawler's partition of the routes that are left.
 *
 * <p>A space may have no end, so only the part that routes up to some cost can pass through is explored. When those routes are used up, a
 * larger part is. The algorithm runs backwards, since exploring has given the exact cost from the start to every state. With that as their
 * estimate its searches go straight, and few of them have to be made at all.
 *
 * @param <S> a position in the puzzle
 */
final class Yen<S> extends AbstractIterator<Route<S>> {
    /**
     * The routes that end with the first {@code kept} moves of a path, and do not come to those by a banned move.
     *
     * @param path the moves of a route, the last first
     * @param bound the least that they cost
     * @param isSolved whether the path is the cheapest of them
     */
    private record Share(List<Move> path, int kept, List<Move> banned, long bound, boolean isSolved) {
        int spur() {
            return kept == 0 ? MovesInto.LAST : path.get(kept - 1).from();
        }
    }

    private final Space<S> space;
    private final LongSupplier leastCost;
    private final LongFunction<StateTable<S>> explorer;
    private final Queue<Share> shares =
            new PriorityQueue<>(Comparator.comparingLong(Share::bound).thenComparing(share -> !share.isSolved));

    private @Nullable MovesInto<S> moves;
    private long cheapest;

    /** All routes up to the first of these costs have been listed, and the explored part holds all up to the second. */
    private long listed = -1;

    private long covered = -1;

    /**
     * Searches nothing yet.
     *
     * @param leastCost finds the cost of the cheapest route, or {@link Space#NEVER}
     * @param explorer explores the part of the space that is within a cost
     */
    Yen(Space<S> space, LongSupplier leastCost, LongFunction<StateTable<S>> explorer) {
        this.space = space;
        this.leastCost = leastCost;
        this.explorer = explorer;
    }

    @Override
    protected @Nullable Route<S> computeNext() {
        while (true) {
            if (shares.isEmpty() || shares.element().bound > covered) {
                if (!exploreMore()) {
                    return endOfData();
                }
            } else if (!shares.element().isSolved) {
                solve(shares.remove(), requireNonNull(moves));
            } else {
                Share share = shares.remove();
                split(share, requireNonNull(moves));
                if (share.bound > listed) {
                    return new Route<>(
                            Failures.guarded(() -> requireNonNull(moves).play(Lists.reverse(share.path))));
                }
            }
        }
    }

    /** The margin over the cheapest route at least doubles, so little work is repeated. */
    private boolean exploreMore() {
        cheapest = moves == null ? leastCost.getAsLong() : cheapest;
        if (cheapest == Space.NEVER || covered == space.maxCost) {
            return false;
        }
        long next = moves == null ? cheapest : moves.nextCost();
        listed = covered;
        covered = Math.min(space.maxCost, Math.max(next, LongMath.saturatedAdd(covered, covered - cheapest)));
        moves = null;
        StateTable<S> table = explorer.apply(covered);
        moves = Failures.guarded(() -> new MovesInto<>(table, space));
        shares.clear();
        shares.add(new Share(List.of(), 0, List.of(), cheapest, false));
        return true;
    }

    /** The costs from the start are exact only on routes that the explored part is sure to hold, so no other is sought. */
    private void solve(Share share, MovesInto<S> graph) {
        List<Move> end = share.path.subList(0, share.kept);
        long endCost = end.stream().mapToLong(Move::cost).sum();
        Set<Integer> used = end.stream().map(Move::from).collect(Collectors.toSet());
        StateSpace<Integer> back = StateSpace.from(share.spur())
                .goalState(MovesInto.FIRST)
                .estimate(graph::costTo)
                .maxCost(covered - endCost)
                .moves((node, previous) -> {
                    for (Move move : graph.into(node)) {
                        if (!used.contains(move.from()) && !share.banned.contains(move)) {
                            previous.by(move, move.from(), move.cost());
                        }
                    }
                });
        // The moves from the first node and to the last are none of the user's.
        long room = space.definition.maxMoves + 2L - share.kept;
        Optional<Route<Integer>> start;
        try {
            start = Solve.cheapest(space.limitsMoves() ? back.maxMoves(Ints.saturatedCast(room)) : back);
        } catch (PuzzleException e) {
            throw e.getCause() != null
                    ? e
                    : Failures.of(
                            "the estimate of some state on a route is too high, so routes may have been missed",
                            List.of(),
                            null);
        }
        if (start.isPresent()) {
            List<Move> path =
                    ImmutableList.copyOf(Iterables.concat(end, start.get().labels(Move.class)));
            shares.add(new Share(
                    path, share.kept, share.banned, endCost + start.get().total(), true));
        }
    }

    /** Divides the other routes of a share by the move at which they first leave its path. */
    private void split(Share share, MovesInto<S> graph) {
        Set<Integer> used = new HashSet<>();
        long cost = 0;
        for (int kept = 0; kept < share.path.size(); kept++) {
            Move left = share.path.get(kept);
            List<Move> banned = kept == share.kept
                    ? ImmutableList.copyOf(Iterables.concat(share.banned, List.of(left)))
                    : List.of(left);
            long least = Space.NEVER;
            for (Move move : kept < share.kept ? List.<Move>of() : graph.into(left.to())) {
                if (!used.contains(move.from()) && !banned.contains(move)) {
                    least = Math.min(least, LongMath.saturatedAdd(graph.costTo(move.from()), move.cost()));
                }
            }
            if (least != Space.NEVER) {
                shares.add(new Share(
                        share.path, kept, banned, Math.max(share.bound, LongMath.saturatedAdd(cost, least)), false));
            }
            used.add(left.from());
            cost += left.cost();
        }
    }
}
