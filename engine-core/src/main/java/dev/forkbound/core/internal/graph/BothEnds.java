package dev.forkbound.core.internal.graph;

import static dev.forkbound.core.internal.graph.Layout.BACKWARD;
import static dev.forkbound.core.internal.graph.Layout.HEADER;
import static dev.forkbound.core.internal.graph.Layout.RETIRED;
import static dev.forkbound.core.internal.graph.Layout.SCORE;
import static dev.forkbound.core.internal.graph.Layout.UNKEYED;
import static dev.forkbound.core.internal.graph.Shard.NONE;
import static java.util.Objects.requireNonNull;

import com.google.common.collect.Lists;
import com.google.common.math.LongMath;
import dev.forkbound.core.PuzzleException;
import dev.forkbound.core.internal.run.SearchState;
import dev.forkbound.core.internal.space.ContentText;
import dev.forkbound.core.internal.space.Space;
import dev.forkbound.core.internal.space.Space.Keyed;
import dev.forkbound.core.internal.spi.work.Branch;
import dev.forkbound.core.internal.spi.work.MovePath;
import dev.forkbound.core.internal.spi.work.Scores;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Bidirectional search: Dijkstra's algorithm from the starts and from the goal, which lists the moves back, or the same moves if each can be undone. The
 * labels of both sides hang from one key, so a path is found where a state gets one of each. A path that has not been found passes through an
 * open node of each side, so it costs at least the sum of their cheapest.
 *
 * <p>An estimate knows only the way to the goal. If there is one, half of the work goes to expanding forwards in the order of A*, whose own
 * bound may end the search first. All of it does if it turns out that the keys cannot show where the ends meet.
 */
public final class BothEnds extends BestFirst {
    public static final String SECTION = "both-ends";

    /**
     * If the backward search ends without meeting the forward one, {@code reversible()} may be false. The forward search then goes on for
     * this many nodes, to find a move that has no reverse.
     */
    private static final int NODES_OF_DOUBT = 1 << 15;

    private final Space<?> space;
    private final Frontier forward;
    private final Frontier backward = newFrontier(true);

    /** The side that expands by cost, and the cost at which it does. The other takes over only once that cost is finished, since the bound rises only then. */
    private Frontier turn;

    private long turnCost = -1;

    // The frontier that was expanded last, and the states that had been made before that.
    private Frontier last = open;
    private long madeBefore;
    private long madeBackward;
    private long madeByEstimate;
    private long madeInDoubt;

    /** Prepares a search from its roots, which are {@link #bothRoots} at first. */
    public BothEnds(GraphWorkers workers, SearchState state, List<Branch> roots) {
        super(workers, state, roots, Dominance.STRICT, Layout.Extras.NONE);
        this.space = requireNonNull(question.space());
        this.forward = space.estimates ? newFrontier(true) : open;
        this.turn = forward;
    }

    /** Returns the start twice. The last to be visited stands for the goal. */
    public static List<Branch> bothRoots(long bound) {
        return List.of(Branch.root(bound), Branch.root(bound));
    }

    @Override
    int rootMove() {
        return roots.size() == 1 ? Expander.FROM_GOAL : 0;
    }

    @Override
    boolean cutsAsGood() {
        return false;
    }

    @Override
    String section() {
        return SECTION;
    }

    @Override
    void reopen(Expander lane, int node, Object object, long bound) {
        long[] label = lane.message.clone();
        enqueue(node, label, 0, lane.evaluate(label, 0, object));
        lane.found = null;
    }

    @Override
    void enqueue(int node, long[] label, int at, long bound) {
        if ((label[at + HEADER] & BACKWARD) != 0) {
            backward.add(node, label[at + SCORE], 0);
            return;
        }
        super.enqueue(node, label, at, bound);
        if (!forward.equals(open)) {
            forward.add(node, label[at + SCORE], 0);
        }
    }

    @Override
    void onAdmitted(Expander lane, Shard shard, long[] message, int at) {
        int other = (message[at + HEADER] & UNKEYED) != 0 ? NONE : shard.nodeAt(shard.placeOf(message, at));
        for (; other != NONE; other = shard.next(other)) {
            if (((shard.header(other) ^ message[at + HEADER]) & BACKWARD) != 0
                    && shard.status(other) != RETIRED
                    && space.hasTwoEnds()) {
                long score = ~space.addCosts(~message[at + SCORE], ~shard.score(other));
                long own = message[at + graph.layout.link];
                boolean isBackward = (message[at + HEADER] & BACKWARD) != 0;
                lane.offer(score, isBackward ? shard.link(other) : own, isBackward ? own : shard.link(other));
            }
        }
    }

    /** Returns the cost of a side's cheapest open node, or {@link Space#NEVER} if it has none. */
    private static long radiusOf(Frontier side) {
        return ~side.first().firstBound();
    }

    private boolean isInDoubt() {
        return cutoff == Scores.LOWEST + 1 && radiusOf(backward) == Space.NEVER && madeInDoubt < NODES_OF_DOUBT;
    }

    @Override
    long openBound() {
        if (!space.hasTwoEnds() || isInDoubt()) {
            return super.openBound();
        }
        return Math.min(super.openBound(), ~LongMath.saturatedAdd(radiusOf(forward), radiusOf(backward)));
    }

    @Override
    @Nullable
    Frontier plan() {
        madeBackward += last.equals(backward) ? made - madeBefore : 0;
        madeByEstimate += last.equals(open) && !last.equals(forward) ? made - madeBefore : 0;
        madeInDoubt += isInDoubt() ? made - madeBefore : 0;
        madeBefore = made;
        if (openBound() < cutoff) {
            return null;
        } else if (radiusOf(turn) != turnCost) {
            turn = made - madeByEstimate <= 2 * madeBackward ? forward : backward;
            turnCost = radiusOf(turn);
        }
        boolean byEstimate = !forward.equals(open) && 2 * madeByEstimate < made;
        last = byEstimate || !space.hasTwoEnds() || isInDoubt() ? open : turn;
        return last;
    }

    /** A state that the goal's side has not closed is at least as far from the goal as that side's cheapest open node. */
    @Override
    boolean rulesOut(long[] label, int newest, long score) {
        long rest = space.hasTwoEnds() ? Math.min(radiusOf(backward), ~score) : 0;
        for (int node = newest; node != NONE; node = graph.next(node)) {
            boolean isBackward = graph.status(node) != RETIRED && (graph.header(node) & BACKWARD) != 0;
            rest = isBackward ? Math.min(rest, ~graph.score(node)) : rest;
        }
        return label[SCORE] - score < rest || super.rulesOut(label, newest, score);
    }

    /** Describes a move that only one of the two sides lists. */
    static PuzzleException irreversible(Space<?> space, Object at, long cost, boolean backward) {
        String move = " of cost " + space.scale.decimal(cost).toPlainString() + " leads to " + ContentText.of(at);
        String problem = space.definition.movesBack == null
                ? "the space says reversible(), but a move" + move
                        + ", which has no move back at that cost. Add that move, or leave reversible() out"
                : "a move" + (backward ? " back" : "") + move + ", but " + (backward ? "moves" : "movesBack")
                        + "(...) of that state does not list it at that cost. Both must list the same moves";
        return new PuzzleException(problem, List.of(), null);
    }

    /** Holds {@code movesBack} to its promise for all the moves that one side lists at a state. */
    static <S> void requireListedBothWays(Space<S> states, S state, boolean backward) {
        Keyed<S> from = states.keyed(state);
        Successors<S> reverses = new Successors<>(states, !backward);
        for (Successors<S> moves = new Successors<>(states, backward).list(from, 0); moves.next(); ) {
            if (!reverses.list(moves.keyed(), 0).seek(from, moves.amount()) && states.hasTwoEnds()) {
                throw irreversible(states, moves.state(), moves.amount(), backward);
            }
        }
    }

    @Override
    MovePath pathOf(Expander.Find solution) {
        return space.hasTwoEnds() || solution.meeting() != Expander.NO_MEETING
                ? join(space, solution)
                : super.pathOf(solution);
    }

    /** Plays the forward half and then undoes the backward half. Equal states may list their moves in different orders, so each is sought. */
    private <S> MovePath join(Space<S> states, Expander.Find solution) {
        MovePath path = pathTo(solution.link());
        List<Integer> codes = path.moves();
        int skipped = states.definition.choosesStart ? 1 : 0;
        Keyed<S> start = requireNonNull(states.starts.get(skipped == 0 ? 0 : codes.get(0)));
        List<Step<S>> out = play(states, start, codes.subList(skipped, codes.size()), false);
        List<Integer> back = solution.meeting() == Expander.NO_MEETING
                ? List.of()
                : pathTo(solution.meeting()).moves();
        Keyed<S> at = out.isEmpty() ? start : out.get(out.size() - 1).to;
        Successors<S> moves = new Successors<>(states);
        for (Step<S> step : Lists.reverse(play(states, requireNonNull(states.goalState), back, true))) {
            if (!moves.list(at, 0).seek(step.from, step.cost)) {
                throw irreversible(states, at.state(), step.cost, true);
            }
            path = path.then(moves.move(), moves.move());
            at = moves.keyed();
        }
        return path;
    }

    private record Step<S>(Keyed<S> from, Keyed<S> to, long cost) {}

    /** Plays some moves of one side. The forward ones must be listed by the other side too. */
    private static <S> List<Step<S>> play(Space<S> states, Keyed<S> first, List<Integer> codes, boolean backward) {
        List<Step<S>> steps = new ArrayList<>();
        Successors<S> moves = new Successors<>(states, backward);
        Successors<S> undoing = new Successors<>(states, true);
        Keyed<S> before = first;
        for (int code : codes) {
            Keyed<S> at = moves.list(before, 0).play(code);
            if (!backward && !undoing.list(at, 0).seek(before, moves.amount())) {
                throw irreversible(states, at.state(), moves.amount(), false);
            }
            steps.add(new Step<>(before, at, moves.amount()));
            before = at;
        }
        return steps;
    }

    @Override
    PuzzleException blame(Throwable thrown, long link) {
        return thrown instanceof PuzzleException || (int) graph.linksTo(link)[0] != Expander.FROM_GOAL
                ? super.blame(thrown, link)
                : new PuzzleException(
                        "the puzzle threw " + thrown + " (on the way back from the goal)", List.of(), thrown);
    }
}
