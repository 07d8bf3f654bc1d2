package dev.forkbound.core.internal.graph;

import static java.util.Objects.requireNonNull;

import dev.forkbound.core.PuzzleException;
import dev.forkbound.core.Strategy;
import dev.forkbound.core.internal.parallel.Incumbent;
import dev.forkbound.core.internal.parallel.Sampler;
import dev.forkbound.core.internal.parallel.Trace;
import dev.forkbound.core.internal.run.SearchState;
import dev.forkbound.core.internal.run.SearchStrategy;
import dev.forkbound.core.internal.run.TooLittleMemory;
import dev.forkbound.core.internal.space.SpaceRules;
import dev.forkbound.core.internal.spi.work.Branch;
import dev.forkbound.core.internal.spi.work.Counts;
import dev.forkbound.core.internal.spi.work.MovePath;
import dev.forkbound.core.internal.spi.work.Round;
import dev.forkbound.core.internal.spi.work.Scores;
import dev.forkbound.core.internal.spi.work.Solution;
import dev.forkbound.core.internal.tree.Approach;
import dev.forkbound.core.internal.tree.Failures;
import dev.forkbound.core.internal.tree.Question;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A search that keeps its nodes in a {@link Graph}. A subclass says which frontier to expand and what a message does to its shard. This
 * class runs the {@link Rounds}, keeps the graph within its memory, and reports to the search's state. It works on the caller's thread
 * unless there is a time limit, and other threads help with the large rounds.
 */
public abstract class GraphSearch implements SearchStrategy {
    /** While the clock is read more often than this, the steps between two readings double. */
    private static final long NANOS_PER_READING = 20_000;

    private static final int MOST_STEPS_PER_READING = 64;

    final GraphWorkers workers;
    final SearchState state;
    final Question<?> question;
    final Graph graph;
    final Growth growth;
    final List<Frontier> frontiers = new ArrayList<>(3);

    /** Branches whose first states have not been visited, in order. */
    final Deque<Branch> roots;

    /** The least score of interest. It changes only between rounds. */
    long cutoff;

    /** Whether a node keeps its state once it has been expanded. */
    boolean holdsClosedStates;

    /** The states made, in any pass. */
    long made;

    private final Strategy name;
    private final @Nullable SpaceRules<?> space;
    private @Nullable Rounds rounds;
    private Counts counts = Counts.ZERO;
    private long nodesLeft;
    private boolean exhausted;
    private boolean spent;
    private @Nullable OutOfMemoryError heapError;

    /** The best solution whose path has yet to be read. */
    private Expander.@Nullable Find unread;

    /** How many states must have been made before that is worth doing. */
    private long nextReading;

    private @Nullable Incumbent incumbent;

    /**
     * Prepares a search of some branches.
     *
     * @param chains whether a key may have several labels
     */
    GraphSearch(
            GraphWorkers workers,
            SearchState state,
            Strategy name,
            List<Branch> roots,
            Layout.Depth depth,
            Layout.Extras extras,
            boolean chains) {
        this.workers = workers;
        this.state = state;
        this.name = name;
        this.question = workers.settings.question();
        this.roots = new ArrayDeque<>(roots);
        this.space = extras == Layout.Extras.NONE ? question.spaceRules() : null;
        this.graph = new Graph(new Layout(null, depth, workers.resources(), extras), chains);
        this.growth = new Growth(this);
        this.holdsClosedStates = space != null;
    }

    /** Returns what a message must carry for a search of some branches. A space that is searched from its top needs nothing more. */
    static Layout.Extras extrasFor(Question<?> question, List<Branch> roots) {
        boolean fromTop =
                roots.isEmpty() || (roots.size() == 1 && roots.get(0).path().length() == 0);
        return question.isCount() || (question.space() != null && fromTop) ? Layout.Extras.NONE : Layout.Extras.BOUND;
    }

    final Frontier newFrontier(boolean widens) {
        frontiers.add(new Frontier(widens));
        return frontiers.get(frontiers.size() - 1);
    }

    /** Returns the frontier to expand next, which may be empty, or null if the search is complete. */
    abstract @Nullable Frontier plan();

    /** Takes a message into its shard, and returns whether it has made or improved a node. Several threads call it, each for other shards. */
    abstract boolean receive(Expander lane, Shard shard, long[] message, int at, @Nullable Object object);

    /** Tells the search's state what is known, beside solutions, when it pauses. */
    abstract void report();

    /** Makes a saved node of the message in hand, and returns it. */
    abstract int restore(Expander lane, Object object, NodeImage.Entry entry);

    /** Hears that an open node is to be expanded, and returns the score that its moves go on from. */
    long onExpand(Expander lane, Shard shard, int index, Object object) {
        return shard.score(index);
    }

    /** Hears that all of a node's moves have been made. */
    void onExpanded(Shard shard, int index, long score) {
        shard.setStatus(index, Layout.CLOSED);
    }

    /** Hears that a round or a step is over, and returns whether the search may go on. */
    boolean afterMerge(Round orders) {
        return true;
    }

    /** Whether a child that its bound has not cut is worth a message, which is the expander's message in hand. */
    boolean admits(Expander lane, Object object) {
        return true;
    }

    /** Whether the first root is to be visited before any node is expanded. */
    boolean isRootDue() {
        return !roots.isEmpty();
    }

    /** Returns the move in the link of the first root, if that is the whole tree. */
    int rootMove() {
        return 0;
    }

    /** Whether a node that has come up is still of interest. In best first, it would not have come up otherwise. */
    boolean isWorthExpanding(Shard shard, int index) {
        return true;
    }

    /** Whether a message adds nothing once its key has a label with as good a score. */
    boolean cutsAsGood() {
        return false;
    }

    /** Whether a space's goal and estimate play a part. */
    boolean seeksGoal() {
        return true;
    }

    /** Whether the states that it makes are new, and not a replay. */
    boolean countsNodes() {
        return true;
    }

    /** Whether every state is part of the result. */
    boolean keepsStates() {
        return false;
    }

    /** Whether the order of its nodes need not be exact, so that it may go in rounds. */
    boolean mayShard() {
        return true;
    }

    /** Returns the bytes that it holds beside the graph and the frontiers. */
    long otherBytes() {
        return 0;
    }

    /** Returns the orders for a stretch of the search. */
    Round orders(long nodes, long nanos) {
        return state.round(Round.TableAction.KEEP, state.cutoff(), state.ceiling(), nodes, nanos);
    }

    /** Returns the least score that is of interest once there is a solution with this one. */
    long cutoffAfter(long score) {
        return Scores.above(score);
    }

    MovePath pathOf(Expander.Find solution) {
        return pathTo(solution.link());
    }

    final MovePath pathTo(long link) {
        return graph.pathTo(link, question.space() != null);
    }

    final Expander newExpander() {
        return space != null ? new SpaceExpander<>(this, space) : new ProblemExpander<>(this, question);
    }

    final Rounds rounds() {
        rounds = rounds == null ? new Rounds(this, growth.stateBytes) : rounds;
        return rounds;
    }

    /** Reads off whatever depends on the numbers of the nodes or on their links, because those are about to change. */
    final void settleAccounts() {
        publish();
        Expander lane = rounds().nearest();
        if (question.isCheapest()
                && cutoff == Scores.LOWEST + 1
                && Approach.isNearer(
                        lane.nearestEstimate, lane.nearestScore, state.nearest.estimate(), state.nearest.score())) {
            state.nearest = new Approach(lane.nearestEstimate, lane.nearestScore, pathTo(lane.nearestLink));
        }
        Counts more = rounds().drainCounts();
        counts = countsNodes() ? counts.plus(more) : counts;
    }

    /** Hears that the graph has been laid out anew. */
    void onRelaid() {
        rounds = null;
    }

    /** Whether it has expanded every node that could matter. */
    public final boolean isExhausted() {
        return exhausted;
    }

    @Override
    public boolean isFinished() {
        return exhausted || state.isAtCeiling();
    }

    @Override
    public final boolean canRun() {
        return !spent;
    }

    /** Returns what was thrown if the heap itself ran out, in which case work in hand was lost. */
    public final @Nullable OutOfMemoryError heapError() {
        return heapError;
    }

    @Override
    public final void search(long nodes, long nanos) {
        Round orders = orders(nodes, nanos);
        Incumbent round = new Incumbent(orders, workers.observer, question.flip(), workers.threads);
        incumbent = round;
        cutoff = orders.cutoff();
        nodesLeft = nodes;
        attempt(() -> {
            try {
                proceed(round);
            } finally {
                workers.team.rest();
            }
        });
        state.absorb(name, round.result(counts), growth.memory.peakBytes);
        counts = Counts.ZERO;
        if (heapError == null) {
            report();
        }
    }

    /** The heap can run out within the budget, if a puzzle holds much of it or its states are larger than they seem. */
    final void attempt(Runnable work) {
        workers.threads.run(
                () -> {
                    try {
                        work.run();
                    } catch (Rounds.Failure e) {
                        throw blame(requireNonNull(e.getCause()), e.link);
                    } catch (OutOfMemoryError e) {
                        spent = true;
                        heapError = e;
                        growth.shed();
                    }
                    settleAccounts();
                },
                this::bestOfStuckRound);
    }

    private @Nullable Solution bestOfStuckRound() {
        takeSolutions();
        publish();
        return incumbent == null ? null : incumbent.best();
    }

    /** Describes what was thrown on the way along a link. */
    PuzzleException blame(Throwable thrown, long link) {
        return Failures.thrown(thrown, question.problem(), pathTo(link));
    }

    /** Takes bursts of steps, or a round, between two looks at the clock. */
    private void proceed(Incumbent round) {
        Sampler sampler = workers.observer.sampler();
        boolean timed = sampler != null || round.round().nanos() < Long.MAX_VALUE / 2;
        boolean more = true;
        for (int steps = timed ? 1 : MOST_STEPS_PER_READING; more; ) {
            long started = timed ? System.nanoTime() : 0;
            long madeBefore = made;
            Trace trace = sampler != null && sampler.tracesNextBurst() ? sampler.trace() : null;
            Rounds current = rounds();
            int left = steps;
            do {
                rounds().first.trace = trace;
                more = takeStep(round);
            } while (more && --left > 0 && !growth.isInRounds());
            if (timed) {
                long nanos = System.nanoTime() - started;
                steps = nanos < NANOS_PER_READING ? Math.min(2 * steps, MOST_STEPS_PER_READING) : 1;
                more &= !round.haltIfDue();
                if (sampler != null) {
                    sampler.trace().enter(Trace.OUTSIDE);
                    sampler.spent((int) (made - madeBefore), nanos);
                    sampler.endStep(current.width());
                }
            }
        }
    }

    /** Visits a root, expands a node or runs a round, and returns whether the search may go on. */
    private boolean takeStep(Incumbent round) {
        Frontier frontier = isRootDue() ? null : plan();
        if (frontier == null && !isRootDue()) {
            exhausted = true;
            return false;
        }
        Rounds current = rounds();
        long room = countsNodes() ? Math.min(nodesLeft, growth.mostMessages()) : Long.MAX_VALUE;

        OpenQueue first = frontier == null ? null : frontier.first();
        boolean diving = frontier != null && first != null && frontier.isDiving(first);
        long nodes;
        if (frontier != null && first != null && growth.isInRounds() && current.fitsRound(room) && !diving) {
            long floor = frontier.floorBelow(first.firstBound(), cutoff);
            nodes = current.round(frontier, floor, room, made);
        } else {
            workers.team.work();
            current.beginStep(room);
            if (frontier == null || first == null) {
                growth.visitRoot(room);
            } else if (first.size > 0) {
                current.step(frontier, first, diving);
            }
            nodes = room - current.first.room;
            workers.team.credit(countsNodes() ? nodes : 0);
        }
        made += nodes;
        nodesLeft -= countsNodes() ? nodes : 0;
        boolean blocked = room == 0 && (frontier == null || current.first.isCutShort);
        takeSolutions();
        spent = !growth.keepUp();
        return afterMerge(round.round()) && !blocked && !spent && !round.isHalted() && !workers.threads.isStopping();
    }

    /** A path is read only once as many states have been made as the last had moves, so a long run of better solutions takes linear time. */
    final void takeSolutions() {
        Expander.Find found = rounds().takeBest();
        if (found != null) {
            unread = found;
            cutoff = cutoffAfter(found.score());

            if (made >= nextReading
                    || incumbent == null
                    || incumbent.round().lists()
                    || incumbent.round().isEndedBy(found.score())) {
                publish();
            }
        }
    }

    private void publish() {
        Expander.Find found = unread;
        unread = null;
        if (found != null && incumbent != null) {
            MovePath path = pathOf(found);
            nextReading = made + path.length();
            incumbent.offer(new Solution(found.score(), path));
        }
    }

    /**
     * Fills the graph with the closed nodes of an image and a range of its open ones, by replaying their paths. No limit cuts that short.
     *
     * @return whether they fit
     */
    final boolean restore(NodeImage image, long first, long end) {
        attempt(() -> spent = !image.read(first, end, growth::restore));
        return !spent;
    }

    /** Fills it with a whole image, or throws {@link TooLittleMemory}. */
    final void restoreWhole(NodeImage image) {
        restore(image, 0, Long.MAX_VALUE);
        requireRoom();
    }

    final void requireRoom() {
        if (spent) {
            throw new TooLittleMemory((10 + graph.layout.resources) * Long.BYTES);
        }
    }

    /** Whether its labels show that one of the problem's states, after so many moves, lies on no path with a score. */
    final boolean rulesOut(Object replayed, int depth, long score) {
        long[] label = rounds().first.labelOf(replayed, depth);
        return label != null
                && (label[Layout.HEADER] & Layout.UNKEYED) == 0
                && rulesOut(label, graph.find(label), score);
    }

    boolean rulesOut(long[] label, int newest, long score) {
        return graph.covers(newest, label, true);
    }

    /** Whether depth first may carry on once its memory is spent. States that only their {@code equals} tells apart would still fill it. */
    public boolean canEndWithoutGraph() {
        return space == null || space.space.numberedBytes() <= growth.memory.peakBytes / 4;
    }

    /** Returns the failure of a search that cannot go on without its graph. */
    public PuzzleException outgrown() {
        return new PuzzleException(
                "the graph has outgrown its memory after " + made
                        + " nodes, and the search cannot end without it. Raise"
                        + " memoryMegabytes(...) or Java's -Xmx. If paths never end, limit the number of moves, as with maxMoves(...)"
                        + (question.isCheapest() ? ", or their cost, with maxCost(...)" : ""),
                List.of(),
                null);
    }

    /** Gives its memory back to the budget. */
    @Override
    public void close() {
        growth.memory.close();
    }
}
