package dev.forkbound.core.internal.tree;

import static dev.forkbound.core.internal.tree.MoveList.STRIDE;

import java.util.ArrayList;
import java.util.List;

/**
 * Follows single paths through a puzzle, on the calling thread.
 *
 * @param <S> a position in the puzzle
 */
public record PathVerifier<S>(Question<S> question) {
    /** Returns the score that no solution beats. */
    public long startBound() {
        try {
            return question.bound(question.problem().start());
        } catch (Throwable e) {
            throw PuzzleFailure.thrown(e, List.of());
        }
    }

    /** Returns the branches that one thread would search before it came to the end of a path, in that order. */
    public List<Branch> before(MovePath path) {
        List<Branch> branches = new ArrayList<>();
        MoveList moves = new MoveList(question.flip(), question.prunes());
        MovePath parent = MovePath.START;
        try {
            S state = question.problem().start();
            double share = 1;
            for (MovePath step : path.stepsAfter(0)) {
                int count = moves.list(question.problem(), state);
                share /= count;
                int place = moves.find(step.move());
                addBranches(moves, parent, 0, place, place > Branch.MOST_SINGLES * STRIDE ? 0 : place, share, branches);
                // A path from a node store has no ranks.
                parent = parent.then(step.move(), place / STRIDE);
                state = question.problem().apply(state, step.move(), null);
            }
        } catch (Throwable e) {
            throw PuzzleFailure.thrown(e, Replay.describe(question.problem(), parent));
        }
        return branches;
    }

    /** Returns a range with its first so many moves as branches of their own. */
    public List<Branch> separate(Branch range, int singles) {
        MovePath parent = range.path().prefix(range.path().length() - 1);
        MoveList moves = new MoveList(question.flip(), question.prunes());
        try {
            S state = question.problem().start();
            moves.list(question.problem(), state);
            for (MovePath step : parent.stepsAfter(0)) {
                state = question.problem().apply(state, step.move(), null);
                moves.list(question.problem(), state);
            }
        } catch (Throwable e) {
            throw PuzzleFailure.thrown(e, Replay.describe(question.problem(), parent));
        }
        int from = moves.find(range.path().move());
        moves.restrict(from + (range.siblings() + 1) * STRIDE, range.bound());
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

    /**
     * Replays a solution, and returns the names of its moves.
     *
     * @throws PuzzleFailure unless it is legal, ends at a solution of its score, and beats no bound on its way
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
            return replay.path();
        } catch (PuzzleFailure e) {
            throw e;
        } catch (Throwable e) {
            throw PuzzleFailure.thrown(
                    e, Replay.describe(question.problem(), solution.path().prefix(played)));
        }
    }

    private void requireBoundAllows(Solution solution, Replay<S> replay) {
        long bound = question.bound(replay.state());
        if (bound < solution.score()) {
            throw broken(
                    "a state has the bound " + (bound ^ question.flip()) + " but leads to a solution worth "
                            + (solution.score() ^ question.flip()) + ", so no answer can be trusted",
                    replay);
        }
    }

    private static PuzzleFailure broken(String problem, Replay<?> replay) {
        return new PuzzleFailure(problem + "; run 'check' on the puzzle", replay.path(), null);
    }
}
