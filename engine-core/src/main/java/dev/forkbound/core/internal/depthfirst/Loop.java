package dev.forkbound.core.internal.depthfirst;

import static dev.forkbound.core.internal.tree.MoveList.STRIDE;
import static java.util.Objects.requireNonNull;

import dev.forkbound.api.Evaluator;
import dev.forkbound.api.Instance;
import dev.forkbound.api.SearchProblem;
import dev.forkbound.core.internal.parallel.Counters;
import dev.forkbound.core.internal.parallel.Incumbent;
import dev.forkbound.core.internal.parallel.Trace;
import dev.forkbound.core.internal.space.KeyBuffer;
import dev.forkbound.core.internal.spi.work.Branch;
import dev.forkbound.core.internal.spi.work.Scores;
import dev.forkbound.core.internal.spi.work.Solution;
import dev.forkbound.core.internal.tree.Frame;
import java.lang.invoke.MethodHandles;
import org.jspecify.annotations.Nullable;

/**
 * The depth-first loop. Every depth-first search, on any number of threads or machines, visits its nodes here.
 *
 * <p>It is a depth-first search over an explicit stack, the {@link Frames}. Per node it allocates nothing, takes no
 * lock, reads no clock and writes nothing shared but the table. Everything rare (sharing work, limits, growing the
 * stack) happens in the {@link DepthFirstWorker}, to which the loop returns thousands of times a second.
 *
 * <p>One rule does all the cutting: whatever is bounded below the incumbent's cutoff is dropped. When optimising, the
 * cutoff is just above the best score so far. When deepening, it is the threshold of the iteration, and the best bound
 * that was dropped becomes the next threshold.
 *
 * <p>{@link LoopSpecializer} defines a fresh copy of this class for each puzzle and kind of search. The compiler then
 * sees one target at each call into the puzzle, and the constants below remove the code that the search does not use.
 * So this class may have no nested class or lambda, and no other class may name it in a signature.
 */
final class Loop<S> implements SearchLoop {
    private static final int TRAITS = LoopSpecializer.traitsOf(MethodHandles.lookup());
    private static final boolean COUNTING = (TRAITS & LoopSpecializer.COUNTING) != 0;
    private static final boolean DEEPENING = (TRAITS & LoopSpecializer.DEEPENING) != 0;
    private static final boolean PRUNING = (TRAITS & LoopSpecializer.PRUNING) != 0;
    private static final boolean TRACED = (TRAITS & LoopSpecializer.TRACED) != 0;

    /** Whether a count lists its solutions or has a limit on them. */
    private static final boolean WATCHING = (TRAITS & LoopSpecializer.WATCHING) != 0;

    private static final long FLIP = (TRAITS & LoopSpecializer.MINIMIZING) != 0 ? -1 : 0;

    /** Whether every move that will ever be cut was dropped as it was listed. */
    private static final boolean SIFTED = DEEPENING && PRUNING && !TRACED;

    private final SearchProblem<S> problem;
    private final Evaluator<S> evaluator;
    private final Frames<S> frames;
    private final Counters counters;
    private final @Nullable DuplicateTable table;
    private final Trace trace;
    private final KeyBuffer key = new KeyBuffer();

    Loop(Instance<S> instance, Frames<S> frames, Counters counters, @Nullable DuplicateTable table, Trace trace) {
        this.problem = instance.problem();
        this.evaluator = instance.evaluator();
        this.frames = frames;
        this.counters = counters;
        this.table = table;
        this.trace = trace;
    }

    @Override
    public int run(int quota, Incumbent incumbent) {
        Frame<S> frame = frames.at(frames.depth);
        long limit = frames.limit;
        int left = quota;
        try {
            S state = frame.state;
            long cutoff = incumbent.cutoff();
            while (true) {
                if (WATCHING && problem.isSolution(state) && !takesSolution(frame.depth, incumbent)) {
                    // The state stays unvisited, for a later round to count.
                    frames.limit = limit;
                    return quota - left;
                }
                left--;
                int cursor = 0;
                int end = visit(state, frame, limit, cutoff, incumbent);
                enter(Trace.ENGINE);
                // An iteration's threshold never changes, and a count has no use for one.
                cutoff = DEEPENING || COUNTING ? cutoff : incumbent.cutoff();

                // Find the next move worth making, backing up from frames that have none.
                while (cursor == end || (!SIFTED && cuts(frame.bound(cursor), cutoff))) {
                    if (cursor != end) {
                        count(Trace.DROPPED, frame.depth + 1);
                        cursor += STRIDE;
                    } else if (frame.fallback < frames.base) {
                        frames.finished = true;
                        return quota - left;
                    } else {
                        frame = frames.at(frame.fallback);
                        cursor = frame.cursor;
                        end = frame.end();
                    }
                }
                Frame<S> parent = frame;
                parent.cursor = cursor + STRIDE;
                limit = parent.bound(cursor);
                frame = requireNonNull(parent.child);
                frame.fallback = parent.fallbackOfChild(end);

                S spare = frame.state;
                enter(Trace.APPLY);
                state = problem.apply(parent.state, parent.code(cursor), spare);
                enter(Trace.ENGINE);
                if (state != spare) {
                    frame.state = state;
                    frames.allocating = true;
                }
                if (left <= 0 || frame.child == null || (PRUNING && frames.endGame.used) || incumbent.isHalted()) {
                    frames.limit = limit;
                    return quota - left;
                }
            }
        } finally {
            // Also when the puzzle throws: the depth gives the path to blame.
            frames.depth = frame.depth;
        }
    }

    private boolean takesSolution(int depth, Incumbent incumbent) {
        if (!incumbent.claimSolution()) {
            return false;
        }
        counters.solutions++;
        if (incumbent.round().lists()) {
            incumbent.list(new Solution(0, frames.path(depth)));
        }
        return true;
    }

    /** Scores a state and, unless it is cut, lists its moves in its frame. Returns the end of the list. */
    private int visit(S state, Frame<S> frame, long inherited, long lastCutoff, Incumbent incumbent) {
        long cutoff = lastCutoff;
        count(Trace.VISITED, frame.depth);
        enter(Trace.VALUE);
        if (!WATCHING && problem.isSolution(state)) {
            if (COUNTING) {
                counters.solutions++;
            } else if (score(state) >= cutoff) {
                incumbent.offer(new Solution(score(state), frames.path(frame.depth)));
                cutoff = incumbent.cutoff();
            }
        }
        long bound = DEEPENING ? Math.min(inherited, score(state)) : inherited;
        if (PRUNING) {
            enter(Trace.BOUND);
            bound = Math.min(bound, evaluator.boundAgainst(state, Scores.below(cutoff) ^ FLIP) ^ FLIP);
        }
        if (cuts(bound, cutoff)) {
            count(Trace.CUT, frame.depth);
            return 0;
        }
        if (PRUNING && table != null && isDuplicate(state, frame.depth, table)) {
            count(Trace.DUPLICATE, frame.depth);
            return 0;
        }
        return PRUNING && isFinished(state, frame.depth, cutoff) ? 0 : expand(state, frame, bound, cutoff);
    }

    /** Without a cutoff the solver is not asked, since no value could tell it that even the lowest score is wanted. */
    private boolean isFinished(S state, int depth, long cutoff) {
        if (cutoff == Scores.LOWEST) {
            return false;
        }
        enter(Trace.BOUND);
        frames.depth = depth;
        boolean finished = evaluator.finish(state, frames.endGame)
                && frames.endGame.closesState()
                && cuts(Scores.below(cutoff), cutoff);
        if (finished) {
            count(Trace.CUT, depth);
        }
        return finished;
    }

    /** Apart from {@link #visit} because the compiler inlines no method of more than 325 bytes. */
    private int expand(S state, Frame<S> frame, long bound, long cutoff) {
        enter(Trace.MOVES);
        frame.open(bound);
        if (PRUNING) {
            // A traced loop keeps every move, so as to count each cut at its depth.
            frame.sift(TRACED ? Scores.LOWEST : cutoff, DEEPENING ? counters.bestCut : Scores.UNLIMITED);
        }
        problem.moves(state, frame);
        int skipped = PRUNING ? frame.skipped() : 0;
        counters.pruned += skipped;
        if (PRUNING && DEEPENING) {
            counters.bestCut = frame.bestDropped();
        }
        int end = frame.end();
        if ((end | skipped) == 0) {
            counters.leaves++;
        }
        return end;
    }

    @Override
    public boolean cuts(Branch branch, long cutoff) {
        boolean cut = cuts(branch.bound(), cutoff);
        if (cut) {
            count(Trace.DROPPED, branch.path().length());
        }
        return cut;
    }

    private boolean cuts(long bound, long cutoff) {
        if (!(PRUNING || DEEPENING) || bound >= cutoff) {
            return false;
        }
        counters.pruned++;
        if (DEEPENING && bound > counters.bestCut) {
            counters.bestCut = bound;
        }
        return true;
    }

    /** The launcher keeps this from being inlined, by its name, so that the rest of the loop is compiled sooner. */
    private boolean isDuplicate(S state, int depth, DuplicateTable table) {
        enter(Trace.KEY);
        problem.key(state, key.clear());
        enter(Trace.TABLE);
        if (key.isEmpty() || !table.isDuplicate(key, depth, score(state))) {
            return false;
        }
        counters.duplicates++;
        return true;
    }

    private long score(S state) {
        return evaluator.value(state) ^ FLIP;
    }

    private void enter(int phase) {
        if (TRACED) {
            trace.enter(phase);
        }
    }

    private void count(int fate, int depth) {
        if (TRACED) {
            trace.count(fate, depth);
        }
    }
}
