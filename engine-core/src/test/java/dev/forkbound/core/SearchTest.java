package dev.forkbound.core;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import com.google.common.base.Ticker;
import dev.forkbound.api.Evaluator;
import dev.forkbound.api.Instance;
import dev.forkbound.api.Moves;
import dev.forkbound.api.SearchProblem;
import dev.forkbound.api.Sense;
import dev.forkbound.core.Result.Status;
import dev.forkbound.core.internal.spi.search.Thresholds;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.LongSummaryStatistics;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.locks.LockSupport;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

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

    private static Ticker clockOf(AtomicLong nanos) {
        return new Ticker() {
            @Override
            public long read() {
                return nanos.get();
            }
        };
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

        // No round ends by the clock, so the second thread has to steal.
        Result result = Eager.inRounds(Search.of(Instance.counting(new Broom(50, head))), 4)
                .threads(2)
                .with(next -> next.ticker = clockOf(new AtomicLong()))
                .run();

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
    void depthFirstReportsALongerPathWithBothItsCauses() {
        assertThatThrownBy(Search.of(new Tree(1, 100_001).optimizing()).strategy(Strategy.DEPTH_FIRST)::run)
                .isInstanceOf(PuzzleException.class)
                .hasMessageContainingAll("too large", "cycle");
    }

    @ParameterizedTest
    @CsvSource({
        "DEPTH_FIRST, 1",
        "DEPTH_FIRST, 2",
        "DEPTH_FIRST, 16",
        "AUTO, 1",
        "AUTO, 16",
        "BEST_FIRST, 16",
        "BEAM, 16"
    })
    void exceptionStopsAllWorkersAndArrivesWithItsPath(Strategy strategy, int threads) {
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
                Eager.inRounds(Search.of(tree.optimizing()).strategy(strategy).threads(threads), 4)::run);

        assertThat(thrown).hasCause(planted).hasMessageContaining("m1,m2,m0,m2");
        assertThat(thrown.path()).containsExactly("m1", "m2", "m0", "m2");
        workers.remove(Thread.currentThread());
        assertThat(workers).hasSizeLessThanOrEqualTo(threads).noneMatch(Thread::isAlive);
        if (strategy == Strategy.DEPTH_FIRST) {
            assertThat(workers).isNotEmpty();
        }
    }

    @ParameterizedTest
    @EnumSource(names = {"AUTO", "DEPTH_FIRST", "BEST_FIRST", "BEAM"})
    void checkedExceptionFromAnotherLanguageArrivesToo(Strategy strategy) {
        IOException planted = new IOException("planted");
        Tree tree = new Tree(2, 2, node -> SearchTest.<RuntimeException>throwUnchecked(planted));

        assertThatThrownBy(Search.of(tree.optimizing()).strategy(strategy)::run)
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

    @ParameterizedTest
    @EnumSource(names = {"AUTO", "DEPTH_FIRST", "BEST_FIRST", "BEAM"})
    void searchEndsOnceTheStartsBoundIsMet(Strategy strategy) {
        Instance<?> instance = Instance.optimizing(new Tree(2, ENDLESS), bounded(Sense.MINIMIZE, 0));

        Result result = Search.of(instance).strategy(strategy).threads(1).run();

        assertThat(result.status()).isEqualTo(Status.SOLVED);
        // The first dive meets the bound. Other strategies make the siblings of its nodes too.
        if (strategy == Strategy.DEPTH_FIRST) {
            assertThat(result.statistics().nodes()).isEqualTo(ENDLESS + 1);
        }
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

    @ParameterizedTest
    @EnumSource(names = {"AUTO", "DEPTH_FIRST", "BEST_FIRST", "BEAM"})
    void timeLimitStopsWithTheBestSoFar(Strategy strategy) {
        LongSummaryStatistics leaves = new LongSummaryStatistics();
        AtomicLong now = new AtomicLong();
        // The clock stands still until the thousandth leaf, and then leaps past the limit.
        Instance<?> instance = Instance.optimizing(new Tree(2, ENDLESS), node -> {
            if (node.depth() == ENDLESS) {
                leaves.accept(node.number());
                now.set(leaves.getCount() < 1000 ? 0 : Duration.ofHours(2).toNanos());
            }
            return node.number();
        });

        Result result = Search.of(instance)
                .strategy(strategy)
                .threads(1)
                .timeLimit(Duration.ofHours(1))
                .with(next -> next.ticker = clockOf(now))
                .run();

        assertThat(result.status()).isEqualTo(Status.STOPPED);
        assertThat(result.bound()).isEmpty();
        assertThat(leaves.getCount()).isGreaterThanOrEqualTo(1000);
        assertThat(result.answer()).hasValue(leaves.getMax());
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
        assertThat(threadsThatSearch(0)).containsExactly(List.of("forkbound-worker-1", Tree.class.getClassLoader()));
    }

    @Test
    void smallSearchStaysOnTheCallersThreadWhichSeesThePuzzlesClassLoaderMeanwhile() {
        assertThat(threadsThatSearch(Duration.ofDays(1).toNanos()))
                .containsExactly(List.of(Thread.currentThread().getName(), Tree.class.getClassLoader()));
    }

    /** Returns the name and the context of each thread, if a search stays on its caller's for so long and the caller has another context. */
    private static Set<List<Object>> threadsThatSearch(long nanosOnCaller) {
        Set<List<Object>> seen = ConcurrentHashMap.newKeySet();
        Tree tree = new Tree(2, 1, node -> {
            Thread thread = Thread.currentThread();
            seen.add(List.of(thread.getName(), thread.getContextClassLoader()));
        });
        Thread caller = Thread.currentThread();
        ClassLoader before = caller.getContextClassLoader();
        caller.setContextClassLoader(ClassLoader.getPlatformClassLoader());
        try {
            Search.of(Instance.counting(tree))
                    .threads(1)
                    .with(next -> next.thresholds = new Thresholds(nanosOnCaller, 1, 4, 0, 0))
                    .run();

            assertThat(caller.getContextClassLoader()).isSameAs(ClassLoader.getPlatformClassLoader());
        } finally {
            caller.setContextClassLoader(before);
        }
        return seen;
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
