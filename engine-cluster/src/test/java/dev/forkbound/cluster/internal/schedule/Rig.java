package dev.forkbound.cluster.internal.schedule;

import dev.forkbound.api.Instance;
import dev.forkbound.core.internal.driver.Driver;
import dev.forkbound.core.internal.driver.Outcome;
import dev.forkbound.core.internal.driver.Plan;
import dev.forkbound.core.internal.driver.Watcher;
import dev.forkbound.core.internal.tree.Harvest;
import dev.forkbound.core.internal.tree.Round;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.IntSupplier;

/** A session whose workers are real stations in this process, behind a network that misbehaves on demand. */
final class Rig implements AutoCloseable {
    static final long NEVER = Long.MAX_VALUE / 4;
    static final long MILLISECOND = 1_000_000;

    /** What becomes of a harvest. */
    enum Fate {
        DELIVERED,
        /** The worker is gone. */
        LOST,
        /** It comes once the coordinator has said that it gives up waiting, or once the test thaws it. */
        FROZEN
    }

    final Roster roster;
    final List<String> warnings = new CopyOnWriteArrayList<>();
    final List<Worker> workers = new CopyOnWriteArrayList<>();

    /** Asked on a worker's thread, when it has searched. */
    volatile Function<Worker, Fate> fate = worker -> Fate.DELIVERED;

    /** Ends tasks early, as a short slice would. */
    volatile IntSupplier mostNodes = () -> Integer.MAX_VALUE;

    volatile BooleanSupplier findsArrive = () -> true;
    volatile Consumer<Worker> onTask = worker -> {};

    private volatile Instance<?> instance;

    Rig(Timing timing, int size) {
        roster = new Roster(timing, "no workers");
        for (int i = 0; i < size; i++) {
            hire();
        }
    }

    /** Returns times at which long tasks are split, and nothing else happens of itself. */
    static Timing patient() {
        return new Timing(NEVER, MILLISECOND / 10, 20 * MILLISECOND, NEVER, NEVER);
    }

    static Timing impatient() {
        return new Timing(MILLISECOND, MILLISECOND / 10, MILLISECOND, MILLISECOND, NEVER);
    }

    synchronized void hire() {
        Worker worker = new Worker("worker " + workers.size() + ".", 1 + workers.size() % 2);
        workers.add(worker);
        roster.join(worker);
    }

    Coordinator coordinator(Instance<?> searched, Duration timeLimit) {
        instance = searched;
        return new Coordinator(roster, new Job("", "", true, 1), timeLimit, warning -> {
            warnings.add(warning);
            workers.stream().filter(worker -> warning.startsWith(worker.name)).forEach(Worker::thaw);
        });
    }

    Outcome solve(Plan plan) {
        return new Driver(plan, Watcher.NONE).run(coordinator(plan.instance(), plan.timeLimit()));
    }

    @Override
    public void close() {
        for (Worker worker : workers) {
            worker.thread.shutdownNow();
            worker.station.close();
        }
    }

    final class Worker implements Remote {
        private final String name;
        private final int threads;
        private final Station station;
        private final ExecutorService thread = Executors.newSingleThreadExecutor();
        private volatile CompletableFuture<Void> thawed = new CompletableFuture<>();

        Worker(String name, int threads) {
            this.name = name;
            this.threads = threads;
            this.station = new Station(threads, find -> {
                if (findsArrive.getAsBoolean()) {
                    roster.report(find);
                }
            });
        }

        void thaw() {
            thawed.complete(null);
        }

        @Override
        public String name() {
            return name;
        }

        @Override
        public int threads() {
            return threads;
        }

        @Override
        public CompletableFuture<?> prepare(Job job) {
            station.prepare(instance, job);
            return CompletableFuture.completedFuture(job);
        }

        @Override
        public CompletableFuture<Harvest> search(Task task) {
            onTask.accept(this);
            CompletableFuture<Void> thaw = new CompletableFuture<>();
            thawed = thaw;
            return CompletableFuture.supplyAsync(() -> station.search(shortened(task)), thread)
                    .thenCompose(harvest -> switch (fate.apply(this)) {
                        case DELIVERED -> CompletableFuture.completedFuture(harvest);
                        case LOST -> CompletableFuture.failedFuture(new IOException("unplugged"));
                        case FROZEN -> thaw.thenApply(nothing -> harvest);
                    });
        }

        private Task shortened(Task task) {
            Round round = task.round();
            int most = mostNodes.getAsInt();
            long nodes = most == Integer.MAX_VALUE ? round.nodes() : Math.min(round.nodes(), most);
            return new Task(
                    task.id(),
                    new Round(
                            round.scope(), round.need(), round.ceiling(), round.stopsAtCeiling(), nodes, round.nanos()),
                    task.branches());
        }

        /** On another thread, so that advice overtakes its task or comes after it. */
        @Override
        public void advise(Advice advice) {
            CompletableFuture.runAsync(() -> station.advise(advice));
        }
    }
}
