package dev.forkbound.core.internal.driver;

import static dev.forkbound.core.internal.tree.MoveList.STRIDE;

import dev.forkbound.api.Instance;
import dev.forkbound.core.internal.tree.Branch;
import dev.forkbound.core.internal.tree.MoveList;
import dev.forkbound.core.internal.tree.PuzzleFailure;
import dev.forkbound.core.internal.tree.Replay;
import dev.forkbound.core.internal.tree.Scores;
import dev.forkbound.core.internal.tree.Solution;
import dev.forkbound.core.internal.tree.Trail;
import java.util.ArrayList;
import java.util.List;

/** The questions that the driver puts to the puzzle itself, on its own thread and along single paths. */
final class Paths<S> {
    private final Instance<S> instance;
    private final boolean pruning;
    private final long flip;

    Paths(Instance<S> instance, boolean pruning) {
        this.instance = instance;
        this.pruning = pruning && instance.kind() != Instance.Kind.COUNTING;
        this.flip = Scores.flip(instance);
    }

    /** Returns the score that no solution beats. */
    long startBound() {
        try {
            return bound(instance.problem().start());
        } catch (Throwable e) {
            throw PuzzleFailure.thrown(e, List.of());
        }
    }

    private long bound(S state) {
        long bound = instance.kind() == Instance.Kind.DEEPENING ? score(state) : Scores.UNLIMITED;
        return pruning ? Math.min(bound, instance.evaluator().bound(state) ^ flip) : bound;
    }

    private long score(S state) {
        return instance.evaluator().value(state) ^ flip;
    }

    /** Returns the branches that one thread would search before it came to the end of a trail, in that order. */
    List<Branch> before(Trail trail) {
        List<Branch> branches = new ArrayList<>();
        MoveList moves = new MoveList(flip, pruning);
        Trail parent = Trail.START;
        try {
            S state = instance.problem().start();
            double share = 1;
            for (Trail step : trail.stepsAfter(0)) {
                int count = moves.list(instance.problem(), state);
                share /= count;
                for (int rank = 0; rank < count && moves.code(rank * STRIDE) != step.move(); rank++) {
                    Trail sibling = parent.then(moves.code(rank * STRIDE), rank);
                    branches.add(new Branch(sibling, moves.bound(rank * STRIDE), share));
                }
                parent = step;
                state = instance.problem().apply(state, step.move(), null);
            }
        } catch (Throwable e) {
            throw PuzzleFailure.thrown(e, Replay.describe(instance.problem(), parent));
        }
        return branches;
    }

    /**
     * Replays a solution, and returns the names of its moves.
     *
     * @throws PuzzleFailure unless it is legal, ends at a solution of its score, and beats no bound on its way
     */
    List<String> verify(Solution solution) {
        int played = 0;
        try {
            Replay<S> replay = new Replay<>(instance.problem());
            requireBoundAllows(solution, replay);
            for (Trail step : solution.trail().stepsAfter(0)) {
                played++;
                replay.play(step.move());
                requireBoundAllows(solution, replay);
            }
            if (!instance.problem().isSolution(replay.state())) {
                throw broken("the best path does not end at a solution when it is replayed", replay);
            }
            long score = score(replay.state());
            if (score != solution.score()) {
                throw broken(
                        "the best path was worth " + (solution.score() ^ flip) + " in the search but " + (score ^ flip)
                                + " in a replay",
                        replay);
            }
            return replay.path();
        } catch (PuzzleFailure e) {
            throw e;
        } catch (Throwable e) {
            throw PuzzleFailure.thrown(
                    e, Replay.describe(instance.problem(), solution.trail().prefix(played)));
        }
    }

    private void requireBoundAllows(Solution solution, Replay<S> replay) {
        long bound = bound(replay.state());
        if (bound < solution.score()) {
            throw broken(
                    "a state has the bound " + (bound ^ flip) + " but leads to a solution worth "
                            + (solution.score() ^ flip) + ", so no answer can be trusted",
                    replay);
        }
    }

    private static PuzzleFailure broken(String problem, Replay<?> replay) {
        return new PuzzleFailure(problem + "; run 'check' on the puzzle", replay.path(), null);
    }
}
