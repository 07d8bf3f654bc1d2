package dev.forkbound.cluster.internal.schedule;

import dev.forkbound.api.Instance;
import dev.forkbound.cluster.internal.spi.WorkerThreads;
import dev.forkbound.core.internal.spi.Engine;
import dev.forkbound.core.internal.spi.search.Outcome;
import dev.forkbound.core.internal.spi.search.Settings;
import dev.forkbound.core.internal.spi.work.Round;
import dev.forkbound.core.internal.spi.work.RoundResult;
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

/** A session whose workers are real runners in this process, behind a network that misbehaves on demand. */
final class FakeCluster implements AutoCloseable {
    static final long NEVER = Long.MAX_VALUE / 4;
    static final long MILLISECOND = 1_000_000;

    /** What becomes of a result. */
    enum Fate {
        DELIVERED,
        /** The worker is gone. */
        LOST,
        /** It comes once the coordinator has said that it gives up waiting, or once the test thaws it. */
        FROZEN
    }

    final Membership membership;
    final List<String> warnings = new CopyOnWriteArrayList<>();
    final List<Worker> workers = new CopyOnWriteArrayList<>();

    /** Asked on a worker's thread, when it has searched. */
    volatile Function<Worker, Fate> fate = worker -> Fate.DELIVERED;

    /** Ends tasks early, as a short slice would. */
    volatile IntSupplier mostNodes = () -> Integer.MAX_VALUE;

    volatile BooleanSupplier findsArrive = () -> true;
    volatile Consumer<Worker> onTask = worker -> {};

    private volatile Instance<?> instance;

    FakeCluster(Timeouts timeouts, int size) {
        membership = new Membership(timeouts, "no workers");
        for (int i = 0; i < size; i++) {
            hire();
        }
    }

    /** Returns times at which long tasks are split, and nothing else happens of itself. */
    static Timeouts patient() {
        return new Timeouts(NEVER, MILLISECOND / 10, 20 * MILLISECOND, NEVER, NEVER);
    }

    static Timeouts impatient() {
        return new Timeouts(MILLISECOND, MILLISECOND / 10, MILLISECOND, MILLISECOND, NEVER);
    }

    synchronized void hire() {
        Worker worker = new Worker("worker " + workers.size() + ".", 1 + workers.size() % 2);
        workers.add(worker);
        membership.join(worker);
    }

    Coordinator coordinator(Instance<?> searched, Duration timeLimit) {
        instance = searched;
        return new Coordinator(membership, new Job("", "", true, 1), timeLimit, () -> {}, warning -> {
            warnings.add(warning);
            workers.stream().filter(worker -> warning.startsWith(worker.name)).forEach(Worker::thaw);
        });
    }

    Outcome solve(Settings search) {
        Settings settings =
                search.with(next -> next.explorer = chosen -> coordinator(chosen.instance(), chosen.timeLimit()));
        return Engine.run(settings);
    }

    @Override
    public void close() {
        for (Worker worker : workers) {
            worker.thread.shutdownNow();
            worker.runner.close();
        }
    }

    final class Worker implements Remote {
        private final String name;
        private final int threads;
        private final TaskRunner runner;
        private final ExecutorService thread = Executors.newSingleThreadExecutor();
        private volatile CompletableFuture<Void> thawed = new CompletableFuture<>();

        Worker(String name, int threads) {
            this.name = name;
            this.threads = threads;
            this.runner = new TaskRunner(new WorkerThreads(threads, 1), report -> {
                if (findsArrive.getAsBoolean()) {
                    membership.report(report);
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
            runner.prepare(instance, job);
            return CompletableFuture.completedFuture(job);
        }

        @Override
        public CompletableFuture<RoundResult> search(Task task) {
            onTask.accept(this);
            CompletableFuture<Void> thaw = new CompletableFuture<>();
            thawed = thaw;
            return CompletableFuture.supplyAsync(() -> runner.search(shortened(task)), thread)
                    .thenCompose(result -> switch (fate.apply(this)) {
                        case DELIVERED -> CompletableFuture.completedFuture(result);
                        case LOST -> CompletableFuture.failedFuture(new IOException("unplugged"));
                        case FROZEN -> thaw.thenApply(nothing -> result);
                    });
        }

        private Task shortened(Task task) {
            Round round = task.round();
            int most = mostNodes.getAsInt();
            long nodes = most == Integer.MAX_VALUE ? round.nodes() : Math.min(round.nodes(), most);
            return new Task(
                    task.id(),
                    new Round(
                            round.table(),
                            round.cutoff(),
                            round.goal(),
                            round.stopsAtGoal(),
                            nodes,
                            round.nanos(),
                            round.solutions(),
                            round.lists(),
                            round.isolated()),
                    task.branches());
        }

        /** On another thread, so that update overtakes its task or comes after it. */
        @Override
        public void update(TaskUpdate update) {
            CompletableFuture.runAsync(() -> runner.update(update));
        }
    }
}
