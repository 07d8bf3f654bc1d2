package dev.forkbound.core.internal.strategy;

import dev.forkbound.core.internal.checkpoint.WorkSection;
import dev.forkbound.core.internal.run.SearchState;
import dev.forkbound.core.internal.run.SearchStrategy;
import dev.forkbound.core.internal.strategy.firstpath.Settling;
import dev.forkbound.core.internal.strategy.layered.Beam;
import dev.forkbound.core.internal.tree.MovePath;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * What {@code auto} does for the best value: depth first and beam search take turns, and share the best solution and the
 * bound. Whichever finishes first has the proof.
 *
 * <p>Depth first is stuck under its first choices, and cannot use resources. A beam has neither fault, but pays more for a
 * node and repeats itself with each pass. So the beam gets the {@link BeamShare} that it earns.
 */
public final class Portfolio implements Settling {
    static final String SECTION = "portfolio";

    private static final long SHORTEST_TURN_NANOS = 20_000_000;

    /** A turn lasts about one part in this many of the time so far. */
    private static final int TURNS_PER_DOUBLING = 16;

    private final Context context;
    private final SearchState state;
    private final DepthFirst depthFirst;
    private final BeamShare share;
    private @Nullable Beam beam;

    /** The time that the beam is owed. */
    private long credit;

    private Portfolio(Context context, DepthFirst depthFirst, @Nullable Beam beam, long credit) {
        this.context = context;
        this.state = context.state;
        this.depthFirst = depthFirst;
        this.beam = beam;
        this.share = new BeamShare(context, depthFirst);
        this.credit = credit;
    }

    /** Starts both from the top. */
    static Portfolio begin(Context context) {
        return resume(context, Map.of());
    }

    /** Returns depth first alone, from the top, for a search whose beam no longer fits. */
    public static Portfolio withoutBeam(Context context) {
        return new Portfolio(context, DepthFirst.fromTop(context), null, 0);
    }

    /** Goes on with the saved sections, by name. Whichever of the two has none starts from the top. */
    static Portfolio resume(Context context, Map<String, WorkSection> saved) {
        WorkSection own = saved.get(SECTION);
        WorkSection pass = saved.get(WorkSection.PASS);
        WorkSection beam = saved.get(Beam.SECTION);
        // A portfolio that saved no beam had given it up for want of memory.
        return new Portfolio(
                context,
                pass == null ? DepthFirst.fromTop(context) : new DepthFirst(context, pass),
                beam != null ? Beam.resume(context, beam) : own == null ? new Beam(context, context.roots()) : null,
                own == null ? 0 : own.number(0));
    }

    @Override
    public List<WorkSection> save() {
        List<WorkSection> sections = new ArrayList<>(List.of(WorkSection.of(SECTION, List.of(), credit)));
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

        } else if (credit > 0) {
            beam.search(nodes, Math.min(nanos, Math.max(credit, SHORTEST_TURN_NANOS / 4)));
            // Credit that it got while it was earning lapses once it has stopped.
            credit = Math.min(credit - (state.nanos() - started), (long) (2 * turn * share.of(beam)));
        } else {
            // Until the beam has joined, depth first is paused only to see whether it should.
            depthFirst.advance(nodes, Math.min(nanos, Math.max(turn, share.untilJoining(started))));
            long now = state.nanos();
            if (!depthFirst.isFinished() && share.afterDepthFirst(now - started, now)) {
                credit += (long) (Math.min(now - started, 2 * turn) * share.of(beam));
            }
        }
        beam = beam == null || beam.isOutOfMemory() ? null : beam;
        return this;
    }

    @Override
    public double shareDone() {
        return isFinished() ? 1 : depthFirst.shareDone();
    }

    @Override
    public SearchStrategy searchBefore(MovePath path) {
        return new Portfolio(context, depthFirst.searchBefore(path), beam == null ? null : beam.before(path), credit);
    }
}
