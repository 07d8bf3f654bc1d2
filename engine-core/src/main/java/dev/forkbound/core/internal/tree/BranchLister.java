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
                addBranches(moves, parent, 0, place, place > Branch.MOST_SINGLES * STRIDE ? 0 : place, share, branches);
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

    /** Returns a range with its first so many moves as branches of their own. */
    public List<Branch> separate(Branch range, int singles) {
        MovePath parent = range.path().prefix(range.path().length() - 1);
        MoveList moves = MoveList.of(question.flip(), question.prunes());
        try {
            Replay<S> replay = new Replay<>(question.problem());
            parent.moves().forEach(replay::play);
            moves.list(question.problem(), replay.state());
        } catch (Throwable e) {
            throw Failures.thrown(e, question.problem(), parent);
        }
        int from = moves.restrictTo(range);
        List<Branch> branches = new ArrayList<>();
        addBranches(
                moves,
                parent,
                from,
                moves.end(),
                from + singles * STRIDE,
                range.share() / (range.siblings() + 1),
                branches);
        return branches;
    }

    /** Adds the moves between two addresses: one by one up to a third, and the rest as a range. */
    private static void addBranches(
            MoveList moves, MovePath parent, int from, int to, int rangeFrom, double share, List<Branch> branches) {
        for (int at = from, next; at < to; at = next) {
            next = at < rangeFrom ? at + STRIDE : to;
            branches.add(moves.branch(parent, at, next, share));
        }
    }
}
