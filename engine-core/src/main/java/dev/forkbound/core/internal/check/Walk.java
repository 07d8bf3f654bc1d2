package dev.forkbound.core.internal.check;

import dev.forkbound.core.internal.check.Reach.Solution;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A depth-first walk that cuts nothing and reuses nothing. It goes down a given path first, so when the budget runs out
 * it has covered whole subtrees round that path's end. Each state is judged when the walk leaves it.
 */
final class Walk<S> {
    private final Subject<S> subject;
    private final Meter meter;
    private final KeyLedger keys;
    private final Reach nothing;
    private final Deque<Frame> stack = new ArrayDeque<>();
    private boolean whole;

    Walk(Subject<S> subject, Meter meter) {
        this.subject = subject;
        this.meter = meter;
        this.keys = new KeyLedger(subject);
        this.nothing = new Reach(null, subject.worst());
    }

    /** Whether the last run met every state of the tree. */
    boolean wasWhole() {
        return whole;
    }

    /** Walks until the meter reads {@code until}, making no move from a state at {@code depthLimit}. */
    Reach run(Route spine, int depthLimit, long until) {
        whole = true;
        stack.push(new Frame(subject.start(), Route.START, null));
        for (Route step : spine.steps()) {
            Frame frame = stack.element();
            frame.look.move(step.move).ifPresent(move -> descend(frame, move));
        }
        while (true) {
            Frame frame = stack.element();
            if (!frame.untried.isEmpty() && frame.route.length < depthLimit && meter.states < until) {
                descend(frame, frame.untried.get(0));
                continue;
            }
            Reach reach = leave(stack.pop());
            if (frame.arrival == null) {
                return reach;
            }
            credit(stack.element(), frame.arrival, reach);
        }
    }

    private void descend(Frame parent, Look.Move move) {
        parent.untried.remove(move);
        Route step = parent.route.then(move);
        if (step.length > Route.LONGEST && !subject.deepening) {
            throw step.endless("The path is still going after " + Route.LONGEST + " moves");
        }
        Frame child = new Frame(subject.apply(parent.state, step, null), step, move);
        if (subject.deepening && child.look.value() < parent.look.value()) {
            throw new Finding(
                    Fault.FALLING_COST,
                    step,
                    "Before the last move, value() is " + parent.look.value(),
                    "But after it, value() is " + child.look.value());
        }
        stack.push(child);
    }

    private void credit(Frame parent, Look.Move move, Reach reach) {
        Solution best = reach.best();
        if (best != null && subject.better(best.value(), move.bound())) {
            throw new Finding(
                            Fault.MOVE_BOUND,
                            parent.route,
                            "moves() adds " + move.name() + " with bound " + move.bound(),
                            "But that move leads to " + best)
                    .witnessedBy(best.route());
        }
        if (move.dominated()) {
            parent.dominated = parent.dominated.merge(reach, subject);
        } else {
            parent.needed = parent.needed.merge(reach, subject);
        }
    }

    private Reach leave(Frame frame) {
        if (frame.untried.size() < frame.look.moves().size()) {
            requireUnchanged(frame);
        }
        if (!frame.untried.isEmpty()) {
            // Only a cost that never falls says anything about states that were not met. The bound is on trial.
            whole = false;
            long hope = subject.deepening ? frame.look.value() : subject.ideal();
            frame.needed = frame.needed.merge(new Reach(null, hope), subject);
        }
        Reach reach = frame.needed.merge(frame.dominated, subject);
        Solution best = reach.best();
        if (best != null && subject.better(best.value(), frame.look.bound())) {
            throw new Finding(
                            Fault.STATE_BOUND,
                            frame.route,
                            "bound() is " + frame.look.bound(),
                            "But this state leads to " + best)
                    .witnessedBy(best.route());
        }
        requireDominated(frame);
        keys.enter(frame.route, frame.look, reach);
        return reach;
    }

    private void requireUnchanged(Frame frame) {
        try {
            frame.look.require(subject.look(frame.state, frame.route), frame.route);
        } catch (Finding change) {
            throw change.suspect(Fault.SHARED_DATA, "after the states below it were made");
        }
    }

    private void requireDominated(Frame frame) {
        Solution lost = frame.dominated.best();
        if (lost == null) {
            return;
        }
        boolean worse = frame.needed.fallsShortOf(lost, subject);
        // The longer way round may pass through this very key, where the table cuts it.
        boolean longer = !frame.look.key().isEmpty()
                && subject.better(lost.value(), frame.needed.hope())
                && frame.needed.isBeatenBy(lost, 0, subject);
        if (worse || longer) {
            Solution kept = frame.needed.best();
            String move = lost.route().steps().get(frame.route.length).name;
            throw new Finding(
                            Fault.DOMINATED_MOVE,
                            frame.route,
                            "The dominated move " + move + " leads to " + lost,
                            "But without dominated moves this state has no solution as good"
                                    + (worse ? "" : " in as few moves, which its key requires")
                                    + (kept == null ? "" : "; the best met is " + kept))
                    .witnessedBy(lost.route(), kept == null ? frame.route : kept.route());
        }
    }

    private final class Frame {
        final S state;
        final Route route;
        final Look.@Nullable Move arrival;
        final Look look;
        final List<Look.Move> untried;

        /** This state itself, and what lies behind its moves that are not dominated. */
        Reach needed = nothing;

        Reach dominated = nothing;

        Frame(S state, Route route, Look.@Nullable Move arrival) {
            this.state = state;
            this.route = route;
            this.arrival = arrival;
            this.look = subject.look(state, route);
            this.untried = new ArrayList<>(look.moves());
            meter.spend(1);
            if (look.solution()) {
                meter.solutions++;
                needed = new Reach(new Solution(look.value(), route), subject.worst());
            }
        }
    }
}
