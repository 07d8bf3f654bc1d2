package dev.forkbound.core.internal.strategy;

import com.google.common.base.Throwables;
import dev.forkbound.core.PuzzleException;
import dev.forkbound.core.Strategy;
import dev.forkbound.core.internal.checkpoint.WorkSection;
import dev.forkbound.core.internal.run.SearchState;
import dev.forkbound.core.internal.run.SearchStrategy;
import dev.forkbound.core.internal.spi.search.Settings;
import dev.forkbound.core.internal.spi.work.Scores;
import dev.forkbound.core.internal.spi.work.Solution;
import dev.forkbound.core.internal.tree.Failures;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/**
 * Has several algorithms take turns. They share the best solution and the bound, and the first to finish has the proof. The <i>provers</i> are
 * given, and the <i>finders</i> are a dive, the beam and a local search.
 *
 * <p>A member that is on course for a proof leads, and has nearly all of the time. It is on course if, at the pace of its last doubling of
 * time, it would finish within a few more and before the time limit. With no leader the provers have half of the time and the finders half,
 * except that a finder counts fourfold while it keeps improving the solution.
 */
final class Portfolio implements SearchStrategy {
    /** The shortest turn. After about a second, a turn lasts a small share of the time so far. */
    private static final long TURN_NANOS = 30_000_000;

    /** A call to the puzzle's own solver takes milliseconds, so its turns are as long as if it had had this much time already. */
    private static final long END_GAME_NANOS = 500_000_000;

    /** What a member has beside a leader. */
    private static final double SMALL_SHARE = 1.0 / 32;

    /** What it has instead until it has finished its first pass. */
    private static final double FIRST_PASS_SHARE = 1.0 / 4;

    /** What the finders have while a limit may be no more than a safety net. */
    private static final double TENTH = 0.1;

    /** The parts of the time that a finder has while it improves the solution. Another finder has one, and the provers have two. */
    private static final int IMPROVING_PARTS = 4;

    private static final int FEW_DOUBLINGS = 6;

    /** A sole prover has the benefit of the doubt, since no other could use its time better. */
    private static final int HOPEFUL_DOUBLINGS = 10;

    private final SearchState state;
    private final SearchStrategy first;
    private final @Nullable GraphProver second;
    private final List<SearchStrategy> provers;
    private final Dive<?> dive;
    private final Beam beam;
    private final List<SearchStrategy> members = new ArrayList<>();
    private final Turns<SearchStrategy> turns = new Turns<>();
    private final Map<SearchStrategy, Course> courses = new HashMap<>();
    private final long firstCeiling;

    /** Whether the first prover is one depth-first pass. */
    private final boolean beginsWithTree;

    /** Whether turns are counted in nodes, so that a search with nothing but a node limit can be repeated. */
    private final boolean inNodes;

    /** The limit of this run, in the units of turns, and how much of it the provers have to themselves. */
    private final long limit;

    private final long headStart;

    /** The finders that have failed. */
    private final Set<SearchStrategy> retired = new HashSet<>();

    private final boolean isCheapest;
    private long used;

    /** Why depth first cannot go on, if it cannot. */
    private @Nullable PuzzleException tooLong;

    Portfolio(Task task, SearchStrategy first, @Nullable GraphProver second, @Nullable WorkSection savedBeam) {
        Settings settings = task.settings();

        this.state = task.state();
        this.isCheapest = task.question().isCheapest();
        this.first = first;
        this.second = second;
        this.provers = second == null ? List.of(first) : List.of(first, second);
        this.dive = new Dive<>(task, task.question().unguarded());
        this.beam = new Beam(task, savedBeam);
        this.firstCeiling = state.ceiling();
        this.beginsWithTree = provers.size() > 1 || !Strategies.provesFirst(task);
        boolean provesFirst = !beginsWithTree && !settings.wantsEarlySolutions();
        this.inNodes = provesFirst && settings.timeLimit() == null;
        this.limit = inNodes
                ? settings.nodeLimit()
                : settings.timeLimit() == null ? Long.MAX_VALUE : TimeUnit.NANOSECONDS.convert(settings.timeLimit());
        this.headStart = provesFirst ? limit / 4 : 0;
        members.addAll(provers);
        members.addAll(task.branches() == null ? List.of(dive, new LocalSearch(task), beam) : List.of(beam));
    }

    @Override
    public List<WorkSection> save() {
        return members.stream().flatMap(member -> member.save().stream()).toList();
    }

    @Override
    public boolean isFinished() {
        for (SearchStrategy member : members) {
            if (member.isFinished()) {
                return true;
            }
        }
        return false;
    }

    private long now() {
        return inNodes ? state.tally.counts().nodes() : state.tally.nanos();
    }

    @Override
    public void search(long nodes, long nanos) {
        long started = now();
        long turn = Math.max(
                inNodes ? 1 + limit / 64 : Math.min(TURN_NANOS, 1 + limit / 16), (long) ((double) used * SMALL_SHARE));
        // The first prover has one whole turn before anything is judged, which is all that a small search needs.
        boolean isOpening = used < turn;
        SearchStrategy leader = isOpening || isClosingEndGames() ? first : leader();
        Map<SearchStrategy, Double> weights = weightsBeside(leader);
        List<SearchStrategy> ready = new ArrayList<>();
        for (SearchStrategy member : weights.keySet()) {
            // A member's code has to be compiled, which a short search would notice. So none starts until it is owed a
            // turn.
            boolean isOwed =
                    member.equals(leader) || turns.spent(member) > 0 || leader == null || turns.owed(member) >= turn;
            boolean hasHeadStart = provers.contains(member)
                    || (member.equals(dive) && (double) (turns.spent(dive) + turn) <= TENTH * (double) used);
            if (used < headStart ? hasHeadStart : isOwed) {
                ready.add(member);
            }
        }
        SearchStrategy member = isOpening ? first : turns.next(ready);
        // Each turn ends with threads waiting for the slowest call, so a leader has long ones.
        long credit = Math.max(turns.spent(member), isClosingEndGames() ? END_GAME_NANOS : 0);
        long length = member.equals(leader) ? Math.max(turn, Math.min(credit, limit / 8) / 2) : turn;
        long ceiling = state.ceiling();
        long cutoff = state.cutoff();
        takeTurn(member, inNodes ? Math.min(nodes, length) : nodes, inNodes ? nanos : Math.min(nanos, length));
        used += now() - started;
        turns.record(member, now() - started, weights);
        Course course = courseOf(member);
        double moved = state.ceiling() < ceiling ? (double) firstCeiling - (double) state.ceiling() : course.reached();
        course.record(turns.spent(member), isTree(member) ? member.shareDone() : moved, state.cutoff() > cutoff);
        if (member.equals(second) && !member.canRun()) {
            beam.tryAgain();
        }
        if (member.equals(leader) && !member.canRun() && !isFinished()) {
            state.warnings.addSpentMemory();
        }
    }

    /** A failure ends the search only if the proof depends on the member. A path that is too long for depth first may be left to best first. */
    private void takeTurn(SearchStrategy member, long nodes, long nanos) {
        try {
            member.search(nodes, nanos);
        } catch (PuzzleException | OutOfMemoryError failure) {
            if (failure instanceof PuzzleException described && member.equals(first) && Failures.isTooLong(described)) {
                tooLong = described;
            } else if (provers.contains(member) || !retire(member, failure)) {
                throw failure;
            }
        }
        if (tooLong != null && (second == null || !second.canRun()) && !isFinished()) {
            throw tooLong;
        }
    }

    /** A finder may run out of heap. It may also stray far beyond the cheapest path, to states that the puzzle was never meant for. */
    private boolean retire(SearchStrategy finder, Throwable failure) {
        boolean lacksMemory = Throwables.getRootCause(failure) instanceof OutOfMemoryError;
        if (!lacksMemory && !isCheapest) {
            return false;
        }
        finder.close();
        if (!lacksMemory) {
            state.warnings.add(
                    "a search for early solutions was given up, and the proof goes on: " + failure.getMessage());
        }
        return retired.add(finder);
    }

    private boolean canRun(SearchStrategy member) {
        return member.equals(first) ? tooLong == null : member.canRun() && !retired.contains(member);
    }

    private Course courseOf(SearchStrategy member) {
        return courses.computeIfAbsent(member, unused -> new Course());
    }

    private Map<SearchStrategy, Double> weightsBeside(@Nullable SearchStrategy leader) {
        Map<SearchStrategy, Double> weights = new LinkedHashMap<>();
        for (SearchStrategy member : members) {
            if (canRun(member)) {
                double beside = member.equals(leader)
                        ? 1
                        : member.isInFirstPass() && !isClosingEndGames() ? FIRST_PASS_SHARE : SMALL_SHARE;
                weights.put(member, leader == null ? partsOf(member) : beside);
            }
        }
        return weights;
    }

    private double partsOf(SearchStrategy member) {
        if (provers.contains(member)) {
            return 2.0 / (double) provers.stream().filter(this::canRun).count();
        }
        boolean isPromising = courseOf(member).isImproving() || (member.isInFirstPass() && !member.equals(beam));
        return inNodes ? TENTH : isPromising ? IMPROVING_PARTS : 1;
    }

    /** No other member can use the puzzle's own solver, so depth first counts as on course while that is at work. */
    private boolean isClosingEndGames() {
        return first instanceof DepthFirst pass && pass.isClosingEndGames() && canRun(first);
    }

    /** Whether its progress is the finished share of a tree. That of any other member is how far it has moved the bound. */
    private boolean isTree(SearchStrategy member) {
        return member.equals(first) && beginsWithTree;
    }

    /** Returns the member that would finish soonest, if that is on course. */
    private @Nullable SearchStrategy leader() {

        Solution best = state.best();
        double gap = best == null || firstCeiling == Scores.UNLIMITED
                ? Double.NaN
                : (double) firstCeiling - (double) best.score();
        SearchStrategy leader = null;
        double soonest = (double) (limit - used);
        for (SearchStrategy member : inNodes || used < headStart ? List.<SearchStrategy>of() : members) {
            boolean isSole = isTree(member) && provers.size() == 1;
            Course course = courseOf(member);
            double doublings = isSole ? course.hopefulDoublingsLeft() : course.doublingsLeft(isTree(member) ? 1 : gap);
            double left = (double) turns.spent(member) * (Math.pow(2, doublings) - 1);
            if (canRun(member) && doublings <= (isSole ? HOPEFUL_DOUBLINGS : FEW_DOUBLINGS) && left < soonest) {
                leader = member;
                soonest = left;
            }
        }
        return leader;
    }

    @Override
    public double shareDone() {
        return first.shareDone();
    }

    /** A graph that has finished, or that alone can follow the paths, is best at finding the first one. */
    Proof proof() {
        beam.close();
        if (second != null && second.graph() != null && (second.isFinished() || tooLong != null)) {
            return new Proof(Strategy.BEST_FIRST, second.graph(), null);
        } else if (second != null) {
            second.close();
        }
        Proof proof = Proof.of(first, Strategy.AUTO);
        return beginsWithTree ? new Proof(Strategy.AUTO, null, proof.ties()) : proof;
    }
}
