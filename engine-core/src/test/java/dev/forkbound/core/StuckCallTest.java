package dev.forkbound.core;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.util.concurrent.Uninterruptibles;
import dev.forkbound.api.StateSpace;
import dev.forkbound.core.internal.spi.search.CallWatch;
import dev.forkbound.core.internal.spi.work.MovePath;
import dev.forkbound.core.internal.tree.Failures;
import java.nio.file.Path;
import java.time.Duration;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.Semaphore;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** A puzzle's call that never returns. Each test waits out the grace that such a call is given. */
class StuckCallTest {
    private final CountDownLatch never = new CountDownLatch(1);

    @AfterEach
    void letTheThreadGo() {
        never.countDown();
    }

    @ParameterizedTest
    @EnumSource(names = {"DEPTH_FIRST", "BEST_FIRST", "BEAM"})
    void interruptUnderATimeLimitGivesTheBestSoFarAndThePlaceOfTheCall(Strategy strategy, @TempDir Path folder) {
        assertLeftBehind(search -> search.strategy(strategy).timeLimit(Duration.ofDays(1)), folder);
    }

    @Test
    void interruptAloneDoesTooOnceTheSearchHasLeftTheCallersThread(@TempDir Path folder) {
        assertLeftBehind(search -> Eager.inRounds(search.strategy(Strategy.DEPTH_FIRST), 4), folder);
    }

    /** The fourth of five leaves interrupts the caller, and hangs. */
    private void assertLeftBehind(UnaryOperator<Search> settings, Path folder) {
        Thread caller = Thread.currentThread();
        Tree tree = new Tree(5, 1, node -> {
            if (node.number() == 3 && never.getCount() > 0) {
                caller.interrupt();
                Uninterruptibles.awaitUninterruptibly(never);
            }
        });
        Search search = settings.apply(Search.of(tree.optimizing())).threads(1).checkpoint(folder.resolve("saved"), "");

        Result result = search.run();

        assertThat(Thread.interrupted()).isTrue();
        assertThat(result.status()).isEqualTo(Result.Status.STOPPED);
        assertThat(result.answer()).hasValue(2);
        assertThat(result.bound()).isEmpty();
        assertThat(result.warnings())
                .singleElement()
                .asString()
                .contains("has not returned", "StuckCallTest.java line");
        never.countDown();
        assertThat(search.run().answer()).hasValue(4);
    }

    @Test
    void firstBoundThatHangsDoesNotDefeatATimeLimit() {
        StateSpace<Integer> space = StateSpace.from(0)
                .goal(at -> true)
                .moves((at, next) -> {})
                .estimate(at -> {
                    Uninterruptibles.awaitUninterruptibly(never);
                    return 0;
                });

        Result result =
                Search.of(space.cheapest()).timeLimit(Duration.ofMillis(1)).run();

        assertThat(result.status()).isEqualTo(Result.Status.STOPPED);
        assertThat(result.bound()).isEmpty();
        assertThat(result.warnings())
                .singleElement()
                .asString()
                .contains("has not returned", "StuckCallTest.java line");
    }

    /** The watch is driven by hand, so that the test takes no time: the thread makes one move between two looks. */
    @Test
    void replayOfManyShortCallsIsNotTakenForOneThatIsStuck() {
        Semaphore entered = new Semaphore(0);
        Semaphore released = new Semaphore(0);
        Tree chain = new Tree(1, 100, node -> {
            entered.release();
            released.acquireUninterruptibly();
        });
        MovePath path = Stream.iterate(MovePath.START, shorter -> shorter.then(0, 0))
                .skip(100)
                .findFirst()
                .orElseThrow();
        Thread replaying = new Thread(() -> Failures.namesOf(chain, path));
        replaying.start();

        try (CallWatch watch = new CallWatch()) {
            for (int move = 0; move < 50; move++) {
                entered.acquireUninterruptibly();
                assertThat(watch.look(replaying)).isNull();
                released.release();
            }
            entered.acquireUninterruptibly();
            // Thirty ticks are the three seconds that a call is given.
            for (int tick = 0; tick < 30; tick++) {
                assertThat(watch.look(replaying)).isNull();
            }
            assertThat(watch.look(replaying)).contains("has not returned", "StuckCallTest.java line");
        } finally {
            released.release(1000);
        }
    }
}
