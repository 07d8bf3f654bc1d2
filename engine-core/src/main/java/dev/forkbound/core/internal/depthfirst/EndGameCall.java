package dev.forkbound.core.internal.depthfirst;

import static java.util.Objects.requireNonNull;

import dev.forkbound.api.EndGame;
import dev.forkbound.core.internal.parallel.Incumbent;
import dev.forkbound.core.internal.spi.work.Scores;
import dev.forkbound.core.internal.tree.Question;
import dev.forkbound.core.internal.tree.SolutionPlayer;
import org.jspecify.annotations.Nullable;

/** One worker's side of a call to a puzzle's own solver: it counts the states as nodes, takes the solutions, and stops the call. */
final class EndGameCall<S> implements EndGame {
    /** Whether the solver has been at work in this burst, which is then long enough. */
    boolean used;

    @Nullable
    ParallelRound round;

    private final DepthFirstWorker<S> worker;
    private final Question<S> question;

    private final long flip;
    private boolean refused;

    EndGameCall(DepthFirstWorker<S> worker, Question<S> question) {
        this.worker = worker;
        this.question = question;

        this.flip = question.flip();
    }

    /**
     * Returns whether a call that claims to have finished its state closes it. It does not once the round has met its goal: the solver
     * keeps to no order of moves, so an earlier path to that score may lie below the state, and has to stay among the open branches.
     */
    boolean closesState() {
        Incumbent incumbent = requireNonNull(round).incumbent;
        if (refused || incumbent.hasMetGoal()) {
            return false;
        }
        incumbent.noteEndGame();
        return true;
    }

    /** Begins a burst. */
    void reset() {
        used = false;
        refused = false;
    }

    @Override
    public long cutoff() {
        return Scores.below(requireNonNull(round).incumbent.cutoff()) ^ flip;
    }

    /** A round whose time is merely up lets the call finish, since its work would be lost. */
    @Override
    public boolean mayVisit(int states) {
        ParallelRound current = requireNonNull(round);
        used = true;
        refused = refused || !current.claimAll(states);
        if (!refused) {
            worker.counters.nodes += Math.max(0, states);
            worker.shareDuringCall(current);
        }
        return !refused;
    }

    @Override
    public void solution(long value, int... moves) {
        ParallelRound current = requireNonNull(round);
        if ((value ^ flip) >= current.incumbent.cutoff()) {
            Frames<S> frames = worker.frames;
            current.incumbent.offer(new SolutionPlayer<>(question)
                    .play(frames.path(frames.depth), frames.at(frames.depth).state, value, moves));
        }
    }
}
