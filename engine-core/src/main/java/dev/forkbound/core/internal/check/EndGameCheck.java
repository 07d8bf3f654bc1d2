package dev.forkbound.core.internal.check;

import static dev.forkbound.core.internal.check.CheckedInstance.call;

import dev.forkbound.api.EndGame;
import dev.forkbound.api.Instance;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Makes one call to a puzzle's own solver, and replays each solution that it reports. */
final class EndGameCheck<S> implements EndGame {
    private final CheckedInstance<S> subject;
    private final Instance<S> instance;
    private final S state;
    private final NamedPath path;

    /** They are replayed once the call is over, so that a finding is not thrown through the puzzle's code. */
    private final List<Runnable> replays = new ArrayList<>();

    private long cutoff;

    EndGameCheck(CheckedInstance<S> subject, Instance<S> instance, S state, NamedPath path) {
        this.subject = subject;
        this.instance = instance;
        this.state = state;
        this.path = path;
    }

    /** Returns the value that, by the solver's account, no solution at or below the state beats. */
    long boundAgainst(long firstCutoff) {
        // The engine has scored the state itself by the time that it asks.
        long own = isSolution(state, path) ? value(state, path) : firstCutoff;
        cutoff = subject.better(own, firstCutoff) ? own : firstCutoff;
        boolean finished = call("finish()", path, () -> instance.evaluator().finish(state, this));
        replays.forEach(Runnable::run);
        return finished ? cutoff : subject.ideal();
    }

    @Override
    public long cutoff() {
        return cutoff;
    }

    @Override
    public boolean mayVisit(int states) {
        return true;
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
        S reached = state;
        NamedPath end = path;
        for (int code : moves) {
            Observation.Move move = subject.moves(reached, end).stream()
                    .filter(legal -> legal.code() == code)
                    .findFirst()
                    .orElseThrow(() -> misreported(value, moves, "move " + code + " is not legal when its turn comes"));
            end = end.then(move);
            reached = subject.apply(reached, end, null);
        }
        if (!isSolution(reached, end)) {
            throw misreported(value, moves, "they do not end at a solution");
        } else if (value(reached, end) != value) {
            throw misreported(value, moves, "their value is " + value(reached, end));
        }
    }

    private Violation misreported(long value, int[] moves, String fault) {
        return new Violation(
                Fault.END_GAME,
                path,
                "finish() reports the value " + value + " for the moves " + Arrays.toString(moves),
                "But " + fault);
    }

    private boolean isSolution(S reached, NamedPath end) {
        return call("isSolution()", end, () -> instance.problem().isSolution(reached));
    }

    private long value(S reached, NamedPath end) {
        return call("value()", end, () -> instance.evaluator().value(reached));
    }
}
