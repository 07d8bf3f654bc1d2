package dev.forkbound.core;

import static com.google.common.base.Preconditions.checkArgument;
import static java.util.Objects.requireNonNull;

import dev.forkbound.api.Instance;
import dev.forkbound.core.internal.spi.Engine;
import dev.forkbound.core.internal.spi.search.Capacity;
import dev.forkbound.core.internal.spi.search.ProgressListener;
import dev.forkbound.core.internal.spi.search.Settings;
import java.io.UncheckedIOException;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;

/**
 * An exact parallel search of one instance.
 *
 * <pre>{@code
 * Result result = Search.of(instance).threads(8).timeLimit(Duration.ofMinutes(1)).run();
 * }</pre>
 *
 * <p>A search is immutable: each setting returns a new one. It can be run many times, and beside other searches.
 */
public final class Search {

    final Settings settings;

    private Search(Settings settings) {
        this.settings = settings;
    }

    /** Returns a search to the end, with pruning. */
    public static Search of(Instance<?> instance) {
        return new Search(Settings.of(requireNonNull(instance, "instance")));
    }

    /**
     * Sets how to search. The answer never depends on it. Default: {@link Strategy#AUTO}.
     *
     * @throws IllegalArgumentException if the strategy cannot answer the instance's question
     */
    public Search strategy(Strategy strategy) {
        return with(next -> next.strategy = strategy);
    }

    /**
     * Sets the number of threads, from 1 to 1,024. The answer never depends on it. Default: all processors, but one for a {@code
     * StateSpace} that is not {@code parallel()}.
     */
    public Search threads(int threads) {
        int most = Capacity.MOST_THREADS;
        checkArgument(threads >= 1 && threads <= most, "threads must be from 1 to %s, not %s", most, threads);
        return with(next -> next.namedThreads = threads);
    }

    /** With false, uses no bound and no table, and tries dominated moves too. */
    public Search pruning(boolean pruning) {
        return with(next -> next.prune(pruning));
    }

    /**
     * Sets the size to which the duplicate table may grow; 0 turns it off. Default: 128 MB, or a quarter of the heap if
     * that is less.
     *
     * @throws IllegalArgumentException if that does not fit the heap
     */
    public Search tableMegabytes(int megabytes) {
        return with(next -> next.sizeTable(megabytes));
    }

    /**
     * Sets the room for kept nodes and their states. The duplicate table comes on top of it. By default the two may
     * take two thirds of the heap that is free, shared by the searches that run side by side.
     *
     * @throws IllegalArgumentException if it is less than 1, or does not fit the heap
     */
    public Search memoryMegabytes(int megabytes) {
        return with(next -> next.sizeMemory(megabytes));
    }

    /**
     * With true, a finished search returns the first best path in the order in which the puzzle lists its moves, dominated
     * moves aside, whatever the strategy, the threads and the memory. If free cycles leave no path the first, it returns the
     * first of those with the fewest moves or, if memory is too small to find that, some best path and a warning.
     */
    public Search deterministic(boolean deterministic) {
        return with(next -> next.deterministic = deterministic);
    }

    /** Stops each run after it has visited this many nodes. */
    public Search nodeLimit(long nodes) {
        checkArgument(nodes >= 0, "the node limit must not be negative: %s", nodes);
        return with(next -> next.nodeLimit = nodes);
    }

    /**
     * Stops each run of a count once it has counted exactly this many solutions, even if they are all that there are.
     *
     * @throws IllegalArgumentException if it is less than 1, or the question is not a count
     */
    public Search solutionLimit(long solutions) {
        checkArgument(solutions >= 1, "the solution limit must be at least 1: %s", solutions);
        return with(next -> next.solutionLimit = solutions);
    }

    /**
     * Stops each run once the bound is within this share of the best answer: 0.02 for 2%.
     *
     * @throws IllegalArgumentException unless it is at least 0 and less than 1, or if the question is a count
     */
    public Search gapLimit(double share) {
        return with(next -> next.gapLimit = share);
    }

    /**
     * Stops each run at a solution that is as good as this value.
     *
     * @throws IllegalArgumentException if the question is a count
     */
    public Search target(long value) {

        return with(next -> next.target = BigDecimal.valueOf(value));
    }

    /**
     * Begins with a known solution, so that only better ones are sought. It is played at once.
     *
     * @param path the names of its moves, as in {@link Result#path}
     * @throws IllegalArgumentException if a move is not legal, the path does not end at a solution, or the question is a count
     */
    public Search startWith(List<String> path) {
        return with(next -> next.startWith(path));
    }

    /**
     * Reports each solution of a count, once, or else each solution that is better than all before it. The listener runs on
     * the thread that called {@link #run}, about a tenth of a second after the find, and the workers wait for it. What it throws
     * ends the search, and is thrown by {@code run}.
     *
     * <p>A count that lists is searched depth first, without its key. If it is {@link #deterministic} it uses one thread, and
     * lists in move order.
     */
    public Search onSolution(Consumer<FoundSolution> listener) {
        requireNonNull(listener, "listener");
        return with(next -> next.onSolution = listener);
    }

    /** Stops each run after it has searched for this long. */
    public Search timeLimit(Duration limit) {
        checkArgument(!limit.isNegative(), "the time limit must not be negative: %s", limit);
        return with(next -> next.timeLimit = limit);
    }

    /**
     * Stops each run once the best solution has not improved for this long, or none has been found in that time.
     *
     * @throws IllegalArgumentException if it is negative, or the question is a count
     */
    public Search stallLimit(Duration limit) {
        checkArgument(!limit.isNegative(), "the stall limit must not be negative: %s", limit);
        return with(next -> next.stallLimit = limit);
    }

    /** Reports about four times a second, on the thread that called {@link #run}. The workers wait for the listener. */
    public Search onProgress(Consumer<Progress> listener) {
        requireNonNull(listener, "listener");
        return with(next -> next.listener = ProgressListener.of(listener));
    }

    /**
     * Saves the search to a file at intervals and when it ends, and resumes from that file if it exists.
     *
     * @param identity text that changes whenever the rules or the input do. A file saved under another is refused
     */
    public Search checkpoint(Path file, String identity) {
        requireNonNull(file, "file");
        requireNonNull(identity, "identity");
        return with(next ->
                next.saving = new Settings.Saving(file, Map.of("identity", identity), UnaryOperator.identity()));
    }

    /** Sets the time between checkpoints. Default: a minute. */
    public Search checkpointEvery(Duration interval) {
        checkArgument(interval.compareTo(Duration.ZERO) > 0, "the interval must be positive: %s", interval);
        return with(next -> next.saveInterval = interval);
    }

    Search with(Consumer<Settings.Draft> change) {
        return new Search(settings.with(change));
    }

    /**
     * Searches until the answer is proven, a limit is reached or this thread is interrupted. An interrupt gives a
     * stopped result, and stays set. No thread of the search outlives the call, unless a call into the puzzle
     * holds up a stop for three seconds: then that thread is left, and a warning says where it is. Without a time limit, the call may be on
     * this thread, which cannot be left.
     *
     * @throws PuzzleException if the puzzle's code throws, or its best path does not replay
     * @throws UncheckedIOException before any searching, if the checkpoint is refused, does not fit in memory or cannot be written
     */
    public Result run() {
        return Engine.run(settings).result();
    }
}
