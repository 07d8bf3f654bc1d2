package dev.forkbound.core.internal.strategy;

import dev.forkbound.core.internal.checkpoint.Section;
import dev.forkbound.core.internal.run.Round;
import dev.forkbound.core.internal.run.SearchState;
import dev.forkbound.core.internal.run.SearchStrategy;
import dev.forkbound.core.internal.tree.MovePath;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What {@code auto} does for the best value: depth first and beam search take turns, and share the best solution and the
 * bound. Whichever finishes first has the proof.
 *
 * <p>Depth first is stuck under its first choices, and cannot use resources. A beam has neither fault, but pays more for a
 * node and repeats itself with each pass. So the beam gets half of the time or more while it earns that, and little otherwise.
 */
final class Portfolio implements SearchStrategy {
    static final String SECTION = "portfolio";

    /** Compiling the store's loop takes time too, so a shorter search does without it unless its key has resources. */
    private static final long NANOS_BEFORE_BEAM = 1_000_000_000;

    /** A guided beam joins this soon if depth first has covered so little that it will never end unaided. */
    private static final long NANOS_BEFORE_GUIDED_BEAM = 100_000_000;

    private static final double HOPELESS_SHARE = 1e-12;

    private static final long SHORTEST_TURN_NANOS = 20_000_000;

    /** A turn lasts about one part in this many of the time so far. */
    private static final int TURNS_PER_DOUBLING = 16;

    /** A beam that is not earning gets one part of the time for this many of depth first's. */
    private static final int IDLE_RATIO = 31;

    /** An earning beam gets so many parts of the time for one of depth first's, if that is stuck or the beam merges states. */
    private static final int FAVOURED_RATIO = 3;

    private static final int PASSES_AFTER_IMPROVING = 3;

    /** Narrower passes cost little, and their failure says little of the wider ones. */
    private static final int TELLING_WIDTH = 1 << 12;

    private static final double MERGING_SHARE = 0.02;
    private static final double STUCK_SHARE = 0.001;

    private final Context context;
    private final SearchState state;
    private final DepthFirst depthFirst;
    private @Nullable Beam beam;

    /** The time that the beam is owed. */
    private long credit;

    private Portfolio(Context context, DepthFirst depthFirst, @Nullable Beam beam, long credit) {
        this.context = context;
        this.state = context.state;
        this.depthFirst = depthFirst;
        this.beam = beam == null || beam.isOutOfMemory() ? null : beam;
        this.credit = credit;
    }

    /** Puts a beam that has not begun beside a depth-first pass. */
    static Portfolio beside(Context context, DepthFirst depthFirst) {
        return new Portfolio(context, depthFirst, new Beam(context, context.roots()), 0);
    }

    /** Puts a depth-first pass that has not begun beside a beam. */
    static Portfolio beside(Context context, Beam beam) {
        return new Portfolio(context, DepthFirst.over(context, context.roots(), Round.TableAction.CLEAR), beam, 0);
    }

    /** Returns depth first alone, from the top, for a search whose beam no longer fits. */
    static Portfolio withoutBeam(Context context) {
        return new Portfolio(context, DepthFirst.over(context, context.roots(), Round.TableAction.CLEAR), null, 0);
    }

    /** The sections are its own, the depth-first pass's and, if there is one, the beam's. */
    static Portfolio resume(Context context, List<Section> saved) {
        Beam beam = saved.size() > 2 ? Beam.resume(context, saved.get(2)) : null;
        return new Portfolio(
                context,
                new DepthFirst(context, saved.get(1)),
                beam,
                saved.get(0).number(0));
    }

    @Override
    public List<Section> save() {
        List<Section> sections = new ArrayList<>(List.of(Section.of(SECTION, List.of(), credit)));
        sections.addAll(depthFirst.save());
        sections.addAll(beam == null ? List.of() : beam.save());
        return sections;
    }

    @Override
    public boolean isFinished() {
        return depthFirst.isFinished() || (beam != null && beam.isFinished());
    }

    @Override
    public SearchStrategy advance(long nodes, long nanos) {
        long started = state.nanos();
        long turn = Math.max(SHORTEST_TURN_NANOS, started / TURNS_PER_DOUBLING);
        if (beam == null) {
            depthFirst.advance(nodes, nanos);
        } else if (context.settings.eager()) {
            takeTurnByNodes(beam, nodes, nanos);
        } else if (credit > 0) {
            beam.search(nodes, Math.min(nanos, Math.max(credit, SHORTEST_TURN_NANOS / 4)));
            // Credit that it got while it was earning lapses if it has stopped.
            credit = Math.min(credit - (state.nanos() - started), isEarning(beam) ? Long.MAX_VALUE : turn / IDLE_RATIO);
        } else {
            depthFirst.advance(nodes, Math.min(nanos, Math.max(turn, joiningTime(started) - started)));
            long now = state.nanos();
            if (!depthFirst.isFinished() && now >= joiningTime(now)) {
                long spent = Math.min(now - started, 2 * turn);
                credit += !isEarning(beam)
                        ? spent / IDLE_RATIO
                        : isStuck() || merges(beam) ? spent * FAVOURED_RATIO : spent;
            }
        }
        beam = beam == null || beam.isOutOfMemory() ? null : beam;
        return this;
    }

    /** So that a test's small search has many turns, whatever the clock says. */
    private void takeTurnByNodes(Beam running, long nodes, long nanos) {
        long turn = Math.min(nodes, 4 + state.counts().nodes() / 4);
        credit = 1 - Math.max(0, Math.min(credit, 1));
        if (credit == 0) {
            running.search(turn, nanos);
        } else {
            depthFirst.advance(turn, nanos);
        }
    }

    /** Returns when the beam may join, as far as is known at this time. Depth first is not paused before that. */
    private long joiningTime(long now) {
        if (context.question.hasKey() && (now < SHORTEST_TURN_NANOS || hasResources())) {
            return SHORTEST_TURN_NANOS;
        }
        boolean hopeless = now < NANOS_BEFORE_GUIDED_BEAM || depthFirst.shareDone() < HOPELESS_SHARE;
        return hopeless && context.question.hasGuidance() ? NANOS_BEFORE_GUIDED_BEAM : NANOS_BEFORE_BEAM;
    }

    private boolean isStuck() {
        return depthFirst.shareDone() < STUCK_SHARE;
    }

    private boolean hasResources() {
        return context.team().resources() > 0;
    }

    /**
     * It earns by finding solutions, or by merging states that the table cannot. Guidance is taken as its author's word that
     * there are better solutions to steer for, as long as depth first is nowhere near the end.
     */
    private boolean isEarning(Beam running) {
        return state.best() == null
                || running.hasImprovedWithin(PASSES_AFTER_IMPROVING)
                || ((context.question.hasGuidance() || running.width() < TELLING_WIDTH) && isStuck())
                || merges(running);
    }

    private boolean merges(Beam running) {
        return hasResources() && running.duplicateShare() >= MERGING_SHARE;
    }

    @Override
    public double shareDone() {
        return isFinished() ? 1 : depthFirst.shareDone();
    }

    @Override
    public SearchStrategy searchBefore(MovePath path) {
        return new Portfolio(
                context, depthFirst.searchBefore(path), beam == null ? null : beam.searchBefore(path), credit);
    }
}
