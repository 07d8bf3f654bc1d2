package dev.forkbound.core.internal.graph;

import com.google.common.primitives.Ints;
import dev.forkbound.api.SearchProblem;
import dev.forkbound.api.internal.Heartbeat;
import dev.forkbound.api.internal.space.Space;
import dev.forkbound.core.PuzzleException;
import dev.forkbound.core.Strategy;
import dev.forkbound.core.internal.checkpoint.WorkSection;
import dev.forkbound.core.internal.parallel.SearchThreads;
import dev.forkbound.core.internal.run.Driver;
import dev.forkbound.core.internal.run.SearchState;
import dev.forkbound.core.internal.run.SearchStrategy;
import dev.forkbound.core.internal.run.Settings;
import dev.forkbound.core.internal.run.Workers;
import dev.forkbound.core.internal.tree.Counts;
import dev.forkbound.core.internal.tree.Failures;
import dev.forkbound.core.internal.tree.MovePath;
import dev.forkbound.core.internal.tree.Solution;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A strategy that searches a state graph. It takes one small step at a time, so that a round can end at any node, and it runs on the
 * caller's thread unless there is a time limit.
 *
 * @param <S> a position in the puzzle
 */
public abstract class GraphSearch<S> implements SearchStrategy, Workers, AutoCloseable {
    /** While the clock is read more often than this, the steps between two readings double. */
    private static final long NANOS_PER_READING = 20_000;

    private static final int MOST_STEPS_PER_READING = 64;

    final Space<S> space;
    final GraphMemory memory;
    final SearchState state;

    /** The moves of the node that is being expanded. */
    final Successors<S> moves;

    long leaves;
    long pruned;
    long duplicates;

    private final Settings settings;
    private final SearchThreads threads;
    private final Strategy name;
    private long nodes;
    private long allNodes;
    private boolean finished;
    private boolean paused;
    private boolean outOfMemory;

    GraphSearch(Space<S> space, Driver driver, Strategy name) {
        this.space = space;
        this.settings = driver.settings;
        this.state = driver.state;
        this.threads = driver.threads;
        this.name = name;
        this.memory = new GraphMemory(settings.memoryBytes);
        this.moves = new Successors<>(space).list(space.starts);
        state.beginIteration(name);
    }

    /** Takes in the move in hand, which counts as a node. */
    abstract void visit();

    /** Takes a step when all listed moves have been visited, such as listing more. Returns false if the search is complete. */
    abstract boolean proceed();

    /** Returns the best solution, if it is new since the last call. */
    abstract @Nullable Solution newSolution();

    /** Tells the search's state what else is known at the end of a round. */
    abstract void report();

    /** Describes what the puzzle has thrown in the middle of a step. */
    abstract PuzzleException blame(Throwable thrown);

    /** Ends the round at a better solution, if the driver wants to see each or might leave this thread behind at a time limit. */
    void onBetterSolution() {
        paused = settings.watchesSolutions() || settings.timeLimit != null;
    }

    /** Returns the cost of the solution that the search was given to start with, or {@link Space#NEVER}. */
    long knownCost() {
        Solution known = state.best();
        return known == null ? Space.NEVER : ~known.score();
    }

    /** Hears that the graph has filled its memory. */
    void onOutOfMemory() {}

    /** Whether the graph has filled its memory, and can go no further. */
    public boolean isOutOfMemory() {
        return outOfMemory;
    }

    /** Returns the nodes visited. */
    public long nodes() {
        return allNodes;
    }

    @Override
    public boolean isFinished() {
        return finished;
    }

    @Override
    public SearchStrategy advance(long mostNodes, long nanos) {
        if (outOfMemory) {
            throw new PuzzleException(
                    "the graph has outgrown its memory after " + allNodes + " nodes. Raise --memory-mb or Java's -Xmx,"
                            + " or keep the search nearer its start with maxCost(...) or maxMoves(...)",
                    List.of(),
                    null);
        }
        Thread caller = Thread.currentThread();
        Solution found = threads.call(() -> Optional.ofNullable(run(mostNodes, nanos, caller)))
                .orElse(null);
        state.absorb(name, new Counts(nodes, leaves, pruned, duplicates, 0, 0), memory.peakBytes(), found, List.of());
        allNodes += nodes;
        nodes = leaves = pruned = duplicates = 0;
        report();
        return this;
    }

    private @Nullable Solution run(long mostNodes, long nanos, Thread caller) {
        try {
            try {
                takeSteps(mostNodes, nanos, caller);
            } catch (OutOfMemoryError e) {
                outOfMemory = true;
                onOutOfMemory();
            }
            return newSolution();
        } catch (Throwable e) {
            throw e instanceof PuzzleException described ? described : blame(e);
        }
    }

    private void takeSteps(long mostNodes, long nanos, Thread caller) {
        boolean timed = nanos < Long.MAX_VALUE / 2;
        long started = timed ? settings.ticker.read() : 0;
        long lastReading = started;
        paused = false;
        int stride = 1;
        for (int steps = 1; !finished && !paused && !caller.isInterrupted(); steps++) {
            if (nodes == mostNodes && moves.hasNext()) {
                return;
            } else if (moves.next()) {
                nodes++;
                visit();
            } else {
                finished = !proceed();
            }
            if (timed) {
                Heartbeat.beat();
            }
            if (timed && steps >= stride) {
                long now = settings.ticker.read();
                if (now - started >= nanos) {
                    return;
                }
                stride = now - lastReading < NANOS_PER_READING ? Math.min(2 * stride, MOST_STEPS_PER_READING) : 1;
                lastReading = now;
                steps = 0;
            }
        }
    }

    /** Returns the path of some moves, of which the first is the place of the start. */
    MovePath pathOf(int[] codes) {
        MovePath path = MovePath.START;
        for (int i = space.definition.choosesStart ? 0 : 1; i < codes.length; i++) {
            path = path.then(codes[i], codes[i]);
        }
        return path;
    }

    /** Describes what was thrown at the end of some moves, or after the move in hand if there is one. */
    PuzzleException blame(Throwable thrown, int[] codes) {
        int[] all = !moves.isAtMove() ? codes : Ints.concat(codes, new int[] {moves.move()});
        return Failures.thrown(thrown, problem(), pathOf(all));
    }

    SearchProblem<?> problem() {
        return settings.instance.problem();
    }

    /** Returns the failure of a puzzle whose functions give other results the second time. */
    public static PuzzleException unrepeatable() {
        return new PuzzleException(
                "a state has listed other moves than before, or states with one key have different futures; run 'check'"
                        + " on the puzzle",
                List.of(),
                null);
    }

    /** Nothing says how large the graph will be. */
    @Override
    public double shareDone() {
        return finished ? 1 : 0;
    }

    /** A search with a checkpoint does not use the graph. */
    @Override
    public List<WorkSection> save() {
        throw new IllegalStateException("a graph cannot be saved");
    }

    @Override
    public List<Long> workerNodes() {
        return List.of(allNodes);
    }

    @Override
    public boolean isStranded() {
        return false;
    }

    /** Gives its memory back to the budget. */
    @Override
    public void close() {
        memory.close();
    }
}
