package dev.forkbound.core;

import dev.forkbound.api.Instance;
import dev.forkbound.api.Moves;
import dev.forkbound.api.Sense;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;

/** Visits every node of a finite tree by plain recursion, using no bound, key or spare. */
final class BruteForce<S> {
    OptionalLong best = OptionalLong.empty();
    /** Among the paths that make no dominated move. */
    List<Integer> firstBestPath = List.of();

    List<Integer> firstBestPathOfAll = List.of();
    private boolean hasUndominatedPath;
    long nodes;
    long leaves;
    long solutions;

    private final Instance<S> instance;

    BruteForce(Instance<S> instance) {
        this.instance = instance;
        visit(instance.problem().start(), new ArrayList<>(), false);
    }

    private void visit(S state, List<Integer> path, boolean dominated) {
        nodes++;
        if (instance.problem().isSolution(state)) {
            solutions++;
            long value = instance.evaluator().value(state);
            boolean maximizing = instance.evaluator().sense() == Sense.MAXIMIZE;
            if (best.isEmpty() || (maximizing ? value > best.getAsLong() : value < best.getAsLong())) {
                best = OptionalLong.of(value);
                firstBestPathOfAll = List.copyOf(path);
                hasUndominatedPath = false;
            }
            if (value == best.getAsLong() && !dominated && !hasUndominatedPath) {
                firstBestPath = List.copyOf(path);
                hasUndominatedPath = true;
            }
        }
        Map<Integer, Boolean> moves = movesOf(instance, state);
        leaves += moves.isEmpty() ? 1 : 0;
        for (int move : moves.keySet()) {
            path.add(move);
            visit(instance.problem().apply(state, move, null), path, dominated || moves.get(move));
            path.remove(path.size() - 1);
        }
    }

    /** Returns the value that a path earns, or nothing unless it is legal and ends at a solution. */
    static <S> OptionalLong replay(Instance<S> instance, List<Integer> path) {
        S state = instance.problem().start();
        for (int move : path) {
            if (!movesOf(instance, state).containsKey(move)) {
                return OptionalLong.empty();
            }
            state = instance.problem().apply(state, move, null);
        }
        return instance.problem().isSolution(state)
                ? OptionalLong.of(instance.evaluator().value(state))
                : OptionalLong.empty();
    }

    /** Returns each move in order, with whether it is dominated. */
    private static <S> Map<Integer, Boolean> movesOf(Instance<S> instance, S state) {
        Map<Integer, Boolean> moves = new LinkedHashMap<>();
        instance.problem().moves(state, new Moves() {
            @Override
            public void add(int move) {
                moves.put(move, false);
            }

            @Override
            public void add(int move, long bound) {
                moves.put(move, false);
            }

            @Override
            public void addDominated(int move) {
                moves.put(move, true);
            }
        });
        return moves;
    }
}
