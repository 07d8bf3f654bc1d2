package dev.forkbound.core.internal.graph;

import static dev.forkbound.core.internal.graph.Layout.HEADER;
import static dev.forkbound.core.internal.graph.Layout.KEY;
import static dev.forkbound.core.internal.graph.Layout.OPEN;
import static dev.forkbound.core.internal.graph.Layout.SCORE;
import static dev.forkbound.core.internal.graph.Layout.UNKEYED;
import static dev.forkbound.core.internal.graph.Layout.depthOf;
import static dev.forkbound.core.internal.graph.Layout.linkOf;
import static dev.forkbound.core.internal.graph.Layout.mix;
import static dev.forkbound.core.internal.graph.Shard.NONE;

import dev.forkbound.api.Evaluator;
import dev.forkbound.api.SearchProblem;
import dev.forkbound.core.internal.parallel.SearchThreads;
import dev.forkbound.core.internal.parallel.Trace;
import dev.forkbound.core.internal.spi.work.Scores;
import dev.forkbound.core.internal.tree.Label;
import dev.forkbound.core.internal.tree.MoveList;
import dev.forkbound.core.internal.tree.Question;
import org.jspecify.annotations.Nullable;

/**
 * Expands the states of a {@code SearchProblem}. It scores and bounds each child at once, while that is still in the processor's cache, so
 * a child that is cut costs no message.
 *
 * @param <P> a state of the problem
 */
final class ProblemExpander<P> extends Expander {
    /** Sets apart keys of different lengths. Any unlikely word would do. */
    private static final long FORM = 0xA54FF53A5F1D36F1L;

    private final SearchProblem<P> problem;
    private final Evaluator<P> evaluator;
    private final SearchThreads threads;
    private final boolean counts;
    private final boolean prunes;
    private final boolean cheapest;
    private final boolean keyed;
    private final long flip;
    private final MoveList moves;
    private final Label label;
    private final Replayer<P> replayer;
    private @Nullable P spare;

    ProblemExpander(GraphSearch search, Question<P> question) {
        super(search);
        this.problem = question.problem();
        this.evaluator = question.instance().evaluator();
        this.threads = search.workers.threads;
        this.counts = question.isCount();
        this.prunes = question.prunes();
        this.cheapest = question.isCheapest();
        this.keyed = question.hasKey();
        this.flip = question.flip();
        this.moves = MoveList.of(flip, prunes);
        this.label = new Label(layout.resources);
        this.replayer = new Replayer<>(problem, root -> problem.start(), graph);
    }

    @SuppressWarnings("unchecked") // The graph holds only this problem's states.
    private P cast(Object state) {
        return (P) state;
    }

    @Override
    void visitRoot(int rootMove) {
        visit(problem.start(), OPEN, linkOf(NONE, rootMove), 1, Scores.UNLIMITED);
    }

    @Override
    int expand(Object state, int node, long[] parent, int at, long score, int from, int to) {
        long header = childHeader(parent[at + HEADER]);
        enter(Trace.MOVES);
        moves.open(Scores.UNLIMITED);
        moves.sift(cutoff, Scores.UNLIMITED);
        problem.moves(cast(state), moves);
        if (from == 0 && to == Integer.MAX_VALUE) {
            counters.pruned += moves.skipped();
            counters.leaves += (moves.end() | moves.skipped()) == 0 ? 1 : 0;
        }
        long roomBefore = room;
        for (int cursor = 0; cursor < moves.end() && moves.rank(cursor) <= to; cursor += MoveList.STRIDE) {
            move = moves.code(cursor);
            // The first state is made in any case, so that even the shortest search gets somewhere.
            if (moves.rank(cursor) < from) {
                continue;
            } else if (room == 0 || (room < roomBefore && threads.isStopping())) {
                return moves.rank(cursor);
            }
            isMoving = true;
            enter(Trace.APPLY);
            P dead = spare;
            spare = null;
            visit(problem.apply(cast(state), move, dead), header, linkOf(node, move), score, moves.bound(cursor));
            isMoving = false;
        }
        moves.release();
        return NONE;
    }

    /** In a count, a state's score is the number of paths that its parent passes on. */
    private void visit(P state, long header, long link, long paths, long moveBound) {
        room--;
        counters.nodes++;

        message[HEADER] = header;
        message[SCORE] = paths;
        if (!counts && !isWorthKeeping(state, link, moveBound)) {
            count(Trace.VISITED, header);
            cut(header);
            spare = state;
            return;
        }
        writeKey(state, link);
        send(link, state);
    }

    private boolean isWorthKeeping(P state, long link, long moveBound) {
        enter(Trace.VALUE);
        long score = evaluator.value(state) ^ flip;
        if (score >= cutoff && problem.isSolution(state)) {
            offer(score, link, NO_MEETING);
        }
        long bound = cheapest ? Math.min(moveBound, score) : moveBound;
        if (prunes) {
            enter(Trace.BOUND);
            bound = Math.min(bound, evaluator.boundAgainst(state, Scores.below(cutoff) ^ flip) ^ flip);
        }
        message[SCORE] = score;
        message[layout.bound] = bound;
        message[layout.link] = link;
        return bound >= cutoff && search.admits(this, state);
    }

    /** An unkeyed state is dealt by whatever tells it from its neighbours. */
    private void writeKey(P state, long lot) {
        if (keyed) {
            enter(Trace.KEY);
            label.readKey(problem, state);
        }
        if (keyed && label.hasKey) {
            // Three steps that can be undone, so a key of two words is still compared whole.
            long low = label.key.low();
            long high = label.key.high() + label.key.form() * FORM + mix(low);
            message[KEY] = low ^ mix(high);
            message[KEY + 1] = high ^ mix(message[KEY]);
            System.arraycopy(label.resources, 0, message, layout.keyEnd, layout.resources);
        } else {
            message[HEADER] |= UNKEYED;
            message[KEY] = mix(lot);
        }
    }

    @Override
    long evaluate(long[] words, int at, @Nullable Object state) {
        return words[at + layout.bound];
    }

    @Override
    boolean isSolution(Object state, long[] own, int at) {
        return problem.isSolution(cast(state));
    }

    @Override
    Replayer<?> replayer() {
        return replayer;
    }

    @Override
    Object describe(Object replayed, long header) {
        message[HEADER] = header;
        message[SCORE] = evaluator.value(cast(replayed)) ^ flip;
        writeKey(cast(replayed), message[layout.link]);
        return replayed;
    }

    @Override
    Object stateOf(Shard shard, int index) {
        Object state = shard.state(index);
        return state != null ? state : replayer.make(shard.link(index), depthOf(shard.header(index)));
    }

    @Override
    void recycle(Object state) {
        spare = cast(state);
    }
}
