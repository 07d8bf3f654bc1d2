package dev.forkbound.core.internal.graph;

import static dev.forkbound.core.internal.graph.Layout.BACKWARD;
import static dev.forkbound.core.internal.graph.Layout.HEADER;
import static dev.forkbound.core.internal.graph.Layout.KEY;
import static dev.forkbound.core.internal.graph.Layout.OPEN;
import static dev.forkbound.core.internal.graph.Layout.SCORE;
import static dev.forkbound.core.internal.graph.Layout.UNKEYED;
import static dev.forkbound.core.internal.graph.Layout.depthOf;
import static dev.forkbound.core.internal.graph.Layout.linkOf;
import static dev.forkbound.core.internal.graph.Shard.NONE;
import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.forkbound.api.internal.Heartbeat;
import dev.forkbound.api.internal.SpaceEngine.Aim;
import dev.forkbound.core.internal.parallel.SearchThreads;
import dev.forkbound.core.internal.parallel.Trace;
import dev.forkbound.core.internal.space.Fingerprint;
import dev.forkbound.core.internal.space.Listing;
import dev.forkbound.core.internal.space.Packing;
import dev.forkbound.core.internal.space.Space;
import dev.forkbound.core.internal.space.Space.Keyed;
import dev.forkbound.core.internal.space.SpaceRules;
import dev.forkbound.core.internal.space.StateChangedException;
import dev.forkbound.core.internal.spi.work.Scores;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Expands the states of a {@code StateSpace}. A message needs only the state's key and its total, so the goal and the estimate are asked
 * only of a state that has become a node, and a duplicate costs neither.
 *
 * @param <S> a position in the puzzle
 */
final class SpaceExpander<S> extends Expander {
    /** Stands for the state of the root whose moves choose among several starts. */
    private static final Object BEFORE_START = new Object();

    private static final int FIRST_CHECKED = 16;

    final Space<S> space;
    final Fingerprint fingerprint = new Fingerprint();

    private final SpaceRules<S> rules;
    private final SearchThreads threads;
    private final boolean cheapest;
    private final boolean seeksGoal;
    private final boolean estimates;

    /** What multiplies numbers of paths, if amounts are ways. */
    private final @Nullable PathCounts ways;

    private final boolean checksReverse;
    private final boolean skipsDeadEnds;
    private final @Nullable Packing packing;
    private final Sender sender;

    /** The label of the one goal, or null if there is none or no state of this layout can be it. */
    private final long @Nullable [] goal;

    private @Nullable Replayer<SpaceRules.Node<S>> replayer;

    /** Receives the moves of the node in hand. */
    private final class Sender extends Listing<S> {
        long header;
        long score;

        /** The link of the next move. */
        long link;

        // The codes of the first move to send, and of the first that there is no room for.
        int from;
        int firstLeft;

        Sender() {
            super(SpaceExpander.this.space);
        }

        @Override
        protected void accept(@Nullable Object label, S state, long amount) {
            long own = link++;
            if ((int) own < from || room == 0) {
                firstLeft = (int) own >= from && firstLeft == NONE ? (int) own : firstLeft;
                return;
            }
            room--;
            long next = cheapest
                    ? ~space.addCosts(~score, amount)
                    : space.aim == Aim.BEST
                            ? Space.addGains(score, amount)
                            : ways == null ? score : ways.times(score, amount);
            int at = outbox.add(state);
            long[] words = outbox.words;
            if (layout.writeKey(space, state, words, at, fingerprint) == Packing.FITS) {
                words[at + HEADER] = header;
                words[at + SCORE] = next;
                words[at + layout.link] = own;
            } else {
                outbox.size--;
                send(state, header, next, own);
            }
        }

        @Override
        protected void skip() {
            link++;
        }
    }

    SpaceExpander(GraphSearch search, SpaceRules<S> rules) {
        super(search);
        this.rules = rules.withoutWays();
        this.space = rules.space;
        this.threads = search.workers.threads;
        this.cheapest = space.aim == Aim.CHEAPEST;
        this.seeksGoal = search.seeksGoal();
        this.estimates = space.estimates;
        this.ways = space.definition.amountsAreWays && search instanceof CountFold count ? count.paths : null;

        this.checksReverse = search instanceof BothEnds;
        // A fold that merges states at any depth ends by itself, and its two passes have to see the same moves.
        this.skipsDeadEnds = !(search instanceof Fold) || layout.depth == Layout.Depth.KEY;
        this.packing = layout.packing;
        this.sender = new Sender();
        Keyed<S> goalState = space.goalState;
        long[] key = new long[layout.keyEnd];
        boolean fits =
                goalState != null && packing != null && packing.pack(goalState.state(), key, KEY) != Packing.MISFIT;
        this.goal = fits ? key : null;
    }

    @SuppressWarnings("unchecked") // The graph holds only this space's states.
    S cast(Object state) {
        return (S) state;
    }

    /** Returns the newest node of a state, or {@code NONE}. Any thread may call it, once the search is over. */
    int find(S state) {
        long[] label = labelToFind(state);
        return label == null ? NONE : graph.find(label);
    }

    /** Returns a label with a state's key, or null if no node can have that. */
    long @Nullable [] labelToFind(S state) {
        long[] label = new long[layout.keyEnd];
        if (layout.byEquals) {
            // A state that does not fit can still equal one that does.
            label[KEY] = state.hashCode();
            int hash = layout.seal(label, 0);
            Shard shard = graph.shardFor(label, 0);
            int index = shard.nodeAt(shard.placeOfEqual(hash, label, 0, state));
            return index == NONE ? null : graph.labelOf(shard.nodeOf(index));
        }
        boolean fits = layout.writeKey(space, state, label, 0, new Fingerprint()) != Packing.MISFIT;
        layout.seal(label, 0);
        return fits ? label : null;
    }

    /** Returns the moves that the space has made to a node, among which the choice of a start is not. */
    int movesTo(long header) {
        return depthOf(header) - ((header & BACKWARD) == 0 ? firstDepth : 0);
    }

    /** Whether a state can be packed, given what that has come to. A start is read from the space, so it may be one of its constants. */
    boolean isKept(int fit, long header) {
        return fit == Packing.FITS || (fit == Packing.CONSTANT && movesTo(header) == 0);
    }

    /** Makes the message in hand that of a state, but for its link and its hash, and returns whether the state fits. */
    private boolean describe(Object state, long header, long score) {
        boolean unkeyed = BEFORE_START.equals(state);
        boolean fits = unkeyed || isKept(layout.writeKey(space, cast(state), message, 0, fingerprint), header);
        message[HEADER] = unkeyed ? header | UNKEYED : header;
        message[SCORE] = score;
        return fits;
    }

    void send(Object state, long header, long score, long link) {
        if (describe(state, header, score)) {
            send(link, state);
        } else {
            misfits.add(new Misfit(state, header, score, link));
        }
    }

    @Override
    void visitRoot(int rootMove) {
        long header = rootMove == FROM_GOAL ? OPEN | BACKWARD : OPEN;
        Keyed<S> root =
                rootMove == FROM_GOAL ? space.goalState : space.definition.choosesStart ? null : space.starts.get(0);
        if (root != null) {
            space.requireUnchanged(root);
        }
        room--;
        counters.nodes++;

        send(
                root == null ? BEFORE_START : root.state(),
                header,
                cheapest ? ~0L : space.aim == Aim.BEST ? 0 : 1,
                linkOf(NONE, rootMove));
    }

    @Override
    void begin(long newCutoff) {
        cutoff = newCutoff;
        leastScore = cheapest ? newCutoff : Scores.LOWEST;
    }

    @Override
    int expand(Object state, int node, long[] label, int at, long score, int from, int to) {
        long roomBefore = room;
        int sentBefore = outbox.size;
        sender.header = childHeader(label[at + HEADER]);
        sender.backward = (sender.header & BACKWARD) != 0;
        sender.score = score;
        sender.link = linkOf(node, 0);
        sender.from = from;
        sender.firstLeft = NONE;
        enter(Trace.MOVES);
        if ((label[at + HEADER] & UNKEYED) != 0) {
            space.listStarts(sender);
        } else if (!skipsDeadEnds || !space.isDeadEnd(cast(state))) {
            list(cast(state), label, at);
        }
        counters.nodes += roomBefore - room;
        if (from == 0 && sender.firstLeft == NONE) {
            counters.leaves += room == roomBefore ? 1 : 0;
            if (checksReverse && space.definition.movesBack == null && misfits.isEmpty()) {
                requireWayBack(state, node, score, sentBefore);
            } else if (checksReverse && isSpotChecked(graph.indexOf(node)) && (label[at + HEADER] & UNKEYED) == 0) {
                BothEnds.requireListedBothWays(space, cast(state), sender.backward);
            }
        }
        return sender.firstLeft;
    }

    /** Checking a state against {@code movesBack} lists the moves of all its neighbours, so only a shard's first nodes and ever fewer others are. */
    private static boolean isSpotChecked(int index) {
        return index < FIRST_CHECKED || Integer.bitCount(index) <= 2;
    }

    private void list(S state, long[] label, int at) {
        if (packing == null) {
            space.list(state, label[at + KEY], label[at + KEY + 1], movesTo(label[at + HEADER]), sender);
        } else {
            space.listUnguarded(state, movesTo(label[at + HEADER]), sender);
            requireUnchanged(state, label, at, StateChangedException.BY_MOVES);
        }
    }

    /** Holds a space to its promise that the move which led to a state can be undone. */
    private void requireWayBack(Object state, int node, long score, int firstMessage) {
        int parent = graph.parent(node);
        if (parent == NONE || (graph.header(parent) & UNKEYED) != 0) {
            return;
        }
        long[] page = graph.shardOf(parent).page(graph.indexOf(parent));
        int label = graph.shardOf(parent).offset(graph.indexOf(parent));
        long cost = page[label + SCORE] - score;
        long[] words = outbox.words;
        long back = ~space.addCosts(~score, cost);
        for (int at = firstMessage * layout.messageWords;
                at < outbox.size * layout.messageWords;
                at += layout.messageWords) {
            if (words[at + SCORE] == back && areSame(page, label, words, at)) {
                return;
            }
        }
        if (space.hasTwoEnds()) {
            throw BothEnds.irreversible(space, state, cost, false);
        }
    }

    private boolean areSame(long[] a, int atA, long[] b, int atB) {
        return layout.haveOneKey(a, atA, b, atB)
                || (packing != null && packing.byEquals && packing.isEqual(packing.unpack(a, atA + KEY), b, atB + KEY));
    }

    private void requireUnchanged(S state, long[] label, int at, String mistake) {
        if (!space.canChange(state)) {
            return;
        } else if (packing == null) {
            space.requireUnchanged(state, label[at + KEY], label[at + KEY + 1]);
        } else if (packing.pack(state, message, KEY) == Packing.MISFIT
                || !Arrays.equals(message, KEY, layout.keyEnd, label, at + KEY, at + layout.keyEnd)) {
            // What its own equals leaves out, such as a cache, may change.
            if (!packing.byEquals || !packing.isEqual(state, label, at + KEY)) {
                throw new StateChangedException(mistake);
            }
        }
    }

    @Override
    long evaluate(long[] words, int at, @Nullable Object held) {
        long score = words[at + SCORE];
        long bound = cheapest ? score : Scores.UNLIMITED;
        if (!seeksGoal || (words[at + HEADER] & (UNKEYED | BACKWARD)) != 0) {
            return bound;
        }
        // If nothing is asked of the state itself, it can stay packed.
        boolean asks = estimates || space.definition.goal != null;
        Object state = held != null ? held : asks ? requireNonNull(packing).unpack(words, at + KEY) : BEFORE_START;
        enter(Trace.VALUE);
        if (score >= cutoff && isGoal(cast(state), words, at)) {
            offer(score, words[at + layout.link], NO_MEETING);
        }
        // An estimate may be slow, and a search that is to stop can do without it.
        if (estimates && !threads.isStopping()) {
            enter(Trace.BOUND);
            long estimate = space.estimate(cast(state));
            bound = cheapest ? ~space.addCosts(~score, estimate) : space.bound(score, estimate);
        }
        if (asks) {
            requireUnchanged(cast(state), words, at, StateChangedException.AFTER_HANDING_OVER);
            Heartbeat.beat();
        }
        enter(Trace.TABLE);
        return bound;
    }

    private boolean isGoal(S state, long[] label, int at) {
        if (packing == null || space.goalState == null) {
            return space.isGoal(state, label[at + KEY], label[at + layout.keyEnd - 1]);
        } else if (packing.byEquals) {
            return packing.isEqual(space.goalState.state(), label, at + KEY);
        }
        return goal != null
                && goal[KEY] == label[at + KEY]
                && Arrays.equals(goal, KEY, layout.keyEnd, label, at + KEY, at + layout.keyEnd);
    }

    @Override
    boolean isSolution(Object state, long[] label, int at) {
        if ((label[at + HEADER] & UNKEYED) != 0) {
            return false;
        }
        boolean isGoal = isGoal(cast(state), label, at);
        if (space.definition.goal != null) {
            requireUnchanged(cast(state), label, at, StateChangedException.AFTER_HANDING_OVER);
        }
        return isGoal;
    }

    @Override
    Replayer<SpaceRules.Node<S>> replayer() {
        if (replayer == null) {
            replayer = new Replayer<>(rules, root -> root == FROM_GOAL ? rules.goal() : rules.start(), graph);
        }
        return replayer;
    }

    @SuppressWarnings("unchecked") // It is given only the nodes of these rules.
    @Override
    @Nullable
    Object describe(Object replayed, long header) {
        SpaceRules.Node<S> node = (SpaceRules.Node<S>) replayed;
        Object state = requireNonNullElse(node.state(), BEFORE_START);
        return describe(state, header, cheapest ? ~rules.value(node) : rules.value(node)) ? state : null;
    }

    @Override
    Object stateOf(Shard shard, int index) {
        Object state = shard.state(index);
        if (state != null) {
            return state;
        }
        long header = shard.header(index);
        if ((header & UNKEYED) != 0) {
            return BEFORE_START;
        } else if (movesTo(header) == 0) {
            // A program may know its start by identity, so that is never a copy.
            return requireNonNull(
                            (header & BACKWARD) != 0 ? space.goalState : space.starts.get((int) shard.link(index)))
                    .state();
        }
        return packing != null
                ? packing.unpack(shard.page(index), shard.offset(index) + KEY)
                : requireNonNull(
                        replayer().make(shard.link(index), depthOf(header)).state());
    }
}
