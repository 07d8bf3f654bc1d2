package dev.forkbound.core.internal.parallel;

import static org.assertj.core.api.Assertions.assertThat;

import dev.forkbound.api.Evaluator;
import dev.forkbound.api.Instance;
import dev.forkbound.api.Moves;
import dev.forkbound.api.SearchProblem;
import dev.forkbound.api.Sense;
import dev.forkbound.core.Search;
import dev.forkbound.core.Statistics;
import dev.forkbound.core.Strategy;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.locks.LockSupport;
import jdk.jfr.Recording;
import jdk.jfr.consumer.RecordedEvent;
import jdk.jfr.consumer.RecordingFile;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class JfrEventsTest {
    private static final int NODES = (1 << 18) - 1;

    /** A binary tree whose last leaf has the least value. */
    private record Heap(Set<Thread> workers) implements SearchProblem<Integer>, Evaluator<Integer> {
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
            // Until a second thread is at work the first one crawls, so there is sure to be a steal.
            if (!workers.add(Thread.currentThread()) && workers.size() < 2) {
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

        static Statistics search() {
            Heap tree = new Heap(ConcurrentHashMap.newKeySet());
            // With a time limit, no part of the search runs on this thread.
            return Search.of(Instance.optimizing(tree, tree))
                    .timeLimit(Duration.ofDays(1))
                    .strategy(Strategy.DEPTH_FIRST)
                    .threads(2)
                    .run()
                    .statistics();
        }
    }

    private static List<RecordedEvent> named(String name, List<RecordedEvent> events) {
        return events.stream()
                .filter(event -> event.getEventType().getName().equals(name))
                .toList();
    }

    @Test
    void recordingHoldsEveryTaskEveryStealAndTheBestValue(@TempDir Path folder) throws IOException {
        long steals;
        try (Recording recording = new Recording()) {
            recording.start();
            steals = Heap.search().steals();
            recording.stop();
            recording.dump(folder.resolve("search.jfr"));
        }
        List<RecordedEvent> events = RecordingFile.readAllEvents(folder.resolve("search.jfr"));

        assertThat(named("forkbound.Task", events).stream()
                        .mapToLong(task -> task.getLong("nodes"))
                        .sum())
                .isEqualTo(NODES);
        assertThat(named("forkbound.Steal", events))
                .isNotEmpty()
                .hasSize((int) steals)
                .allSatisfy(steal -> assertThat(steal.getThread("from").getJavaName())
                        .startsWith("forkbound-worker-")
                        .isNotEqualTo(steal.getThread().getJavaName()));
        assertThat(named("forkbound.Best", events))
                .anyMatch(best -> best.getLong("value") == -7 && best.getInt("depth") == 17);
    }
}
