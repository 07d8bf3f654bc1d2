package dev.forkbound.core.internal.check;

import com.google.common.primitives.ImmutableLongArray;
import dev.forkbound.api.Evaluator;
import dev.forkbound.api.Instance;
import dev.forkbound.api.Moves;
import dev.forkbound.api.SearchProblem;
import dev.forkbound.api.Sense;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The instance under test. Every call into the puzzle goes through here, and fails only with a {@link Finding}. */
final class Subject<S> {
    private enum Question {
        SOLUTION,
        VALUE,
        BOUND,
        KEY,
        MOVES
    }

    private static final List<Question> ENGINE_ORDER = List.of(Question.values());

    private final SearchProblem<S> problem;
    private final Evaluator<S> evaluator;
    private final boolean maximizing;
    private final boolean counting;
    final boolean deepening;

    Subject(Instance<S> instance) {
        problem = instance.problem();
        evaluator = instance.evaluator();
        maximizing = call("sense()", Route.START, evaluator::sense) == Sense.MAXIMIZE;
        counting = instance.kind() == Instance.Kind.COUNTING;
        deepening = instance.kind() == Instance.Kind.DEEPENING;
    }

    static <T> T call(String method, Route route, Supplier<@Nullable T> code) {
        T result;
        try {
            result = code.get();
        } catch (RuntimeException | AssertionError | LinkageError | StackOverflowError e) {
            throw Finding.thrown(method, route, e);
        }
        if (result == null) {
            throw new Finding(Fault.EXCEPTION, route, method + " returned null");
        }
        return result;
    }

    boolean better(long value, long other) {
        return maximizing ? value > other : value < other;
    }

    /** Returns the value that nothing beats. */
    long ideal() {
        return maximizing ? Long.MAX_VALUE : Long.MIN_VALUE;
    }

    /** Returns the value that beats nothing. */
    long worst() {
        return maximizing ? Long.MIN_VALUE : Long.MAX_VALUE;
    }

    S start() {
        return call("start()", Route.START, problem::start);
    }

    /** Makes the state at the end of {@code step} from its parent. */
    S apply(S parent, Route step, @Nullable S spare) {
        return call("apply()", step, () -> problem.apply(parent, step.move, spare));
    }

    String draw(S state, Route route) {
        return call("render()", route, () -> problem.render(state));
    }

    Look look(S state, Route route) {
        return look(state, route, ENGINE_ORDER);
    }

    Look lookInAnyOrder(S state, Route route, Random random) {
        List<Question> order = new ArrayList<>(ENGINE_ORDER);
        Collections.shuffle(order, random);
        return look(state, route, order);
    }

    private Look look(S state, Route route, List<Question> order) {
        boolean solution = false;
        long value = 0;
        long bound = ideal();
        ImmutableLongArray key = ImmutableLongArray.of();
        List<Look.Move> moves = List.of();
        for (Question question : order) {
            switch (question) {
                case SOLUTION -> solution = call("isSolution()", route, () -> problem.isSolution(state));
                case VALUE -> value = call("value()", route, () -> evaluator.value(state));
                case BOUND -> bound = call("bound()", route, () -> evaluator.bound(state));
                case KEY -> key = counting ? key : call("key()", route, () -> key(state));
                case MOVES -> moves = moves(state, route);
            }
        }
        return new Look(solution, value, bound, key, moves);
    }

    private ImmutableLongArray key(S state) {
        ImmutableLongArray.Builder words = ImmutableLongArray.builder(2);
        problem.key(state, words::add);
        return words.build();
    }

    List<Look.Move> moves(S state, Route route) {
        Listing listing = new Listing();
        List<Look.Move> moves = call("moves()", route, () -> {
            problem.moves(state, listing);
            return listing.moves;
        });
        if (listing.repeated != null) {
            String name = name(state, route, listing.repeated);
            throw new Finding(Fault.REPEATED_MOVE, route, "moves() adds " + name + " more than once");
        }
        Map<String, Integer> codes = new HashMap<>();
        moves.replaceAll(move -> {
            String name = name(state, route, move.code());
            Integer other = codes.put(name, move.code());
            if (other != null) {
                String clash = "moveName() calls both move " + other + " and move " + move.code() + " '" + name + "'";
                throw new Finding(Fault.MOVE_NAME, route, clash);
            }
            if (name.contains(",")) {
                throw new Finding(Fault.MOVE_NAME, route, "moveName() calls move " + move.code() + " '" + name + "'");
            }
            return new Look.Move(move.code(), name, move.bound(), move.dominated());
        });
        return moves;
    }

    private String name(S state, Route route, int move) {
        return call("moveName()", route, () -> problem.moveName(state, move));
    }

    /** Collects moves, still without their names. Counting takes no notice of bounds or dominance. */
    private final class Listing implements Moves {
        private final List<Look.Move> moves = new ArrayList<>();
        private final Set<Integer> codes = new HashSet<>();
        private @Nullable Integer repeated;

        @Override
        public void add(int move) {
            list(move, ideal(), false);
        }

        @Override
        public void add(int move, long bound) {
            list(move, counting ? ideal() : bound, false);
        }

        @Override
        public void addDominated(int move) {
            list(move, ideal(), !counting);
        }

        private void list(int move, long bound, boolean dominated) {
            if (codes.add(move)) {
                moves.add(new Look.Move(move, "", bound, dominated));
            } else {
                repeated = move;
            }
        }
    }
}
