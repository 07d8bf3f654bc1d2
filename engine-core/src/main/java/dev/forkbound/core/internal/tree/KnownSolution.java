package dev.forkbound.core.internal.tree;

import static com.google.common.base.Preconditions.checkArgument;
import static java.util.Objects.requireNonNull;

import dev.forkbound.api.internal.Replay;
import dev.forkbound.core.internal.spi.work.MovePath;
import dev.forkbound.core.internal.spi.work.Solution;
import java.util.Iterator;
import java.util.List;

/** Reads a solution that the user already has. */
public final class KnownSolution {
    private KnownSolution() {}

    /**
     * Plays the moves with some names. Of the solutions on their way it returns the first best, as a search would.
     *
     * @throws IllegalArgumentException if a move is not legal, or they do not end at a solution
     */
    public static <S> Solution of(Question<S> question, List<String> names) {
        Replay<S> replay = new Replay<>(question.problem());
        Solution best = null;
        MovePath path = MovePath.START;
        for (Iterator<String> name = names.iterator(); ; ) {
            boolean solves = question.problem().isSolution(replay.state());
            if (solves && (best == null || question.score(replay.state()) > best.score())) {
                best = new Solution(question.score(replay.state()), path);
            }
            if (!name.hasNext()) {
                checkArgument(solves, "the moves do not end at a solution");
                return requireNonNull(best);
            }
            int move = replay.moveCalled(name.next());
            // A state space's codes are in move order.
            path = path.then(move, question.space() == null ? 0 : move);
            replay.play(move);
        }
    }
}
