package dev.forkbound.core.internal.spi.profile;

import com.google.common.primitives.Longs;
import dev.forkbound.api.SearchProblem;
import dev.forkbound.core.internal.spi.work.Scores;
import dev.forkbound.core.internal.tree.Failures;
import dev.forkbound.core.internal.tree.MoveList;
import dev.forkbound.core.internal.tree.Question;
import java.util.List;

/** The score and the bound of the most promising state after one move. A space with several starts has no bound before that move. */
record FirstBound(long score, long bound) {
    static <S> FirstBound of(Question<S> question) {
        SearchProblem<S> problem = question.problem();
        FirstBound best = new FirstBound(0, Scores.LOWEST);
        try {
            S start = problem.start();
            MoveList moves = MoveList.of(question.flip(), question.prunes());
            moves.list(problem, start);
            for (int cursor = 0; cursor < moves.end(); cursor += MoveList.STRIDE) {
                S state = problem.apply(start, moves.code(cursor), null);
                long bound = Longs.min(question.bound(start), moves.bound(cursor), question.bound(state));
                best = bound > best.bound ? new FirstBound(question.score(state), bound) : best;
            }
        } catch (Throwable e) {
            throw Failures.thrown(e, List.of());
        }
        return best;
    }

    /** Returns the share of the way from the score to a later bound that this one had foreseen. */
    double shareOf(long laterBound) {
        return laterBound >= bound ? 1 : ((double) score - (double) bound) / ((double) score - (double) laterBound);
    }
}
