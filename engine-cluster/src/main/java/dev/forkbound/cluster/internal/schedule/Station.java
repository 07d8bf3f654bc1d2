package dev.forkbound.cluster.internal.schedule;

import dev.forkbound.core.internal.tree.PuzzleFailure;

import static java.util.Objects.requireNonNull;

import dev.forkbound.api.Instance;
import dev.forkbound.core.internal.local.Crew;
import dev.forkbound.core.internal.local.Observer;
import dev.forkbound.core.internal.table.Table;
import dev.forkbound.core.internal.tree.Harvest;
import dev.forkbound.core.internal.tree.Solution;
import java.util.OptionalLong;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** A worker's side of a session: it runs each task on an ordinary {@link Crew}. */
public final class Station implements AutoCloseable {
    private final int threads;
    private final Consumer<Find> finds;
    private final Relay relay = new Relay();
    private @Nullable Crew crew;

    /** Prepares to work. Finds are reported on the crew's threads, so the listener must not block. */
    public Station(int threads, Consumer<Find> finds) {
        this.threads = threads;
        this.finds = finds;
    }

    /** Drops the last search, and begins another. A table that does not fit this heap gives way to one that does. */
    public synchronized void prepare(Instance<?> instance, Job job) {
        dropCrew();
        int megabytes = Math.min(job.tableMegabytes(), Table.largestMegabytes());
        crew = new Crew(instance, job.pruning(), threads, megabytes, relay);
    }

    /**
     * Searches a task's branches until they or its slice are finished, or it is halted.
     *
     * @throws PuzzleFailure if the puzzle's code throws
     */
    public synchronized Harvest search(Task task) {
        Crew searching = requireNonNull(crew, "no search has been prepared");
        relay.announce(task.id(), searching);
        return searching.explore(task.round(), task.branches());
    }

    /** Passes advice to its task, now or when that begins. Any thread may call it. */
    public void advise(Advice advice) {
        relay.advise(advice);
    }

    private void dropCrew() {
        if (crew != null) {
            crew.close();
            crew = null;
        }
    }

    /** Waits for the task in progress, which ends with its slice, and frees the threads and the table. */
    @Override
    public synchronized void close() {
        dropCrew();
    }

    /** A crew hears only while a round runs, and takes everything to be about that round. This sorts it out. */
    private final class Relay implements Observer {
        private Advice latest = new Advice(0, OptionalLong.empty(), false);
        private long task;
        private @Nullable Crew listener;
        private boolean running;

        synchronized void announce(long next, Crew searching) {
            task = next;
            listener = searching;
            running = false;
        }

        @Override
        public synchronized void began() {
            running = true;
            advise(latest);
        }

        synchronized void advise(Advice advice) {
            latest = latest.and(advice);
            if (running && listener != null && latest.task() == task) {
                latest.score().ifPresent(listener::learn);
                if (latest.halt()) {
                    listener.halt();
                }
            }
        }

        @Override
        public synchronized void improved(Solution solution) {
            finds.accept(new Find(task, solution));
        }
    }
}
