package dev.forkbound.core.internal.check;

import static dev.forkbound.core.internal.check.CheckedInstance.call;

import dev.forkbound.api.EndGame;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Holds a puzzle's own solver to what a walk has found below one state, and replays each solution that it reports. */
final class EndGameCheck<S> implements EndGame {
    // A call may make this many states, and so many for each that was walked. Little is known of a subtree that needs
    // more.
    private static final int FREE_STATES = 1000;
    private static final int STATES_PER_WALKED = 4;

    private final CheckedInstance<S> subject;
    private final PathStep<S> at;

    /** They are replayed once the call is over, so that a finding is not thrown through the puzzle's code. */
    private final List<Runnable> replays = new ArrayList<>();

    private long cutoff;
    private long statesLeft;

    EndGameCheck(CheckedInstance<S> subject, PathStep<S> at) {
        this.subject = subject;
        this.at = at;
    }

    /**
     * Tries the loosest cutoff, and the tightest that the best solution beats.
     *
     * @param best the best that the walk has met at or below the state
     */
    void compareWith(SubtreeSummary.@Nullable Solution best, long walked) {
        // The engine has scored the state itself by the time that it asks.
        long loosest = at.observation().solution() ? at.value() : subject.worst();
        tryCutoff(loosest, best, walked);
        if (best != null && subject.better(best.value(), loosest)) {
            tryCutoff(best.value() + (loosest < best.value() ? -1 : 1), best, walked);
        }
    }

    private void tryCutoff(long first, SubtreeSummary.@Nullable Solution best, long walked) {
        cutoff = first;
        statesLeft = FREE_STATES + STATES_PER_WALKED * walked;
        boolean finished = call("finish()", at.path(), () -> subject.evaluator.finish(at.state(), this));
        replays.forEach(Runnable::run);
        replays.clear();
        if (finished && statesLeft >= 0 && best != null && subject.better(best.value(), cutoff)) {
            throw new Violation(
                            Fault.STATE_BOUND,
                            at.path(),
                            "With the cutoff " + first + ", finish() is true and reports nothing better than " + cutoff,
                            "But this state leads to " + best)
                    .witnessedBy(best.path());
        }
    }

    @Override
    public long cutoff() {
        return cutoff;
    }

    @Override
    public boolean mayVisit(int states) {
        statesLeft -= Math.max(0, states);
        return statesLeft >= 0;
    }

    @Override
    public void solution(long value, int... moves) {
        if (subject.better(value, cutoff)) {
            cutoff = value;
            int[] kept = moves.clone();
            replays.add(() -> replay(value, kept));
        }
    }

    private void replay(long value, int[] moves) {
        PathStep<S> end = at;
        for (int code : moves) {
            Observation.Move move = end.observation()
                    .move(code)
                    .orElseThrow(() -> misreported(value, moves, "move " + code + " is not legal when its turn comes"));
            NamedPath step = end.path().then(move);
            S reached = subject.apply(end.state(), step, null);
            end = new PathStep<>(reached, step, subject.observe(reached, step));
        }
        if (!end.observation().solution()) {
            throw misreported(value, moves, "they do not end at a solution");
        } else if (end.value() != value) {
            throw misreported(value, moves, "their value is " + end.value());
        }
    }

    private Violation misreported(long value, int[] moves, String fault) {
        return new Violation(
                Fault.END_GAME,
                at.path(),
                "finish() reports the value " + value + " for the moves " + Arrays.toString(moves),
                "But " + fault);
    }
}
