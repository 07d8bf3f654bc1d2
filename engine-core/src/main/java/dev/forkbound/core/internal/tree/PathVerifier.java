package dev.forkbound.core.internal.tree;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.Iterables;
import com.google.common.math.LongMath;
import dev.forkbound.api.internal.Replay;
import dev.forkbound.core.PuzzleException;
import dev.forkbound.core.internal.space.Space;
import dev.forkbound.core.internal.spi.work.MovePath;
import dev.forkbound.core.internal.spi.work.Scale;
import dev.forkbound.core.internal.spi.work.Solution;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Holds a search to its start's bound and its best path, on the calling thread.
 *
 * @param <S> a position in the puzzle
 */
public record PathVerifier<S>(Question<S> question) {
    /** A bound's error looks like rounding if it is at most a unit for each move, and under one of so many parts of the total. */
    private static final int TINY_PARTS = 100;

    /** The names of a solution's moves and, in a state space, its route. */
    public record Played(List<String> names, @Nullable Walk<?> route) {
        public static final Played NOTHING = new Played(List.of(), null);
    }

    /** Plays a solution, and throws as {@link #verify} does. A space has a quicker way, and the other then describes any fault. */
    public Played play(Solution solution) {
        Space<?> space = question.space();
        if (space == null) {
            return new Played(verify(solution), null);
        }
        Walk<?> route;
        try {
            route = RoutePlayer.solution(space, solution.path(), solution.score() ^ question.flip());
        } catch (Throwable e) {
            throw Failures.thrown(e, question.problem(), solution.path());
        }
        if (route == null) {
            verify(solution);
            throw Failures.unrepeatable();
        }
        List<String> start = space.definition.choosesStart
                ? List.of(Space.labelOf(null, solution.path().prefix(1).move()).toString())
                : List.of();
        return new Played(
                start.isEmpty() ? route.names() : ImmutableList.copyOf(Iterables.concat(start, route.names())), route);
    }

    /** Returns the score that no solution beats. */
    public long startBound() {
        try {
            return question.bound(question.problem().start());
        } catch (Throwable e) {
            throw Failures.thrown(e, List.of());
        }
    }

    /**
     * Replays a solution, and returns the names of its moves.
     *
     * @throws PuzzleException unless it is legal, ends at a solution of its score, and beats no bound on its way
     */
    public List<String> verify(Solution solution) {
        int played = 0;
        try {
            Replay<S> replay = new Replay<>(question.problem());
            requireBoundAllows(solution, replay);
            for (MovePath step : solution.path().stepsAfter(0)) {
                played++;
                replay.play(step.move());
                requireBoundAllows(solution, replay);
            }
            if (!question.problem().isSolution(replay.state())) {
                throw broken("the best path does not end at a solution when it is replayed", replay);
            }
            long score = question.score(replay.state());
            if (score != solution.score()) {
                throw broken(
                        "the best path was worth " + (solution.score() ^ question.flip()) + " in the search but "
                                + (score ^ question.flip()) + " in a replay",
                        replay);
            }
            return List.copyOf(replay.path());
        } catch (Throwable e) {
            throw Failures.thrown(e, question.problem(), solution.path().prefix(played));
        }
    }

    private void requireBoundAllows(Solution solution, Replay<S> replay) {
        long bound = question.bound(replay.state());
        if (bound < solution.score()) {
            Scale scale = question.scale();
            long excess = LongMath.saturatedSubtract(solution.score(), bound);
            boolean isTiny = excess <= solution.path().length() && excess < Math.abs(solution.score() / TINY_PARTS);
            String wayOut = scale.isReal()
                    ? "use fewer decimals"
                    : "round costs up and estimates down, as StateSpace.decimals does";
            throw broken(
                    "a state has the bound "
                            + scale.decimal(bound ^ question.flip()).toPlainString() + " but leads to a solution worth "
                            + scale.decimal(solution.score() ^ question.flip()).toPlainString()
                            + ", so no answer can be trusted. It is off by "
                            + scale.decimal(excess).toPlainString()
                            + (isTiny ? ", which looks like rounding: " + wayOut : ""),
                    replay);
        }
    }

    private static PuzzleException broken(String problem, Replay<?> replay) {
        return Failures.of(problem + "; run Check on the puzzle", replay.path(), null);
    }
}
