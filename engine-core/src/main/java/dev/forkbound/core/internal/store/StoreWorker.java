package dev.forkbound.core.internal.store;

import static com.google.common.base.Preconditions.checkState;

import dev.forkbound.api.Evaluator;
import dev.forkbound.api.SearchProblem;
import dev.forkbound.api.internal.Heartbeat;
import dev.forkbound.core.PuzzleException;
import dev.forkbound.core.internal.parallel.Counters;
import dev.forkbound.core.internal.parallel.Incumbent;
import dev.forkbound.core.internal.parallel.Trace;
import dev.forkbound.core.internal.tree.Branch;
import dev.forkbound.core.internal.tree.Failures;
import dev.forkbound.core.internal.tree.MoveList;
import dev.forkbound.core.internal.tree.MovePath;
import dev.forkbound.core.internal.tree.Question;
import dev.forkbound.core.internal.tree.Scores;
import dev.forkbound.core.internal.tree.Solution;
import java.math.BigInteger;
import org.jspecify.annotations.Nullable;

/**
 * One thread's part in a search that keeps its nodes. This is the store's loop: take a node from the frontier, and make,
 * cut or store each of its children. Per node it takes no lock and allocates nothing but the puzzle's own states.
 *
 * @param <S> a position in the puzzle
 */
public final class StoreWorker<S> {

    public final Counters counters = new Counters();
    public final SolutionSum solutions = new SolutionSum();
    public final Frontier frontier;
    final StateCache<S> cache;
    final Replayer<S> replayer;
    final NodeWriter<S> writer;

    /** Where the phases are noted, or null when nobody looks. */
    @Nullable
    Trace trace;

    // Since the store was made: states made, nodes expanded, and those among them whose states had to be replayed.
    long made;
    long expanded;
    long replayed;

    /** The states to make between looks at the other workers. */
    int burst = 1;

    private final SharedNodes shared;
    private final NodeStore store;
    private final SearchProblem<S> problem;
    private final Evaluator<S> evaluator;
    private final boolean prunes;
    private final boolean cheapest;
    private final boolean keyed;
    private final boolean guided;
    private final long flip;
    private final ParentQueue<S> parents;
    private final PathBuilder pathBuilder;
    private MoveList moves;

    /** The expansion with the most moves left among those that a step cut short, so that they need not be listed again. */
    private @Nullable Paused<S> paused;

    // The state that is being expanded, and the address of its next move.
    private @Nullable S parentState;
    private int cursor;

    // In a count by key: the paths to that state, as their lowest bits and the rest.
    private long paths = 1;
    private @Nullable BigInteger pathsCarry;

    private record Paused<S>(int node, S state, MoveList moves, int cursor) {}

    StoreWorker(Question<S> question, SharedNodes shared, Frontier frontier) {
        this.shared = shared;
        this.store = shared.store;
        this.frontier = frontier;
        this.problem = question.problem();
        this.evaluator = question.instance().evaluator();
        this.prunes = question.prunes();
        this.cheapest = question.isCheapest();
        this.keyed = question.hasKey();
        this.guided = frontier.ranks() && question.hasGuidance();
        this.flip = question.flip();

        this.moves = MoveList.of(flip, prunes);
        this.cache = new StateCache<>(shared.states);
        this.pathBuilder = new PathBuilder(store);
        cache.stateBytes = shared.stateBytes;
        cache.allow(shared.firstAllowance);
        this.parents = new ParentQueue<>(shared, cache, frontier);
        this.writer = new NodeWriter<>(shared, cache, frontier, counters);
        this.replayer = new Replayer<>(problem, store);
    }

    /**
     * Makes up to so many states, and returns how many. Fewer means that no node is ready or the round is halted. The three
     * stages are methods of their own, called often, so the JIT compiler takes each apart and soon.
     */
    int run(int quota, Incumbent incumbent) {
        int count = 0;
        // The first state is made in any case, so that even the shortest rounds get somewhere.
        while (count < quota && (count == 0 || !incumbent.isHalted())) {
            enter(Trace.ENGINE);
            if (parentState == null && parents.isEmpty() && !parents.refill(incumbent.cutoff())) {
                break;
            }
            count += expand(quota - count, incumbent);
            flush();
        }
        counters.nodes += count;
        made += count;
        return count;
    }

    /** Makes the children of the queued parents, until the quota or the writer's batch is full. */
    private int expand(int quota, Incumbent incumbent) {
        int count = 0;
        S state = parentState;
        boolean applying = false;
        try {
            while (count < quota && !writer.isFull() && (count == 0 || !incumbent.isHalted())) {
                if (state == null && parents.isEmpty()) {
                    break;
                } else if (state == null) {
                    state = nextParent(incumbent.cutoff());
                } else if (cursor == moves.end()) {
                    writer.recycle(state);
                    state = null;
                } else if (moves.bound(cursor) < incumbent.cutoff()) {
                    counters.pruned++;
                    cursor += MoveList.STRIDE;
                } else {
                    applying = true;
                    enter(Trace.APPLY);
                    int move = moves.code(cursor);
                    S child = problem.apply(state, move, writer.takeSpare());
                    visit(child, parents.node(), move, parents.depth() + 1, moves.bound(cursor), incumbent);
                    applying = false;
                    cursor += MoveList.STRIDE;
                    count++;
                }
            }
        } catch (OutOfMemoryError e) {
            throw e;
        } catch (Throwable e) {
            MovePath path = pathBuilder.to(parents.node(), parents.depth());
            throw failure(e, applying ? path.then(moves.code(cursor), 0) : path);
        }
        parentState = state;
        return count;
    }

    /** Takes the next queued node and returns its state, with its moves listed, or null if it is no longer needed. */
    private @Nullable S nextParent(long cutoff) {
        int progress = parents.advance();
        if (parents.bound() < cutoff) {
            counters.pruned++;
        } else if (store.isLive(parents.node())) {
            return open(parents.node(), progress, cutoff);
        } else {
            counters.duplicates++;
        }
        return null;
    }

    private S open(int node, int progress, long cutoff) {
        checkState(parents.depth() < NodeStore.MOST_DEPTH, "a path has %s moves", NodeStore.MOST_DEPTH);
        // A run of states with no move makes no node, and so is not cut short by a stop.
        Heartbeat.beat();
        Paused<S> resumed = paused != null && paused.node == node ? paused : null;
        S state = resumed == null ? parents.cachedState() : resumed.state;
        if (state == null) {
            state = replayer.child(store.parent(node), store.move(node), parents.depth());
            replayed++;
        }
        expanded++;
        if (shared.paths != null) {
            paths = store.score(node);
            pathsCarry = shared.paths.carry(node);
            countSolution(state, progress == 0);
        }
        if (resumed == null) {
            enter(Trace.MOVES);
            moves.open(Scores.UNLIMITED);
            moves.sift(cutoff, Scores.UNLIMITED);
            problem.moves(state, moves);
            cursor = 0;
        } else {
            moves = resumed.moves;
            cursor = resumed.cursor;
            paused = null;
        }
        while (cursor < moves.end() && moves.rank(cursor) + 1 < progress) {
            cursor += MoveList.STRIDE;
        }
        if (progress == 0) {
            counters.pruned += moves.skipped();
            counters.leaves += (moves.end() | moves.skipped()) == 0 ? 1 : 0;
        }
        return state;
    }

    /** A solution is counted when it is first expanded, since by then all the paths to it have been added up. */
    private void countSolution(S state, boolean isNew) {
        enter(Trace.VALUE);
        if (isNew && problem.isSolution(state)) {
            solutions.add(paths, pathsCarry);
        }
    }

    /** Puts the nodes in hand back in the frontier, where any worker or a checkpoint can find them. */
    void suspend() {
        if (parentState != null && cursor < moves.end()) {
            boolean longest = paused == null || moves.end() - cursor >= paused.moves.end() - paused.cursor;
            parents.putBack(longest ? null : parentState, moves.rank(cursor));
            if (longest) {
                paused = new Paused<>(parents.node(), parentState, moves, cursor);
                moves = MoveList.of(flip, prunes);
            }
        }

        parents.putBackTheRest();
        parentState = null;
    }

    /** Gives up its large lists of moves at the end of a round, since another strategy may need the room. */
    void releaseLists() {
        moves.release();
        paused = paused != null && paused.moves.isLarge() ? null : paused;
    }

    /** Scores a new state, and passes it on to be stored unless its bound cuts it. */
    private void visit(S state, int parent, int move, int depth, long moveBound, Incumbent incumbent) {
        count(Trace.VISITED, depth);
        if (shared.paths != null) {
            label(state, paths, Scores.UNLIMITED, depth).carry = pathsCarry;
            readKey(state);
            writer.hold(state, parent, move, Scores.UNLIMITED);
            return;
        }
        enter(Trace.VALUE);
        long score = evaluator.value(state) ^ flip;
        if (score >= incumbent.cutoff() && problem.isSolution(state)) {
            incumbent.offer(new Solution(score, pathBuilder.toChild(parent, move, depth)));
        }
        long bound = Math.min(cheapest ? Math.min(moveBound, score) : moveBound, shared.boundCap);
        if (prunes) {
            enter(Trace.BOUND);
            bound = Math.min(bound, evaluator.boundAgainst(state, Scores.below(incumbent.cutoff()) ^ flip) ^ flip);
        }
        if (bound < incumbent.cutoff() || !frontier.admits(label(state, score, bound, depth), bound)) {
            counters.pruned++;
            count(Trace.CUT, depth);
            writer.recycle(state);
            return;
        }
        parents.noteChild(writer.label(), bound);
        readKey(state);
        writer.hold(state, parent, move, bound);
    }

    private Label label(S state, long score, long bound, int depth) {
        Label label = writer.label();
        label.score = score;
        label.depth = depth;
        label.rank = guided ? evaluator.guidance(state) ^ flip : bound;
        return label;
    }

    private void readKey(S state) {
        if (keyed) {
            enter(Trace.KEY);
            writer.label().readKey(problem, state);
        }
    }

    private void flush() {
        enter(Trace.TABLE);
        writer.flush(trace);
    }

    /** Visits the first state of a branch, whose parent has been linked. */
    void visitRoot(int parent, Branch root, Incumbent incumbent) {
        MovePath path = root.path();
        try {
            visit(
                    replayer.child(parent, path.move(), path.length()),
                    parent,
                    path.move(),
                    path.length(),
                    root.bound(),
                    incumbent);
            flush();
            counters.nodes++;
        } catch (OutOfMemoryError e) {
            throw e;
        } catch (Throwable e) {
            throw failure(e, path);
        }
    }

    /** Stores a node from a checkpoint, and opens it unless its progress is negative. Returns its number. */
    int restore(int parent, int move, int depth, long bound, int progress, @Nullable BigInteger count) {
        try {

            S state = replayer.child(parent, move, depth);
            long score = count == null ? evaluator.value(state) ^ flip : count.longValue();

            Label label = label(state, score, bound, depth);
            label.carry = count == null ? null : PathCounts.carryOf(count);
            readKey(state);
            int node = writer.add(label, parent, move);
            if (node == NodeStore.NONE) {
                return writer.addLink(parent, move);
            }
            if (progress > 0) {
                shared.resumeRanks.put(node, progress);
            }
            if (progress >= 0) {
                cache.put(node, state);
                // A beam admitted this node before it was saved. Asking again draws the lot that breaks ties between
                // ranks.
                frontier.admits(label, bound);
                frontier.add(progress > 0 ? ~node : node, bound, label);
            }
            return node;
        } catch (OutOfMemoryError e) {
            throw e;
        } catch (Throwable e) {
            throw failure(e, pathBuilder.toChild(parent, move, depth));
        }
    }

    /** Lets go of the state of a node that will not be expanded. */
    public void dropState(int node) {
        cache.take(node);
    }

    /** Moves ready nodes to an idle worker, which will replay their states. */
    void give(int count, StoreWorker<?> other) {
        for (int left = count, entry; left > 0 && (entry = frontier.poll(Scores.LOWEST)) != NodeStore.NONE; left--) {
            int node = Frontier.nodeOf(entry);
            cache.take(node);
            other.frontier.putBack(entry, frontier.polledBound(), store.score(node), store.depth(node));
        }
    }

    /** Returns the moves to a node that has a label. */
    public MovePath pathTo(int node) {
        return new PathBuilder(store).to(node, store.depth(node));
    }

    private PuzzleException failure(Throwable thrown, MovePath path) {
        return Failures.thrown(thrown, problem, path);
    }

    private void enter(int phase) {
        if (trace != null) {
            trace.enter(phase);
        }
    }

    private void count(int fate, int depth) {
        if (trace != null) {
            trace.count(fate, depth);
        }
    }
}
