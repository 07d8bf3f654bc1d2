package dev.forkbound.core.internal.store;

import java.util.Iterator;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Supplier;
import java.util.function.ToLongFunction;
import org.jspecify.annotations.Nullable;

/** The workers of one store, by the number of their thread. Each is made when it is first given nodes. */
public final class StoreWorkers implements Iterable<StoreWorker<?>> {
    /** What is assumed of {@link #replayCost} until some states have been replayed. */
    private static final double FIRST_REPLAY_COST = 2;

    private final @Nullable StoreWorker<?>[] byNumber;
    private final List<StoreWorker<?>> made = new CopyOnWriteArrayList<>();
    private final Supplier<StoreWorker<?>> factory;

    StoreWorkers(int threads, Supplier<StoreWorker<?>> factory) {
        this.byNumber = new StoreWorker<?>[threads];
        this.factory = factory;
    }

    public StoreWorker<?> get(int number) {
        StoreWorker<?> worker = byNumber[number];
        if (worker == null) {
            worker = factory.get();
            byNumber[number] = worker;
            made.add(worker);
        }
        return worker;
    }

    public boolean exists(int number) {
        return byNumber[number] != null;
    }

    boolean hasReadyNode(int number) {
        return exists(number) && get(number).frontier.ready(1) > 0;
    }

    public int count() {
        return made.size();
    }

    public long sum(ToLongFunction<StoreWorker<?>> figure) {
        long sum = 0;
        for (StoreWorker<?> worker : made) {
            sum += figure.applyAsLong(worker);
        }
        return sum;
    }

    /** Returns what replaying a node's state has cost, as a multiple of expanding a node. */
    double replayCost() {
        long replayed = sum(worker -> worker.replayed);
        long states = sum(worker -> worker.made);
        return replayed == 0 || states == 0
                ? FIRST_REPLAY_COST
                : (double) sum(worker -> worker.replayer.steps) / replayed * sum(worker -> worker.expanded) / states;
    }

    @Override
    public Iterator<StoreWorker<?>> iterator() {
        return made.iterator();
    }
}
