package dev.forkbound.core.internal.graph;

import static dev.forkbound.core.internal.graph.Layout.HEADER;
import static dev.forkbound.core.internal.graph.Layout.KEY;
import static dev.forkbound.core.internal.graph.Layout.SCORE;
import static dev.forkbound.core.internal.graph.Layout.UNKEYED;
import static dev.forkbound.core.internal.graph.Shard.NONE;
import static java.util.Objects.requireNonNull;

import dev.forkbound.api.internal.Heartbeat;
import dev.forkbound.core.Strategy;
import dev.forkbound.core.internal.checkpoint.Snapshot;
import dev.forkbound.core.internal.checkpoint.WorkSection;
import dev.forkbound.core.internal.run.SearchState;
import dev.forkbound.core.internal.run.SearchStrategy;
import dev.forkbound.core.internal.space.Space;
import dev.forkbound.core.internal.spi.work.MovePath;
import dev.forkbound.core.internal.spi.work.RoundResult;
import dev.forkbound.core.internal.spi.work.Scores;
import dev.forkbound.core.internal.spi.work.Solution;
import dev.forkbound.core.internal.tree.Failures;
import dev.forkbound.core.internal.tree.MoveList;
import dev.forkbound.core.internal.tree.Question;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Reads the first best path off a finished graph. It follows the moves in order, leaves out each state that the graph rules out, and
 * remembers the dead ends, so it expands each label at most once. That is a replay, and counts no nodes.
 *
 * <p>The totals of a space are sums, so there a worse label never ties in the end, and the walk is exact. In any other problem it may, as when
 * a path's cost is that of its dearest move, and the path is only a good guess.
 *
 * @param <P> a state of the problem
 */
public final class FirstPathWalk<P> implements SearchStrategy {
    private final class Level {
        final P state;
        final MovePath path;
        final long[] label;
        final MoveList moves = MoveList.of(question.flip(), question.prunes());
        int cursor;

        /** Whether a free cycle leads back here. */
        boolean isRevisited;

        Level(P state, MovePath path, long[] label) {
            this.state = state;
            this.path = path;
            this.label = label;
        }
    }

    private final GraphSearch proof;
    private final SearchState state;
    private final Question<P> question;

    /** Holds the labels of the dead ends. It is never run. */
    private final BestFirst deadEnds;

    /** Under a limit on moves, a space may go round a cycle as often as that allows. */
    private final boolean followsCycles;

    private final Deque<Level> stack = new ArrayDeque<>();
    private final Map<List<Long>, Level> onStack = new HashMap<>();

    private boolean started;
    private boolean spent;
    private @Nullable Solution found;

    /** Prepares a walk to a solution that meets the state's cutoff. */
    public FirstPathWalk(GraphSearch proof, SearchState state, Question<P> question) {
        this.proof = proof;
        this.state = state;
        this.question = question;
        this.deadEnds = new BestFirst(proof.workers, state, List.of(), Dominance.STRICT, Layout.Extras.BOUND) {
            @Override
            boolean mayShard() {
                return false;
            }
        };
        this.followsCycles = question.space() != null && question.problem().limitsMoves();
    }

    /** Whether a free cycle can be put into its path so that the result comes before it. There is then no first path. */
    public boolean hasEarlierCycle() {
        return stack.stream().anyMatch(level -> level.isRevisited);
    }

    @Override
    public boolean canRun() {
        return !spent;
    }

    @Override
    public boolean isFinished() {
        return found != null || (started && stack.isEmpty());
    }

    @Override
    public void search(long nodes, long nanos) {
        GraphWorkers workers = proof.workers;
        long began = workers.settings.ticker().read();
        workers.threads.run(
                () -> {
                    for (int steps = 1; !isFinished() && !spent; steps++) {
                        step();
                        if (workers.threads.isStopping()
                                || (steps % 64 == 0 && workers.settings.ticker().read() - began >= nanos)) {
                            return;
                        }
                    }
                },
                () -> null);

        state.absorb(Strategy.BEST_FIRST, RoundResult.of(found), 0);
    }

    private void step() {
        Level top = stack.peekLast();
        MovePath path = top == null ? MovePath.START : top.path;
        try {
            Heartbeat.beat();
            if (top == null) {
                started = true;
                visit(question.problem().start(), path);
            } else if (top.cursor == top.moves.end()) {
                onStack.remove(keyOf(stack.removeLast().label));
                deadEnds.graph.enter(top.label, null, NONE);
                spent = !deadEnds.growth.noteNode();
            } else {
                path = path.then(top.moves.code(top.cursor), top.moves.rank(top.cursor));
                top.cursor += MoveList.STRIDE;
                visit(question.problem().apply(top.state, path.move(), null), path);
            }
        } catch (OutOfMemoryError e) {
            stack.clear();
            onStack.clear();
            spent = true;
        } catch (Throwable e) {
            throw Failures.thrown(e, question.problem(), path);
        }
    }

    private static List<Long> keyOf(long[] label) {
        return List.of(label[KEY], label[KEY + 1]);
    }

    private void visit(P next, MovePath path) {
        long wanted = state.cutoff();
        if (question.score(next) >= wanted && question.problem().isSolution(next)) {
            found = new Solution(question.score(next), path);
            return;
        } else if (proof.rulesOut(next, path.length(), wanted) || question.bound(next) < wanted) {
            return;
        }
        long[] label = deadEnds.rounds().first.labelOf(next, path.length());
        boolean keyed = (requireNonNull(label)[HEADER] & UNKEYED) == 0;
        Level earlier = keyed && !followsCycles ? onStack.get(keyOf(label)) : null;
        Space<?> space = question.space();
        if (earlier != null
                && ((space != null && space.mustEnd()) || deadEnds.graph.layout.covers(earlier.label, 0, label, 0))) {
            earlier.isRevisited |= earlier.label[SCORE] == label[SCORE];
        } else if (!deadEnds.graph.covers(deadEnds.graph.find(label), label, false)) {
            Level level = new Level(next, path, label.clone());
            level.moves.open(Scores.UNLIMITED);
            level.moves.sift(wanted, Scores.UNLIMITED);
            question.problem().moves(next, level.moves);
            stack.add(level);
            onStack.put(keyOf(label), level);
        }
    }

    /** The graph is not saved with it, so a resumed search makes another. */
    @Override
    public List<WorkSection> save() {
        return Snapshot.START.work();
    }

    @Override
    public void close() {
        deadEnds.close();
    }
}
