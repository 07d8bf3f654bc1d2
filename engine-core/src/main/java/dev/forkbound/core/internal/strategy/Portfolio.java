package dev.forkbound.core.internal.strategy;

import static java.util.Objects.requireNonNull;

import dev.forkbound.core.PuzzleException;
import dev.forkbound.core.Strategy;
import dev.forkbound.core.internal.checkpoint.WorkSection;
import dev.forkbound.core.internal.graph.BestFold;
import dev.forkbound.core.internal.graph.GraphSearch;
import dev.forkbound.core.internal.run.Member;
import dev.forkbound.core.internal.run.SearchState;
import dev.forkbound.core.internal.run.SearchStrategy;
import dev.forkbound.core.internal.spi.work.Round;
import dev.forkbound.core.internal.strategy.localsearch.LocalSearch;
import dev.forkbound.core.internal.tree.Failures;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * What {@code auto} does for the best value. Its members take turns, share the best solution and the bound, and the first to finish
 * has the proof. The provers are depth first and, if there is a key, a search of the graph. The finders are the beam and a local search.
 *
 * <p>One member <i>leads</i>: the graph's prover if it is a fold or has lately improved the bound, else depth first if it is on course to
 * finish, else the beam. The leader has a full share of the time, a finder that has lately improved the solution has two, and the others have
 * a small one. So at worst the member that would have been best alone has a small share beside five full ones.
 */
final class Portfolio implements SearchStrategy, Proof.Source {
    /** The shortest turn. After about a second, a turn lasts a small share of the time so far. */
    private static final long TURN_NANOS = 30_000_000;

    private static final double SMALL_SHARE = 1.0 / 32;

    /** Depth first is on course if it would finish within so many doublings of its time or, beside another prover, so many halves of it. */
    private static final int HORIZON = 10;

    /** The finished share of a tree is 1 less a sum of many shares, so below this it may be all rounding error. */
    private static final double ROUNDING = 1e-12;

    private final Task task;
    private final SearchState state;
    private final Turns<Member> turns = new Turns<>();
    private final DepthFirst depthFirst;
    private final GraphProver prover;
    private final Beam beam;

    /** Why depth first cannot go on, if it cannot. */
    private @Nullable PuzzleException tooLong;

    /** Until this is set, only the leader and depth first have turns. */
    private boolean allRun;

    /** By the time that depth first had had, the share of its tree that it had finished. */
    private final NavigableMap<Long, Double> course = new TreeMap<>(Map.of(0L, 0.0));

    /** A search of the graph that is made at its first turn, which most searches never come to. */
    private final class GraphProver implements Member {
        final boolean folds;

        @Nullable
        GraphSearch search;

        /** Only depth first can use a puzzle's own solver, so best first would be no match for it. */
        boolean takesPart = task.question().hasKey() && !task.question().refutes();

        GraphProver(@Nullable WorkSection saved) {
            search = saved == null ? null : Strategies.resumeGraph(task, saved);
            folds = search == null ? Strategies.suitsFold(task) : search instanceof BestFold;
            takesPart |= search != null;
        }

        @Override
        public boolean canRun() {
            return takesPart;
        }

        @Override
        public void search(long nodes, long nanos) {
            search = search == null ? Strategies.beginGraph(task, folds) : search;
            search.search(nodes, nanos);
            if (!search.canRun() && !search.isFinished()) {
                close();
                beam.tryAgain();
            }
        }

        @Override
        public boolean isFinished() {
            return search != null && search.isExhausted();
        }

        @Override
        public List<WorkSection> save() {
            return search == null ? List.of() : search.save();
        }

        @Override
        public void close() {
            if (search != null) {
                search.close();
            }
            search = null;
            takesPart = false;
        }
    }

    /** Goes on with the saved sections. A member that has none starts from the top. */
    Portfolio(
            Task task, @Nullable WorkSection pass, @Nullable WorkSection savedBeam, @Nullable WorkSection savedGraph) {
        this.task = task;
        this.state = task.state();
        this.depthFirst = pass == null ? DepthFirst.over(task, Round.TableAction.CLEAR) : new DepthFirst(task, pass);
        this.beam = new Beam(task, savedBeam);
        this.prover = new GraphProver(savedGraph);
        List.of(
                        prover.folds ? prover : depthFirst,
                        prover.folds ? depthFirst : prover,
                        beam,
                        new LocalSearch(task.crew()::graphs, state))
                .forEach(turns::add);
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
        long started = state.tally.nanos();
        long turn = Math.max(TURN_NANOS, (long) ((double) started * SMALL_SHARE));
        Member leader = leader();
        // A member's code has to be compiled, which a short search would notice. Most searches that depth first leads
        // are short.
        allRun |= turn > TURN_NANOS * (leader.equals(depthFirst) ? Turns.PATIENCE : 1);
        Map<Member, Double> weights = new LinkedHashMap<>();
        for (Member member : turns.members()) {
            boolean isDepthFirst = member.equals(depthFirst);
            if (member.canRun() && (isDepthFirst ? tooLong == null : allRun || member.equals(leader))) {
                weights.put(member, shareOf(member, leader));
            }
        }
        Member member = turns.next(weights);
        long cutoff = state.cutoff();
        long ceiling = state.ceiling();
        // Each turn ends with threads waiting for the slowest call, so depth first has long ones while it leads.
        boolean leads = member.equals(depthFirst) && member.equals(leader);
        takeTurn(member, nodes, Math.min(nanos, leads ? Math.max(turn, turns.spent(member) / 2) : turn));
        boolean gained = member.equals(prover)
                ? state.ceiling() < ceiling
                : !member.equals(depthFirst) && state.cutoff() > cutoff;
        turns.record(member, state.tally.nanos() - started, gained, weights);
        if (member.equals(depthFirst)) {
            course.put(turns.spent(member), depthFirst.shareDone());
        }
        if (!member.canRun() && member.equals(leader)) {
            state.warnings.addSpentMemory();
        }
        return this;
    }

    /** A path that is too long for depth first ends the search only if no other member can finish. */
    private void takeTurn(Member member, long nodes, long nanos) {
        try {
            member.search(nodes, nanos);
        } catch (PuzzleException failure) {
            if (!member.equals(depthFirst) || !Failures.isTooLong(failure)) {
                throw failure;
            }
            tooLong = failure;
        }
        if (tooLong != null && !prover.canRun() && !isFinished()) {
            throw tooLong;
        }
    }

    private double shareOf(Member member, Member leader) {
        if (turns.hasGainedLately(member) && !member.equals(prover)) {
            return 2;
        }
        // Depth first has more than the others, since only by running can it show that it is on course.
        return member.equals(leader) ? 1 : member.equals(depthFirst) ? 1.0 / Turns.PATIENCE : SMALL_SHARE;
    }

    private Member leader() {
        if (prover.canRun() && (prover.folds || tooLong != null)) {
            return prover;
        } else if (turns.spent(depthFirst) < TURN_NANOS) {
            return depthFirst;
        } else if (prover.canRun() && (turns.hasGainedLately(prover) || turns.spent(prover) < TURN_NANOS)) {
            return prover;
        }
        if (isOnCourse()) {
            return depthFirst;
        }
        // Without guidance a beam proves no sooner than best first, whose code has been compiled already.
        if (beam.canRun() && (allRun || !prover.canRun() || task.question().hasGuidance())) {
            return beam;
        }
        return prover.canRun() ? prover : depthFirst;
    }

    /**
     * The share of the tree that is done is a rough guide. It can stand still in a search that is about to end, or soar from next to
     * nothing. So if there is no other prover, depth first has the benefit of those doubts.
     */
    private boolean isOnCourse() {
        double share = course.lastEntry().getValue();
        double before = requireNonNull(course.floorEntry(course.lastKey() / 2)).getValue();
        return (task.question().hasKey() && !task.question().refutes())
                ? (share - before) * HORIZON >= 1 - share
                : share * Math.pow(2 * share / Math.max(before, ROUNDING), HORIZON) >= 1;
    }

    @Override
    public double shareDone() {
        return isFinished() ? 1 : depthFirst.shareDone();
    }

    @Override
    public Proof proof() {
        beam.close();
        if (prover.isFinished() || (tooLong != null && prover.search != null)) {
            return new Proof(Strategy.BEST_FIRST, prover.search, null);
        }
        prover.close();
        return new Proof(Strategy.AUTO, null, depthFirst.proof().ties());
    }
}
