package dev.forkbound.core.internal.strategy;

import static java.util.Objects.requireNonNull;

import dev.forkbound.core.internal.checkpoint.WorkSection;
import dev.forkbound.core.internal.run.SearchState;
import dev.forkbound.core.internal.run.SearchStrategy;
import dev.forkbound.core.internal.run.TooLittleMemory;
import dev.forkbound.core.internal.strategy.bestfirst.BestFirst;
import dev.forkbound.core.internal.strategy.firstpath.Settling;
import dev.forkbound.core.internal.strategy.layered.Beam;
import dev.forkbound.core.internal.strategy.localsearch.LocalSearch;
import dev.forkbound.core.internal.tree.MovePath;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * What {@code auto} does for the best value. Its members take turns, share the best solution and the bound, and the first to finish
 * has the proof. The provers are depth first and, if there is a key, best first. The finders are the beam and a local search.
 *
 * <p>One member <i>leads</i>: best first if it has lately improved the bound, else depth first if it is on course to finish, else the
 * beam. The leader has a full share of the time, a finder that has lately improved the solution has two, and the others have a small
 * one. So at worst the member that would have been best alone has a small share beside five full ones.
 */
public final class Portfolio implements Settling {
    /** The shortest turn. After about a second, a turn lasts a small share of the time so far. */
    private static final long TURN_NANOS = 30_000_000;

    private static final double SMALL_SHARE = 1.0 / 32;

    /** Depth first is on course if it would finish within so many doublings of its time or, beside another prover, so many halves of it. */
    private static final int HORIZON = 10;

    /** The finished share of a tree is 1 less a sum of many shares, so below this it may be all rounding error. */
    private static final double ROUNDING = 1e-12;

    private final Context context;
    private final SearchState state;
    private final Turns<Member> turns = new Turns<>();
    private final DepthFirst depthFirst;
    private @Nullable BestFirst bestFirst;
    private @Nullable Beam beam;

    /** Until this is set, only the leader and depth first have turns. */
    private boolean allRun;

    /** By the time that depth first had had, the share of its tree that it had finished. */
    private final NavigableMap<Long, Double> course = new TreeMap<>(Map.of(0L, 0.0));

    private Portfolio(Context context, DepthFirst depthFirst) {
        this.context = context;
        this.state = context.state;
        this.depthFirst = depthFirst;
        turns.add(depthFirst);
    }

    /** Starts all from the top. */
    static Portfolio begin(Context context) {
        return resume(context, Map.of());
    }

    /** Goes on with the saved sections, by name. A member that has none starts from the top. */
    static Portfolio resume(Context context, Map<String, WorkSection> saved) {
        WorkSection pass = saved.get(WorkSection.PASS);
        return new Portfolio(context, pass == null ? DepthFirst.fromTop(context) : new DepthFirst(context, pass))
                .join(saved);
    }

    private Portfolio join(Map<String, WorkSection> saved) {
        WorkSection savedNodes = saved.get(BestFirst.SECTION);
        WorkSection savedBeam = saved.get(Beam.SECTION);
        try {
            beam = savedBeam == null ? new Beam(context) : Beam.resume(context, savedBeam);
            bestFirst = savedNodes != null
                    ? BestFirst.resume(context, savedNodes)
                    : hasOtherProver() ? BestFirst.later(context) : null;
        } catch (TooLittleMemory e) {
            throw context.storeThreads()
                    .tooLittleFor(
                            saved.values().stream().map(WorkSection::nodes).toList());
        }
        if (bestFirst != null) {
            turns.add(bestFirst);
        }
        turns.add(beam);
        turns.add(new LocalSearch(context));
        return this;
    }

    @Override
    public List<WorkSection> save() {
        List<WorkSection> sections = new ArrayList<>();
        for (Member member : turns.members()) {
            sections.addAll(member.save());
        }
        return sections;
    }

    @Override
    public boolean isFinished() {
        for (Member member : turns.members()) {
            if (member.isFinished()) {
                return true;
            }
        }
        return false;
    }

    @Override
    public SearchStrategy advance(long nodes, long nanos) {
        long started = state.nanos();
        long turn = Math.max(TURN_NANOS, (long) ((double) started * SMALL_SHARE));
        Member leader = leader();
        // A member's code has to be compiled, which a short search would notice. Most searches that depth first leads
        // are short.
        allRun |= turn > TURN_NANOS * (leader.equals(depthFirst) ? Turns.PATIENCE : 1);
        Map<Member, Double> weights = new LinkedHashMap<>();
        for (Member member : turns.members()) {
            if (member.canRun() && (allRun || member.equals(leader) || member.equals(depthFirst))) {
                weights.put(member, shareOf(member, leader));
            }
        }
        Member member = turns.next(weights);
        long cutoff = state.cutoff();
        long ceiling = state.ceiling();
        // Each turn ends with threads waiting for the slowest call, so depth first has long ones while it leads.
        boolean leads = member.equals(depthFirst) && member.equals(leader);
        member.search(nodes, Math.min(nanos, leads ? Math.max(turn, turns.spent(member) / 2) : turn));
        boolean gained = member.equals(bestFirst)
                ? state.ceiling() < ceiling
                : !member.equals(depthFirst) && state.cutoff() > cutoff;
        turns.record(member, state.nanos() - started, gained, weights);
        if (member.equals(depthFirst)) {
            course.put(turns.spent(member), depthFirst.shareDone());
        }
        if (!member.canRun() && member.equals(leader)) {
            state.warnOfSpentMemory();
        }
        if (!member.canRun() && member.equals(bestFirst)) {
            turns.remove(member);
            bestFirst = null;
            context.storeThreads().bestFirstHeap.close();
            requireNonNull(beam).tryAgain();
        }
        return this;
    }

    private double shareOf(Member member, Member leader) {
        if (turns.hasGainedLately(member) && !member.equals(bestFirst)) {
            return 2;
        }
        // Depth first has more than the others, since only by running can it show that it is on course.
        return member.equals(leader) ? 1 : member.equals(depthFirst) ? 1.0 / Turns.PATIENCE : SMALL_SHARE;
    }

    /** Only depth first can use a puzzle's own solver, so best first would be no match for it. */
    private boolean hasOtherProver() {
        return context.question.hasKey() && !context.question.refutes();
    }

    private Member leader() {
        if (turns.spent(depthFirst) < TURN_NANOS) {
            return depthFirst;
        } else if (bestFirst != null && (turns.hasGainedLately(bestFirst) || turns.spent(bestFirst) < TURN_NANOS)) {
            return bestFirst;
        }
        if (isOnCourse()) {
            return depthFirst;
        }
        // Without guidance a beam proves no sooner than best first, whose code has been compiled already.
        if (requireNonNull(beam).canRun() && (allRun || bestFirst == null || context.question.hasGuidance())) {
            return beam;
        }
        return bestFirst == null ? depthFirst : bestFirst;
    }

    /**
     * The share of the tree that is done is a rough guide. It can stand still in a search that is about to end, or soar from next to
     * nothing. So if there is no other prover, depth first has the benefit of those doubts.
     */
    private boolean isOnCourse() {
        double share = course.lastEntry().getValue();
        double before = requireNonNull(course.floorEntry(course.lastKey() / 2)).getValue();
        return hasOtherProver()
                ? (share - before) * HORIZON >= 1 - share
                : share * Math.pow(2 * share / Math.max(before, ROUNDING), HORIZON) >= 1;
    }

    @Override
    public double shareDone() {
        return isFinished() ? 1 : depthFirst.shareDone();
    }

    @Override
    public SearchStrategy searchBefore(MovePath path) {
        if (bestFirst != null && bestFirst.isExhausted()) {
            context.storeThreads().layeredHeap.close();
            return bestFirst.searchBefore(path);
        }
        // The others' memory must be free before their successors take any.
        turns.members().clear();
        bestFirst = null;
        beam = null;
        context.storeThreads().release();
        return new Portfolio(context, depthFirst.searchBefore(path)).join(Map.of());
    }
}
