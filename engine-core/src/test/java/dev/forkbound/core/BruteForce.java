package dev.forkbound.core;

import dev.forkbound.api.Instance;
import dev.forkbound.api.Moves;
import dev.forkbound.api.Sense;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalLong;

/** Visits every node of a finite tree by plain recursion, using no bound, key or spare. */
final class BruteForce<S> {
    OptionalLong best = OptionalLong.empty();
    List<Integer> firstBestPath = List.of();
    long nodes;
    long leaves;
    long solutions;

    private final Instance<S> instance;

    BruteForce(Instance<S> instance) {
        this.instance = instance;
        visit(instance.problem().start(), new ArrayList<>());
    }

    private void visit(S state, List<Integer> path) {
        nodes++;
        if (instance.problem().isSolution(state)) {
            solutions++;
            long value = instance.evaluator().value(state);
            boolean maximizing = instance.evaluator().sense() == Sense.MAXIMIZE;
            if (best.isEmpty() || (maximizing ? value > best.getAsLong() : value < best.getAsLong())) {
                best = OptionalLong.of(value);
                firstBestPath = List.copyOf(path);
            }
        }
        List<Integer> moves = movesOf(instance, state);
        leaves += moves.isEmpty() ? 1 : 0;
        for (int move : moves) {
            path.add(move);
            visit(instance.problem().apply(state, move, null), path);
            path.remove(path.size() - 1);
        }
    }

    /** Returns the value that a path earns, or nothing unless it is legal and ends at a solution. */
    static <S> OptionalLong replay(Instance<S> instance, List<Integer> path) {
        S state = instance.problem().start();
        for (int move : path) {
            if (!movesOf(instance, state).contains(move)) {
                return OptionalLong.empty();
            }
            state = instance.problem().apply(state, move, null);
        }
        return instance.problem().isSolution(state)
                ? OptionalLong.of(instance.evaluator().value(state))
                : OptionalLong.empty();
    }

    private static <S> List<Integer> movesOf(Instance<S> instance, S state) {
        List<Integer> moves = new ArrayList<>();
        instance.problem().moves(state, new Moves() {
            @Override
            public void add(int move) {
                moves.add(move);
            }

            @Override
            public void add(int move, long bound) {
                moves.add(move);
            }

            @Override
            public void addDominated(int move) {
                moves.add(move);
            }
        });
        return moves;
    }
}
