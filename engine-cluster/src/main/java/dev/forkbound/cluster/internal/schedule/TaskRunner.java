package dev.forkbound.cluster.internal.schedule;

import static java.util.Objects.requireNonNull;

import dev.forkbound.api.Instance;
import dev.forkbound.cluster.internal.spi.WorkerThreads;
import dev.forkbound.core.PuzzleException;
import dev.forkbound.core.internal.spi.Engine;
import dev.forkbound.core.internal.spi.search.Capacity;
import dev.forkbound.core.internal.spi.search.Settings;
import dev.forkbound.core.internal.spi.work.Explorer;
import dev.forkbound.core.internal.spi.work.RoundListener;
import dev.forkbound.core.internal.spi.work.RoundResult;
import dev.forkbound.core.internal.spi.work.Scores;
import dev.forkbound.core.internal.spi.work.Solution;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** A worker's side of a session: it runs each task on its own threads. */
public final class TaskRunner implements AutoCloseable {
    private final WorkerThreads threads;
    private final Consumer<SolutionReport> reports;
    private final Relay relay = new Relay();
    private @Nullable Explorer explorer;

    /** Prepares to work. Solutions are reported on the explorer's threads, so the listener must not block. */
    public TaskRunner(WorkerThreads threads, Consumer<SolutionReport> reports) {
        this.threads = threads;
        this.reports = reports;
    }

    /** Drops the last search, begins another and returns its threads. A table that does not fit this heap is made smaller. */
    public synchronized int prepare(Instance<?> instance, Job job) {
        close();
        Settings settings = Settings.of(instance).with(next -> {
            next.namedThreads = threads.named();
            next.processors = threads::processors;
            next.prune(job.pruning());
            next.tableMegabytes = Math.min(job.tableMegabytes(), Capacity.largestTableMegabytes());
        });
        explorer = Engine.explorer(settings, relay);
        return settings.threads();
    }

    /**
     * Searches a task's branches until they or its slice are finished, or it is halted.
     *
     * @throws PuzzleException if the puzzle's code throws
     */
    public synchronized RoundResult search(Task task) {
        relay.announce(task.id());
        return requireNonNull(explorer, "no search has been prepared").explore(task.round(), task.branches());
    }

    /** Passes an update to its task, now or when that begins. Any thread may call it. */
    public void update(TaskUpdate update) {
        relay.update(update);
    }

    /** Waits for the task in progress, which ends with its slice, and frees the threads and the table. */
    @Override
    public synchronized void close() {
        if (explorer != null) {
            explorer.close();
            explorer = null;
        }
    }

    /** Holds an update until its own task's round has begun, and drops one whose task is over. */
    private final class Relay implements RoundListener {
        private TaskUpdate latest = new TaskUpdate(0, Scores.LOWEST, false);
        private long task;
        private @Nullable Control running;

        synchronized void announce(long next) {
            task = next;
            running = null;
        }

        @Override
        public synchronized void began(Control round) {
            running = round;
            update(latest);
        }

        synchronized void update(TaskUpdate update) {
            latest = latest.and(update);
            if (running != null && latest.task() == task) {
                if (latest.score() != Scores.LOWEST) {
                    running.learn(latest.score());
                }
                if (latest.halt()) {
                    running.halt();
                }
            }
        }

        @Override
        public synchronized void improved(Solution solution) {
            reports.accept(new SolutionReport(task, solution));
        }
    }
}
