package dev.forkbound.core;

import static com.google.common.base.Preconditions.checkArgument;
import static java.util.Objects.requireNonNull;

import dev.forkbound.api.Instance;
import dev.forkbound.core.internal.driver.Driver;
import dev.forkbound.core.internal.driver.Plan;
import dev.forkbound.core.internal.driver.Standing;
import dev.forkbound.core.internal.driver.Watcher;
import dev.forkbound.core.internal.local.Crew;
import dev.forkbound.core.internal.local.Observer;
import dev.forkbound.core.internal.table.Table;
import dev.forkbound.core.internal.tree.PuzzleFailure;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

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
    private static final Duration PROGRESS_INTERVAL = Duration.ofMillis(250);

    private final Settings settings;

    private Search(Settings settings) {
        this.settings = settings;
    }

    /** Returns a search to the end, with pruning, on all processors. */
    public static Search of(Instance<?> instance) {
        return new Search(new Settings(requireNonNull(instance, "instance")));
    }

    /** Sets the number of threads, from 1 to 1,024. The answer never depends on it. */
    public Search threads(int threads) {
        Crew.requireThreads(threads);
        return with(next -> next.threads = threads);
    }

    /** With false, uses no bound and no table, and tries dominated moves too. */
    public Search pruning(boolean pruning) {
        return with(next -> next.pruning = pruning);
    }

    /**
     * Sets the size to which the duplicate table may grow; 0 turns it off. Default: 128 MB, or a quarter of the heap if
     * that is less.
     *
     * @throws IllegalArgumentException if that does not fit the heap
     */
    public Search tableMegabytes(int megabytes) {
        Table.requireRoomFor(megabytes);
        return with(next -> next.tableMegabytes = megabytes);
    }

    /**
     * With true, a finished search returns the first best path in the order in which the puzzle lists its moves,
     * whatever the threads and the table.
     */
    public Search deterministic(boolean deterministic) {
        return with(next -> next.deterministic = deterministic);
    }

    /** Stops each run after it has visited this many nodes. */
    public Search nodeLimit(long nodes) {
        checkArgument(nodes >= 0, "the node limit must not be negative: %s", nodes);
        return with(next -> next.nodeLimit = nodes);
    }

    /** Stops each run after it has searched for this long. */
    public Search timeLimit(Duration limit) {
        checkArgument(!limit.isNegative(), "the time limit must not be negative: %s", limit);
        return with(next -> next.timeLimit = limit);
    }

    /** Reports about four times a second, on the thread that called {@link #run}. The workers wait for the listener. */
    public Search onProgress(Consumer<Progress> listener) {
        requireNonNull(listener, "listener");
        return with(next -> next.listener = listener);
    }

    /**
     * Saves the search to a file at intervals and when it ends, and resumes from that file if it exists.
     *
     * @param identity text that changes whenever the rules or the input do. A file saved under another is refused
     */
    public Search checkpoint(Path file, String identity) {
        requireNonNull(file, "file");
        requireNonNull(identity, "identity");
        return with(next -> {
            next.checkpoint = file;
            next.identity = identity;
        });
    }

    /** Sets the time between checkpoints. Default: a minute. */
    public Search checkpointEvery(Duration interval) {
        checkArgument(interval.compareTo(Duration.ZERO) > 0, "the interval must be positive: %s", interval);
        return with(next -> next.checkpointEvery = interval);
    }

    private Search with(Consumer<Settings> change) {
        Settings next = settings.copy();
        change.accept(next);
        return new Search(next);
    }

    /**
     * Searches until the answer is proven, a limit is reached or this thread is interrupted. An interrupt gives a
     * stopped result, and stays set. No thread of the search outlives the call.
     *
     * @throws PuzzleException if the puzzle's code throws, or its best path does not replay
     * @throws UncheckedIOException before any searching, if the checkpoint is refused or cannot be written
     */
    public Result run() {
        Listening watcher = new Listening(settings.listener);
        try (Crew crew = new Crew(
                settings.instance, settings.pruning, settings.threads, settings.tableMegabytes, Observer.NONE)) {
            return new Result(new Driver(settings.plan(), watcher).run(crew), watcher.warnings);
        } catch (PuzzleFailure failure) {
            throw new PuzzleException(failure);
        }
    }

    /** Changed only before it is put in a search's final field, which publishes it safely. */
    private static final class Settings {
        final Instance<?> instance;
        int threads = Crew.defaultThreads();
        boolean pruning = true;
        int tableMegabytes = Table.defaultMegabytes();
        boolean deterministic;
        long nodeLimit = Long.MAX_VALUE;
        String identity = "";
        Duration checkpointEvery = Plan.Saving.DEFAULT_INTERVAL;

        @Nullable
        Duration timeLimit;

        @Nullable
        Path checkpoint;

        @Nullable
        Consumer<Progress> listener;

        Settings(Instance<?> instance) {
            this.instance = instance;
        }

        Settings copy() {
            Settings copy = new Settings(instance);
            copy.threads = threads;
            copy.pruning = pruning;
            copy.tableMegabytes = tableMegabytes;
            copy.deterministic = deterministic;
            copy.nodeLimit = nodeLimit;
            copy.identity = identity;
            copy.checkpointEvery = checkpointEvery;
            copy.timeLimit = timeLimit;
            copy.checkpoint = checkpoint;
            copy.listener = listener;
            return copy;
        }

        Plan plan() {
            Plan.Saving saving = checkpoint == null
                    ? null
                    : new Plan.Saving(checkpoint, Map.of("identity", identity), checkpointEvery);
            return new Plan(instance, pruning, deterministic, nodeLimit, timeLimit, saving);
        }
    }

    private static final class Listening implements Watcher {
        final List<String> warnings = new ArrayList<>();
        private final @Nullable Consumer<Progress> listener;

        Listening(@Nullable Consumer<Progress> listener) {
            this.listener = listener;
        }

        @Override
        public @Nullable Duration interval() {
            return listener == null ? null : PROGRESS_INTERVAL;
        }

        @Override
        public void progress(Standing standing) {
            requireNonNull(listener).accept(new Progress(standing));
        }

        @Override
        public void warn(String message) {
            if (!warnings.contains(message)) {
                warnings.add(message);
            }
        }
    }
}
