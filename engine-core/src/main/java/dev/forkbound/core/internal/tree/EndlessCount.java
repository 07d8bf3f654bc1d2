package dev.forkbound.core.internal.tree;

import dev.forkbound.api.SearchProblem;
import dev.forkbound.api.internal.Replay;
import dev.forkbound.core.PuzzleException;
import dev.forkbound.core.internal.space.KeyBuffer;
import dev.forkbound.core.internal.spi.work.MovePath;
import java.util.List;
import java.util.function.BooleanSupplier;

/**
 * Finds a cycle in one path of a count by key, which shows that the count has no end.
 *
 * @param <S> a position in the puzzle
 */
public record EndlessCount<S>(Question<S> question) {
    /** A key may leave out a limit on moves. A cycle that is still legal after this many is taken to have none. */
    private static final int MOVES_TRIED = 1 << 22;

    /** Returns the moves up to the end of such a cycle, or nothing if the path has none or the search is to stop. */
    public List<Integer> cycleIn(List<Integer> moves, BooleanSupplier stopping) {
        SearchProblem<S> problem = question.problem();
        if (question.space() != null && problem.limitsMoves()) {
            return List.of();
        }
        // Brent's method: each state is compared with the one at the last power of two.
        Replay<S> replay = new Replay<>(problem);
        KeyBuffer mark = new KeyBuffer();
        for (int depth = 1, marked = 0; depth <= moves.size(); depth++) {
            replay.play(moves.get(depth - 1));
            replay.forgetPath();
            KeyBuffer key = new KeyBuffer();
            problem.key(replay.state(), key);
            if (!key.isEmpty() && key.matches(mark)) {
                boolean endless = !problem.limitsMoves() || repeats(replay, moves.subList(marked, depth), stopping);
                return endless ? moves.subList(0, depth) : List.of();
            } else if (Integer.bitCount(depth) == 1) {
                mark = key;
                marked = depth;
            }
        }
        return List.of();
    }

    private static boolean repeats(Replay<?> replay, List<Integer> cycle, BooleanSupplier stopping) {
        for (int played = 0; played < MOVES_TRIED; played++) {
            int move = cycle.get(played % cycle.size());
            if (!replay.moves().contains(move) || stopping.getAsBoolean()) {
                return false;
            }
            replay.play(move);
            replay.forgetPath();
        }
        return true;
    }

    /** Throws a {@link PuzzleException} that shows the cycle, if a path has one. */
    public void refuseCycleIn(MovePath path, BooleanSupplier stopping) {
        int length;
        try {
            length = cycleIn(path.moves(), stopping).size();
        } catch (RuntimeException e) {
            throw Failures.thrown(e, question.problem(), path);
        }
        if (length > 0) {
            throw Failures.of(
                    "the moves form a cycle, so the count has no end: this path comes back to a state that it has"
                            + " been in. Limit the number of moves, as StateSpace.maxMoves does",
                    Failures.namesOf(question.problem(), path.prefix(length)),
                    null);
        }
    }
}
