package dev.forkbound.core.internal.tree;

import static dev.forkbound.core.internal.tree.MoveList.STRIDE;

import dev.forkbound.api.internal.Replay;
import dev.forkbound.core.internal.spi.work.Branch;
import dev.forkbound.core.internal.spi.work.MovePath;
import java.util.ArrayList;
import java.util.List;

/**
 * Lists the branches beside a path, on the calling thread.
 *
 * @param <S> a position in the puzzle
 */
public record BranchLister<S>(Question<S> question) {
    /** Returns the branches that one thread would search before it came to the end of a path, in that order. */
    public List<Branch> before(MovePath path) {
        List<Branch> branches = new ArrayList<>();
        MoveList moves = MoveList.of(question.flip(), question.prunes());
        MovePath parent = MovePath.START;
        try {
            Replay<S> replay = new Replay<>(question.problem());
            double share = 1;
            for (MovePath step : path.stepsAfter(0)) {
                share /= moves.list(question.problem(), replay.state());
                int place = moves.find(step.move());
                // Many moves go as one range.
                int width = place > Branch.MOST_SINGLES * STRIDE ? place : STRIDE;
                for (int at = 0; at < place; at += width) {
                    branches.add(moves.branch(parent, at, at + width, share));
                }
                if (place == moves.end()) {
                    // The user's own solution has a dominated move, so one of the others leads to a solution as good.
                    break;
                }
                // A path from a node store has no ranks.
                parent = parent.then(step.move(), moves.rank(place));
                replay.play(step.move());
            }
        } catch (Throwable e) {
            throw Failures.thrown(e, question.problem(), parent);
        }
        return branches;
    }
}
