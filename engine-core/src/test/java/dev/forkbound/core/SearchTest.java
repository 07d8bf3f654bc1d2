package dev.forkbound.core;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import dev.forkbound.api.Evaluator;
import dev.forkbound.api.Instance;
import dev.forkbound.api.Moves;
import dev.forkbound.api.SearchProblem;
import dev.forkbound.api.Sense;
import dev.forkbound.core.Result.Status;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.locks.LockSupport;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What a library user can rely on, beyond the answer. */
class SearchTest {
    private static final int ENDLESS = 60;

    /** A chain of single moves, and below it a complete tree. */
    private record Broom(int handle, Tree head) implements SearchProblem<Tree.Node> {
        @Override
        public Tree.Node start() {
            return new Tree.Node(-handle, 0);
        }

        @Override
        public void moves(Tree.Node node, Moves out) {
            if (node.depth() < 0) {
                out.add(0);
            } else {
                head.moves(node, out);
            }
        }

        @Override
        public Tree.Node apply(Tree.Node node, int move, Tree.Node spare) {
            return head.apply(node, move, spare);
        }

        @Override
        public boolean isSolution(Tree.Node node) {
            return head.isSolution(node);
        }
    }

    @Test
    void oneBranchDeepInTheTreeIsShared() {
        Set<Thread> below = ConcurrentHashMap.newKeySet();
        // Until a second thread is at work the first one crawls, so it cannot finish alone.
        Tree head = new Tree(4, 10, node -> {
            if (node.depth() > 1 && !below.add(Thread.currentThread()) && below.size() < 2) {
                LockSupport.parkNanos(1_000_000);
            }
        });

        Result result =
                Search.of(Instance.counting(new Broom(50, head))).threads(2).run();

        assertThat(result.answer()).hasValue(1L << 20);
        assertThat(below).hasSize(2);
        assertThat(result.statistics().steals()).isPositive();
    }

    @Test
    void pathOfAHundredThousandMovesWorks() {
        Broom broom = new Broom(99_990, new Tree(2, 10));

        Result result = Search.of(Instance.optimizing(broom, Tree.Node::number))
                .threads(4)
                .run();

        assertThat(result.answer()).hasValue(1023);
        assertThat(result.path()).hasSize(100_000);
    }

    @Test
    void longerPathIsReportedWithBothItsCauses() {
        assertThatThrownBy(Search.of(new Tree(1, 100_001).optimizing())::run)
                .isInstanceOf(PuzzleException.class)
                .hasMessageContainingAll("too large", "cycle");
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 16})
    void exceptionStopsAllWorkersAndArrivesWithItsPath(int threads) {
        RuntimeException planted = new IllegalStateException("planted");
        Set<Thread> workers = ConcurrentHashMap.newKeySet();
        Tree tree = new Tree(3, 12, node -> {
            workers.add(Thread.currentThread());
            if (node.equals(new Tree.Node(4, Long.parseLong("1202", 3)))) {
                throw planted;
            }
        });

        PuzzleException thrown = catchThrowableOfType(
                PuzzleException.class,
                Search.of(tree.optimizing()).strategy(Strategy.DEPTH_FIRST).threads(threads)::run);

        assertThat(thrown).hasCause(planted).hasMessageContaining("m1,m2,m0,m2");
        assertThat(thrown.path()).containsExactly("m1", "m2", "m0", "m2");
        workers.remove(Thread.currentThread());
        assertThat(workers).isNotEmpty().hasSizeLessThanOrEqualTo(threads).noneMatch(Thread::isAlive);
    }

    @Test
    void checkedExceptionFromAnotherLanguageArrivesToo() {
        IOException planted = new IOException("planted");
        Tree tree = new Tree(2, 2, node -> SearchTest.<RuntimeException>throwUnchecked(planted));

        assertThatThrownBy(Search.of(tree.optimizing()).strategy(Strategy.DEPTH_FIRST)::run)
                .isInstanceOf(PuzzleException.class)
                .hasCause(planted);
    }

    @SuppressWarnings("unchecked")
    private static <T extends Throwable> void throwUnchecked(Throwable thrown) throws T {
        throw (T) thrown;
    }

    @Test
    void answerThatDoesNotReplayIsNeverReported() {
        AtomicLong calls = new AtomicLong();
        Instance<?> drifting = Instance.optimizing(new Tree(2, 3), node -> calls.incrementAndGet());

        assertThatThrownBy(Search.of(drifting)::run)
                .isInstanceOf(PuzzleException.class)
                .hasMessageContaining("in a replay");
    }

    @Test
    void answerThatBeatsABoundOnItsOwnPathIsNeverReported() {
        Instance<?> instance = Instance.optimizing(new Tree(2, 3), bounded(Sense.MINIMIZE, 5));

        assertThatThrownBy(Search.of(instance)::run).hasMessageContaining("has the bound 5");
    }

    @Test
    void searchEndsOnceTheStartsBoundIsMet() {
        Instance<?> instance = Instance.optimizing(new Tree(2, ENDLESS), bounded(Sense.MINIMIZE, 0));

        Result result =
                Search.of(instance).strategy(Strategy.DEPTH_FIRST).threads(1).run();

        assertThat(result.status()).isEqualTo(Status.SOLVED);
        assertThat(result.statistics().nodes()).isEqualTo(ENDLESS + 1);
    }

    @Test
    void deepeningEndsAtOnceWhenTheStartIsHopeless() {
        Instance<?> instance = Instance.cheapest(new Tree(2, ENDLESS), bounded(Sense.MINIMIZE, Long.MAX_VALUE));

        assertThat(Search.of(instance).run().status()).isEqualTo(Status.INFEASIBLE);
    }

    private static Evaluator<Tree.Node> bounded(Sense sense, long bound) {
        return new Evaluator<>() {
            @Override
            public long value(Tree.Node node) {
                return node.number();
            }

            @Override
            public long bound(Tree.Node node) {
                return bound;
            }

            @Override
            public Sense sense() {
                return sense;
            }
        };
    }

    @Test
    void timeLimitStopsWithTheBestSoFar(@TempDir Path folder) {
        Instance<?> instance = new Tree(2, ENDLESS).optimizing();
        Search search = Search.of(instance)
                .strategy(Strategy.DEPTH_FIRST)
                .threads(1)
                .checkpoint(folder.resolve("saved"), "tree");
        // However little a busy machine gets done in the time, it starts with a solution.
        long before = search.nodeLimit(1000).run().answer().orElseThrow();

        Result result = search.timeLimit(Duration.ofMillis(50)).run();

        assertThat(result.status()).isEqualTo(Status.STOPPED);
        assertThat(result.bound()).isEmpty();
        assertThat(result.answer().orElseThrow()).isGreaterThanOrEqualTo(before);
        assertThat(BruteForce.replay(instance, result.moves())).isEqualTo(result.answer());
    }

    @Test
    void interruptStopsTheSearchAndStaysSet() {
        Thread caller = Thread.currentThread();
        Tree tree = new Tree(2, ENDLESS, node -> {
            if (node.equals(new Tree.Node(ENDLESS, 1000))) {
                caller.interrupt();
            }
        });

        Result result = Search.of(Instance.counting(tree)).threads(1).run();

        assertThat(Thread.interrupted()).isTrue();
        assertThat(result.status()).isEqualTo(Status.STOPPED);
        assertThat(result.answer().orElseThrow()).isGreaterThanOrEqualTo(1000);
    }

    @Test
    void listenerHearsOfGrowingProgressOnTheCallersThread() {
        List<Progress> reports = new ArrayList<>();

        Search.of(Instance.counting(new Tree(2, ENDLESS)))
                .onProgress(progress -> {
                    reports.add(progress);
                    if (reports.size() == 2) {
                        Thread.currentThread().interrupt();
                    }
                })
                .run();

        assertThat(Thread.interrupted()).isTrue();
        assertThat(reports.get(1).nodes()).isGreaterThan(reports.get(0).nodes());
        assertThat(reports.get(1).shareDone()).isBetween(0.0, 0.01);
    }

    @Test
    void searchesRunSideBySide() {
        List<CompletableFuture<Result>> results = new ArrayList<>();
        for (int seed = 0; seed < 24; seed++) {
            Search search = Search.of(new RandomMaze(300, seed).instance()).threads(3);
            results.add(CompletableFuture.supplyAsync(search::run, task -> new Thread(task).start()));
        }

        for (int seed = 0; seed < results.size(); seed++) {
            assertThat(results.get(seed).join().answer()).isEqualTo(new RandomMaze(300, seed).cheapest());
        }
    }

    @Test
    void workersAreNamedAndSeeThePuzzlesClassLoader() {
        Set<List<Object>> seen = ConcurrentHashMap.newKeySet();
        Tree tree = new Tree(2, 1, node -> {
            Thread thread = Thread.currentThread();
            seen.add(List.of(thread.getName(), thread.getContextClassLoader()));
        });

        Search.of(Instance.counting(tree))
                .threads(1)
                .timeLimit(Duration.ofDays(1))
                .run();

        assertThat(seen).containsExactly(List.of("forkbound-worker-1", Tree.class.getClassLoader()));
    }

    @Test
    void settingsOutOfRangeAreRefused() {
        Search search = Search.of(new Tree(2, 2).optimizing());

        assertThatIllegalArgumentException().isThrownBy(() -> search.threads(0));
        assertThatIllegalArgumentException().isThrownBy(() -> search.threads(1025));
        assertThatIllegalArgumentException().isThrownBy(() -> search.nodeLimit(-1));
        assertThatIllegalArgumentException()
                .isThrownBy(() -> search.tableMegabytes(1_000_000))
                .withMessageContaining("does not fit");
    }

    @Test
    void settingLeavesTheOriginalSearchUnchanged() {
        Search search = Search.of(new Tree(2, 4).optimizing());

        assertThat(search.nodeLimit(3).run().status()).isEqualTo(Status.STOPPED);
        assertThat(search.run().answer()).hasValue(15);
    }
}
