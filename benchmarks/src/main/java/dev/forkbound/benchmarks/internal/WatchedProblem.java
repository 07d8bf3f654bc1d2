package dev.forkbound.benchmarks.internal;

import dev.forkbound.api.Key;
import dev.forkbound.api.Moves;
import dev.forkbound.api.SearchProblem;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** A puzzle's own rules, with a listener that sees each state that a move makes. */
record WatchedProblem<S>(SearchProblem<S> rules, Consumer<S> listener) implements SearchProblem<S> {
    @Override
    public S start() {
        return rules.start();
    }

    @Override
    public void moves(S state, Moves out) {
        rules.moves(state, out);
    }

    @Override
    public S apply(S state, int move, @Nullable S spare) {
        S next = rules.apply(state, move, spare);
        listener.accept(next);
        return next;
    }

    @Override
    public boolean isSolution(S state) {
        return rules.isSolution(state);
    }

    @Override
    public void key(S state, Key out) {
        rules.key(state, out);
    }

    @Override
    public boolean limitsMoves() {
        return rules.limitsMoves();
    }
}
