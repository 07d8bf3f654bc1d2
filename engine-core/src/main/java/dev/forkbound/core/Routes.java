package dev.forkbound.core;

import com.google.common.base.Suppliers;
import dev.forkbound.core.internal.graph.CheapestPaths;
import dev.forkbound.core.internal.tree.Failures;
import java.math.BigInteger;
import java.util.Collection;
import java.util.Spliterator;
import java.util.Spliterators;
import java.util.function.Supplier;
import java.util.stream.Stream;
import java.util.stream.StreamSupport;

/**
 * All the cheapest routes to a goal, which may be far too many to list. Two moves to one state make two routes, and a route may pass
 * through a goal.
 *
 * @param <S> a position in the puzzle
 */
public final class Routes<S> {
    private final CheapestPaths<S> paths;
    private final Collection<S> states;
    private final Supplier<BigInteger> count;

    Routes(CheapestPaths<S> paths) {
        this.paths = paths;
        this.states = paths.states();
        this.count = Suppliers.memoize(() -> Failures.withinHeap(paths::count));
    }

    /** Returns the cost of each. Under {@code decimals} it throws an {@link IllegalStateException}. */
    public long total() {
        paths.scale().requireWhole("realTotal()");
        return paths.total();
    }

    /** Returns that cost as a real number. */
    public double realTotal() {
        return paths.scale().real(paths.total());
    }

    /**
     * Returns their number, without listing them.
     *
     * @throws PuzzleException if they can go round a cycle that costs nothing
     */
    public BigInteger count() {
        return count.get();
    }

    /** Returns the states that lie on any of them, each once. It compares states as the space does. */
    public Collection<S> states() {
        return states;
    }

    /**
     * Lists them lazily, in move order. That calls the space's moves again.
     *
     * @throws PuzzleException as {@link #count} does
     */
    public Stream<Route<S>> stream() {
        count();
        return StreamSupport.stream(Spliterators.spliteratorUnknownSize(paths.iterator(), Spliterator.ORDERED), false)
                .map(Route::new);
    }
}
