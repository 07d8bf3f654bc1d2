package dev.forkbound.core.internal.parallel;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.base.Ticker;
import dev.forkbound.api.Evaluator;
import dev.forkbound.api.Instance;
import dev.forkbound.api.Moves;
import dev.forkbound.api.SearchProblem;
import dev.forkbound.api.Sense;
import dev.forkbound.api.StateSpace;
import dev.forkbound.core.Result;
import dev.forkbound.core.Search;
import dev.forkbound.core.Statistics;
import dev.forkbound.core.Strategy;
import dev.forkbound.core.internal.spi.Engine;
import dev.forkbound.core.internal.spi.search.Settings;
import dev.forkbound.core.internal.spi.search.Thresholds;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Supplier;
import jdk.jfr.Recording;
import jdk.jfr.consumer.RecordedEvent;
import jdk.jfr.consumer.RecordingFile;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class JfrEventsTest {
    private static final int NODES = (1 << 18) - 1;

    /** A binary tree whose last leaf has the least value. Its search crawls until so many threads are at work. */
    private record Heap(Set<Thread> workers, int awaited) implements SearchProblem<Integer>, Evaluator<Integer> {
        @Override
        public Integer start() {
            return 1;
        }

        @Override
        public void moves(Integer node, Moves out) {
            for (int move = 0; move < 2 && node <= NODES / 2; move++) {
                out.add(move);
            }
        }

        @Override
        public Integer apply(Integer node, int move, Integer spare) {
            workers.add(Thread.currentThread());
            if (workers.size() < awaited) {
                LockSupport.parkNanos(1_000_000);
            }
            return 2 * node + move;
        }

        @Override
        public long value(Integer node) {
            return node == NODES ? -7 : 0;
        }

        @Override
        public Sense sense() {
            return Sense.MINIMIZE;
        }
    }

    @TempDir
    Path folder;

    private List<RecordedEvent> events = List.of();

    private Statistics record(Supplier<Result> search) throws IOException {
        try (Recording recording = new Recording()) {
            recording.start();
            Statistics statistics = search.get().statistics();
            recording.stop();
            recording.dump(folder.resolve("search.jfr"));
            events = RecordingFile.readAllEvents(folder.resolve("search.jfr"));
            return statistics;
        }
    }

    private List<RecordedEvent> named(String name) {
        return events.stream()
                .filter(event -> event.getEventType().getName().equals(name))
                .toList();
    }

    private long nodesOfTasks() {
        return named("forkbound.Task").stream()
                .mapToLong(task -> task.getLong("nodes"))
                .sum();
    }

    @Test
    void recordingHoldsEveryTaskEveryStealAndTheBestValue() throws IOException {
        Heap tree = new Heap(ConcurrentHashMap.newKeySet(), 2);
        // Work is shared from the first node, and no round ends by the clock. So the second worker has to steal.
        Settings search = Settings.of(Instance.optimizing(tree, tree)).with(next -> {
            next.strategy = Strategy.DEPTH_FIRST;
            next.namedThreads = 2;
            next.thresholds = new Thresholds(0, 1, 4, 0, 0);
            next.ticker = new Ticker() {
                @Override
                public long read() {
                    return 0;
                }
            };
        });

        Statistics counts = record(() -> Engine.run(search).result());

        assertThat(nodesOfTasks()).isEqualTo(NODES);
        assertThat(named("forkbound.Steal"))
                .isNotEmpty()
                .hasSize((int) counts.steals())
                .allSatisfy(steal -> assertThat(steal.getThread("from").getJavaName())
                        .startsWith("forkbound-worker-")
                        .isNotEqualTo(steal.getThread().getJavaName()));
        assertThat(named("forkbound.Best"))
                .map(best -> best.getLong("value") + " at " + best.getInt("depth"))
                .containsExactlyInAnyOrder("0 at 0", "-7 at 17");
    }

    @Test
    void tasksHoldTheNodesOfTheCallersOwnThreadToo() throws IOException {
        record(Search.of(Instance.counting(new Heap(ConcurrentHashMap.newKeySet(), 1)))::run);

        assertThat(nodesOfTasks()).isEqualTo(NODES);
    }

    /** The ways to cross a square by steps to the right and down, with so many cells on a side. */
    private static StateSpace<Integer> square(int side) {
        return StateSpace.from(0)
                .moves((at, next) -> {
                    if (at % side < side - 1) {
                        next.add("right", at + 1);
                    }
                    if (at / side < side - 1) {
                        next.add("down", at + side);
                    }
                })
                .goal(at -> at == side * side - 1)
                .parallel();
    }

    @ParameterizedTest
    @ValueSource(ints = {5, 400})
    void tasksOfACountInTheGraphHoldEveryNodeAtDepthZero(int side) throws IOException {
        Statistics counts = record(
                Search.of(square(side).count()).strategy(Strategy.BREADTH_FIRST).threads(2)::run);

        assertThat(nodesOfTasks()).isEqualTo(counts.nodes());
        assertThat(named("forkbound.Task")).isNotEmpty().allMatch(task -> task.getInt("depth") == 0);
        assertThat(named("forkbound.Best")).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(ints = {5, 400})
    void cheapestPathInTheGraphGivesItsTasksAndItsBestValue(int side) throws IOException {
        Statistics counts = record(
                Search.of(square(side).cheapest()).strategy(Strategy.BEST_FIRST).threads(2)::run);

        assertThat(nodesOfTasks()).isEqualTo(counts.nodes());
        assertThat(named("forkbound.Best")).singleElement().satisfies(best -> {
            assertThat(best.getLong("value")).isEqualTo(2 * (side - 1));
            assertThat(best.getInt("depth")).isEqualTo(2 * (side - 1));
        });
    }
}
