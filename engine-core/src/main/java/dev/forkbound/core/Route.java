package dev.forkbound.core;

import static com.google.common.base.Preconditions.checkArgument;

import com.google.common.base.Suppliers;
import dev.forkbound.core.internal.space.ContentText;
import dev.forkbound.core.internal.tree.Walk;
import java.util.List;
import java.util.Objects;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * A path through a {@code StateSpace}. It has been replayed from its start. Two are equal if their totals, states and moves' names are.
 *
 * @param <S> a position in the puzzle
 */
public final class Route<S> {
    private final Walk<S> walk;
    private final Supplier<List<String>> names;

    Route(Walk<S> walk) {
        this.walk = walk;
        this.names = Suppliers.memoize(walk::names);
    }

    /** Returns the sum of its moves' amounts. Under {@code decimals} it throws an {@link IllegalStateException}. */
    public long total() {
        walk.scale().requireWhole("realTotal()");
        return walk.total();
    }

    /** Returns that sum as a real number. */
    public double realTotal() {
        return walk.scale().real(walk.total());
    }

    /** Returns the amount of each move. It throws as {@link #total} does. */
    public List<Long> amounts() {
        walk.scale().requireWhole("realAmounts()");
        return walk.amounts();
    }

    /** Returns those amounts as real numbers. */
    public List<Double> realAmounts() {
        return walk.amounts().stream().map(walk.scale()::real).toList();
    }

    /** Returns its start, and the state after each move. */
    public List<S> states() {
        return walk.states();
    }

    /** Returns the last state. */
    public S end() {
        return walk.end();
    }

    /** Returns the names of its moves. */
    public List<String> moves() {
        return names.get();
    }

    /**
     * Returns the label of each move. After {@code next.by(road, road.to(), road.length())}, the roads are {@code route.labels(Road.class)}.
     *
     * @throws IllegalArgumentException if a move has no label of that type
     */
    public <A> List<A> labels(Class<A> type) {
        for (Object label : walk.labels()) {
            checkArgument(
                    type.isInstance(label),
                    "the move '%s' has no label of %s. Give it one with next.by(label, state)",
                    label,
                    type);
        }
        return walk.labels().stream().map(type::cast).toList();
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Route<?> route
                && walk.total() == route.walk.total()
                && walk.scale().equals(route.walk.scale())
                && states().equals(route.states())
                && moves().equals(route.moves());
    }

    @Override
    public int hashCode() {
        return Objects.hash(walk.total(), states(), moves());
    }

    /** Returns a summary for people, in which arrays show their contents. Its form may change. */
    @Override
    public String toString() {
        return "Route[total=" + walk.scale().decimal(walk.total()).toPlainString() + ", states="
                + ContentText.of(states()) + ", moves=" + moves() + "]";
    }
}
