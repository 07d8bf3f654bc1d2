package dev.forkbound.core.internal.tree;

import static com.google.common.base.Preconditions.checkArgument;

import dev.forkbound.api.SearchProblem;
import dev.forkbound.api.internal.Replay;
import dev.forkbound.core.PuzzleException;
import dev.forkbound.core.internal.spi.work.MovePath;
import dev.forkbound.core.internal.spi.work.Solution;
import java.util.Arrays;
import java.util.List;

/**
 * Replays the solutions that a user knows or a puzzle's own solver reports, so that a false one never cuts anything.
 *
 * @param <S> a position in the puzzle
 */
public record SolutionPlayer<S>(Question<S> question) {
    /**
     * Plays the moves with some names from the start, as {@link #play} does.
     *
     * @throws IllegalArgumentException if a move is not legal, or they do not end at a solution
     */
    public Solution playNamed(List<String> names) {
        Replay<S> replay = new Replay<>(question.problem());
        int[] moves = new int[names.size()];
        int played = 0;
        for (String name : names) {
            moves[played] = replay.moveCalled(name);
            replay.play(moves[played++]);
        }
        checkArgument(question.problem().isSolution(replay.state()), "the moves do not end at a solution");
        return play(
                MovePath.START, question.problem().start(), question.score(replay.state()) ^ question.flip(), moves);
    }

    /**
     * Plays some moves from the state at the end of a path. Of the solutions on their way it returns the first best, as a search would.
     *
     * @throws PuzzleException unless they are legal, and end at a solution of the given value
     */
    public Solution play(MovePath trunk, S first, long value, int[] moves) {
        SearchProblem<S> problem = question.problem();
        MoveList needed = MoveList.of(question.flip(), true);
        MoveList legal = MoveList.of(question.flip(), false);
        Solution best = null;
        MovePath path = trunk;
        S state = first;
        for (int move : moves) {
            if (problem.isSolution(state)) {
                best = Solution.better(best, new Solution(question.score(state), path));
            }
            int count = legal.list(problem, state);
            if (legal.find(move) == legal.end()) {
                throw misreported(trunk, value, moves, "move " + move + " is not legal when its turn comes");
            }
            needed.list(problem, state);
            int at = needed.find(move);
            // A dominated move has no rank, and comes after all that have.
            path = path.then(move, at == needed.end() ? count : needed.rank(at));
            state = problem.apply(state, move, null);
        }
        long score = question.score(state);
        if (!problem.isSolution(state)) {
            throw misreported(trunk, value, moves, "they do not end at a solution");
        } else if (score != (value ^ question.flip())) {
            throw misreported(trunk, value, moves, "their value is " + (score ^ question.flip()));
        }
        return best != null && best.score() >= score ? best : new Solution(score, path);
    }

    private PuzzleException misreported(MovePath trunk, long value, int[] moves, String fault) {
        return Failures.of(
                "finish() reports the value " + value + " for the moves " + Arrays.toString(moves) + ", but " + fault,
                Failures.namesOf(question.problem(), trunk),
                null);
    }
}
