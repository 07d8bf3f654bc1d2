package dev.forkbound.core.internal.check;

import com.google.common.math.LongMath;
import dev.forkbound.api.Evaluator;
import dev.forkbound.api.Instance;
import dev.forkbound.api.Moves;
import dev.forkbound.api.SearchProblem;
import dev.forkbound.api.Sense;
import dev.forkbound.api.internal.Overrides;
import dev.forkbound.core.internal.tree.EndlessCount;
import dev.forkbound.core.internal.tree.Question;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The instance under test. Every call into the puzzle goes through here, and fails only with a {@link Violation}. */
final class CheckedInstance<S> {
    private enum Query {
        SOLUTION,
        VALUE,
        BOUND,
        KEY,
        MOVES
    }

    private static final int CUTOFFS_TRIED = 6;
    private static final List<Query> ENGINE_ORDER = List.of(Query.values());

    final SearchProblem<S> problem;
    final Evaluator<S> evaluator;
    final CheckCounts counts;
    private final boolean maximizing;
    private final boolean counting;
    final boolean cheapest;
    final boolean keyed;
    final boolean countsByKey;
    final boolean parallel;
    final boolean limitsMoves;
    final boolean hasEndGame;
    private final boolean guided;
    private final boolean seesCutoff;

    CheckedInstance(Instance<S> instance, CheckCounts counts) {
        this.counts = counts;
        problem = instance.problem();
        evaluator = instance.evaluator();
        maximizing = call("sense()", NamedPath.START, evaluator::sense) == Sense.MAXIMIZE;
        Question<S> question = new Question<>(instance, true);
        counting = question.isCount();
        countsByKey = question.isCountByKey();
        cheapest = question.isCheapest();
        guided = question.hasGuidance();
        seesCutoff = Overrides.has(evaluator, "boundAgainst");
        hasEndGame = question.hasEndGame();
        keyed = question.hasKey();
        parallel = question.isParallel();
        limitsMoves = call("limitsMoves()", NamedPath.START, problem::limitsMoves);
    }

    static <T> T call(String method, NamedPath path, Supplier<@Nullable T> code) {
        T result;
        try {
            result = code.get();
        } catch (RuntimeException | AssertionError | LinkageError | StackOverflowError e) {
            throw Violation.thrown(method, path, e);
        }
        if (result == null) {
            throw new Violation(Fault.EXCEPTION, path, method + " returned null");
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

    /** Whether a path is longer than the engine will follow. A count by key follows any that has no cycle. */
    boolean refuses(NamedPath longPath) {
        List<Integer> moves = longPath.steps().stream().map(step -> step.move).toList();
        return !countsByKey
                || !call(
                                "a replay",
                                longPath,
                                () -> new EndlessCount<>(new Question<>(Instance.counting(problem), true))
                                        .cycleIn(moves, () -> false))
                        .isEmpty();
    }

    S start() {
        return call("start()", NamedPath.START, problem::start);
    }

    /** Makes the state at the end of {@code step} from its parent. */
    S apply(S parent, NamedPath step, @Nullable S spare) {
        return call("apply()", step, () -> problem.apply(parent, step.move, spare));
    }

    String draw(S state, NamedPath path) {
        return call("render()", path, () -> problem.render(state));
    }

    /** Counts a state that has just been made, and observes it. */
    PathStep<S> visit(S state, NamedPath path) {
        counts.spend(1);
        return new PathStep<>(state, path, observe(state, path));
    }

    PathStep<S> visitStart() {
        return visit(start(), NamedPath.START);
    }

    /** Makes and visits a child. In a search for the cheapest solution, it throws if the move has lowered the cost. */
    PathStep<S> visitChild(PathStep<S> parent, Observation.Move move) {
        NamedPath path = parent.path().then(move);
        PathStep<S> child = visit(apply(parent.state(), path, null), path);
        if (cheapest && child.value() < parent.value()) {
            throw new Violation(
                    Fault.FALLING_COST,
                    path,
                    "Before the last move, value() is " + parent.value(),
                    "But after it, value() is " + child.value());
        }
        return child;
    }

    /** Visits the states of a path, from the start and for as long as its moves are legal. */
    List<PathStep<S>> follow(NamedPath path) {
        List<PathStep<S>> steps = new ArrayList<>(List.of(visitStart()));
        for (NamedPath step : path.steps()) {
            PathStep<S> last = steps.get(steps.size() - 1);
            Optional<Observation.Move> move = last.observation().move(step.move);
            if (move.isEmpty()) {
                break;
            }
            steps.add(visitChild(last, move.get()));
        }
        return steps;
    }

    Observation observe(S state, NamedPath path) {
        return observe(state, path, ENGINE_ORDER);
    }

    Observation observeInAnyOrder(S state, NamedPath path, Random random) {
        List<Query> order = new ArrayList<>(ENGINE_ORDER);
        Collections.shuffle(order, random);
        return observe(state, path, order);
    }

    private Observation observe(S state, NamedPath path, List<Query> order) {
        boolean solution = false;
        long value = 0;
        long bound = ideal();
        String boundedBy = "bound()";
        StateKey key = StateKey.NONE;
        List<Observation.Move> moves = List.of();
        for (Query query : order) {
            switch (query) {
                case SOLUTION -> solution = call("isSolution()", path, () -> problem.isSolution(state));
                case VALUE -> value = call("value()", path, () -> evaluator.value(state));
                case BOUND -> {
                    bound = call("bound()", path, () -> evaluator.bound(state));
                    for (long cutoff : seesCutoff ? cutoffsNear(bound, state, path) : new long[0]) {
                        String method = "boundAgainst(state, " + cutoff + ")";
                        long against = call(method, path, () -> evaluator.boundAgainst(state, cutoff));
                        boundedBy = better(bound, against) ? method : boundedBy;
                        bound = better(bound, against) ? against : bound;
                    }
                    if (guided) {
                        call("guidance()", path, () -> evaluator.guidance(state));
                    }
                }
                case KEY ->
                    key = counting && !countsByKey ? key : call("key()", path, () -> StateKey.of(problem, state));
                case MOVES -> moves = moves(state, path);
            }
        }
        return new Observation(solution, value, bound, boundedBy, key, moves);
    }

    /** Each result claims to be a true bound, so the tightest is the one to test. */
    private long[] cutoffsNear(long bound, S state, NamedPath path) {
        long value = call("value()", path, () -> evaluator.value(state));
        return new long[] {
            bound,
            LongMath.saturatedAdd(bound, -1),
            LongMath.saturatedAdd(bound, 1),
            LongMath.mean(bound, value),
            value,
            worst(),
            ideal()
        };
    }

    /** Lists the moves again, for cutoffs at which the puzzle is refused a bound, and gives those it leaves out that bound. */
    private void tryCutoffs(S state, NamedPath path, List<Observation.Move> all, List<Long> asked) {
        for (int i = 0; i < asked.size(); i += 1 + asked.size() / CUTOFFS_TRIED) {
            Listing listing = new Listing(asked.get(i));
            List<Observation.Move> fewer = listing.fill(state, path);
            List<Integer> codes = all.stream().map(Observation.Move::code).toList();
            List<Integer> kept = fewer.stream().map(Observation.Move::code).toList();
            if (!kept.equals(codes.subList(0, Math.min(kept.size(), codes.size())))) {
                throw new Violation(
                        Fault.UNSTABLE,
                        path,
                        "At first, moves() lists the codes " + codes,
                        "But if wants(" + asked.get(i) + ") is false it lists " + kept
                                + ", and it may only stop early");
            }
            for (int at = 0; at < all.size(); at++) {
                Observation.Move move = all.get(at);
                long bound = at < fewer.size() ? fewer.get(at).bound() : listing.bestRefused;
                if (better(move.bound(), bound)) {
                    all.set(at, new Observation.Move(move.code(), "", bound, move.dominated(), at >= fewer.size()));
                }
            }
        }
    }

    List<Observation.Move> moves(S state, NamedPath path) {
        Listing listing = new Listing(null);
        List<Observation.Move> moves = listing.fill(state, path);
        if (listing.repeated != null) {
            String name = name(state, path, listing.repeated);
            throw new Violation(Fault.REPEATED_MOVE, path, "moves() adds " + name + " more than once");
        }
        tryCutoffs(state, path, moves, counting ? List.of() : List.copyOf(listing.asked));
        Map<String, Integer> codes = new HashMap<>();
        moves.replaceAll(move -> {
            String name = name(state, path, move.code());
            Integer other = codes.put(name, move.code());
            if (other != null) {
                String clash = "moveName() calls both move " + other + " and move " + move.code() + " '" + name + "'";
                throw new Violation(Fault.MOVE_NAME, path, clash);
            }
            if (name.contains(",")) {
                throw new Violation(Fault.MOVE_NAME, path, "moveName() calls move " + move.code() + " '" + name + "'");
            }
            return new Observation.Move(move.code(), name, move.bound(), move.dominated(), move.unwanted());
        });
        return moves;
    }

    private String name(S state, NamedPath path, int move) {
        return call("moveName()", path, () -> problem.moveName(state, move));
    }

    /** Collects moves, still without their names. Counting takes no notice of bounds or dominance. */
    private final class Listing implements Moves {
        private final List<Observation.Move> moves = new ArrayList<>();
        private final Set<Integer> codes = new HashSet<>();
        private final Set<Long> asked = new LinkedHashSet<>();
        private final @Nullable Long cutoff;
        private long bestRefused = worst();
        private @Nullable Integer repeated;

        /** Wants only what is better than the cutoff, if there is one. */
        Listing(@Nullable Long cutoff) {
            this.cutoff = cutoff;
        }

        List<Observation.Move> fill(S state, NamedPath path) {
            return call("moves()", path, () -> {
                problem.moves(state, this);
                return moves;
            });
        }

        @Override
        public boolean wants(long bound) {
            asked.add(bound);
            boolean wanted = cutoff == null || better(bound, cutoff);
            bestRefused = !wanted && better(bound, bestRefused) ? bound : bestRefused;
            return wanted;
        }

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
                moves.add(new Observation.Move(move, "", bound, dominated, false));
            } else {
                repeated = move;
            }
        }
    }
}
