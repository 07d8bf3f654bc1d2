package dev.forkbound.core.internal.check;

import dev.forkbound.core.internal.check.SubtreeSummary.Solution;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A depth-first walk that cuts nothing and reuses nothing. It goes down a given path first, so when the budget runs out
 * it has covered whole subtrees round that path's end. Each state is judged when the walk leaves it.
 */
final class TreeWalk<S> {
    private final CheckedInstance<S> subject;
    private final KeyCheck keys;
    private final SubtreeSummary nothing;
    private final Deque<Frame> stack = new ArrayDeque<>();

    TreeWalk(CheckedInstance<S> subject) {
        this.subject = subject;
        this.keys = new KeyCheck(subject);
        this.nothing = new SubtreeSummary(null, subject.worst(), 0, true);
    }

    /** Walks until the count of states reaches {@code until}, making no move from a state at {@code depthLimit}. */
    SubtreeSummary run(NamedPath spine, int depthLimit, long until) {
        stack.push(new Frame(subject.visitStart(), null));
        for (NamedPath step : spine.steps()) {
            Frame frame = stack.element();
            frame.observation.move(step.move).ifPresent(move -> descend(frame, move));
        }
        while (true) {
            Frame frame = stack.element();
            if (!frame.untried.isEmpty() && frame.path.length < depthLimit && subject.counts.states < until) {
                descend(frame, frame.untried.get(0));
                continue;
            }
            SubtreeSummary summary = leave(stack.pop());
            if (frame.arrival == null) {
                return summary;
            }
            credit(stack.element(), frame.arrival, summary);
        }
    }

    private void descend(Frame parent, Observation.Move move) {
        parent.untried.remove(move);
        if (parent.path.length >= NamedPath.LONGEST && !subject.cheapest && !subject.countsByKey) {
            throw parent.path.endless("The path is still going after " + NamedPath.LONGEST + " moves");
        }
        stack.push(new Frame(subject.visitChild(parent.at, move), move));
    }

    private void credit(Frame parent, Observation.Move move, SubtreeSummary summary) {
        Solution best = summary.best();
        if (best != null && subject.better(best.value(), move.bound())) {
            throw new Violation(
                            Fault.MOVE_BOUND,
                            parent.path,
                            move.unwanted()
                                    ? "moves() leaves out " + move.name() + " if wants(" + move.bound() + ") is false"
                                    : "moves() adds " + move.name() + " with bound " + move.bound(),
                            "But that move leads to " + best)
                    .witnessedBy(best.path());
        }
        if (move.dominated()) {
            parent.dominated = parent.dominated.merge(summary, subject);
        } else {
            parent.needed = parent.needed.merge(summary, subject);
        }
    }

    private SubtreeSummary leave(Frame frame) {
        if (frame.untried.size() < frame.observation.moves().size()) {
            frame.at.expectUnchanged(subject, Fault.SHARED_DATA, "after the states below it were made");
        }
        if (!frame.untried.isEmpty()) {
            // Only a cost that never falls says anything about states that were not met. The bound is on trial.
            long unwalkedBound = subject.cheapest ? frame.observation.value() : subject.ideal();
            frame.needed = frame.needed.merge(new SubtreeSummary(null, unwalkedBound, 0, false), subject);
        }
        SubtreeSummary summary = frame.needed.merge(frame.dominated, subject);
        Solution best = summary.best();
        if (best != null && subject.better(best.value(), frame.observation.bound())) {
            throw new Violation(
                            Fault.STATE_BOUND,
                            frame.path,
                            frame.observation.boundedBy() + " is " + frame.observation.bound(),
                            "But this state leads to " + best)
                    .witnessedBy(best.path());
        }
        requireDominated(frame);
        if (subject.hasEndGame) {
            new EndGameCheck<>(subject, frame.at).compareWith(best, subject.counts.states - frame.statesBefore);
        }
        keys.enter(frame.at.label(), summary);
        return summary;
    }

    private void requireDominated(Frame frame) {
        Solution lost = frame.dominated.best();
        if (lost == null) {
            return;
        }
        boolean worse = frame.needed.fallsShortOf(lost, subject);
        // The longer way round may pass through this very key, where the table cuts it.
        boolean longer = !frame.observation.key().isEmpty()
                && subject.better(lost.value(), frame.needed.unwalkedBound())
                && frame.needed.isBeatenBy(lost, 0, subject);
        if (worse || longer) {
            Solution kept = frame.needed.best();
            String move = lost.path().steps().get(frame.path.length).name;
            throw new Violation(
                            Fault.DOMINATED_MOVE,
                            frame.path,
                            "The dominated move " + move + " leads to " + lost,
                            "But without dominated moves this state has no solution as good"
                                    + (worse ? "" : " in as few moves, which its key requires")
                                    + (kept == null ? "" : "; the best met is " + kept))
                    .witnessedBy(lost.path(), kept == null ? frame.path : kept.path());
        }
    }

    private final class Frame {
        final PathStep<S> at;
        final NamedPath path;
        final Observation.@Nullable Move arrival;
        final Observation observation;
        final List<Observation.Move> untried;
        final long statesBefore = subject.counts.states;

        /** This state itself, and what lies behind its moves that are not dominated. */
        SubtreeSummary needed = nothing;

        SubtreeSummary dominated = nothing;

        Frame(PathStep<S> at, Observation.@Nullable Move arrival) {
            this.at = at;
            this.path = at.path();
            this.arrival = arrival;
            this.observation = at.observation();
            this.untried = new ArrayList<>(observation.moves());
            if (observation.solution()) {
                subject.counts.solutions++;
                needed = new SubtreeSummary(new Solution(observation.value(), path), subject.worst(), 1, true);
            }
        }
    }
}
