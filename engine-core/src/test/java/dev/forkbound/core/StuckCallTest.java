package dev.forkbound.core;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.util.concurrent.Uninterruptibles;
import java.nio.file.Path;
import java.util.concurrent.CountDownLatch;
import org.junit.jupiter.api.AfterEach;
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
    @EnumSource(names = {"DEPTH_FIRST", "BEST_FIRST"})
    void interruptedSearchGivesItsBestSoFarAndThePlaceOfTheCall(Strategy strategy, @TempDir Path folder) {
        Thread caller = Thread.currentThread();
        Tree tree = new Tree(5, 1, node -> {
            if (node.number() == 3 && never.getCount() > 0) {
                caller.interrupt();
                Uninterruptibles.awaitUninterruptibly(never);
            }
        });
        Search search =
                Search.of(tree.optimizing()).strategy(strategy).threads(1).checkpoint(folder.resolve("saved"), "");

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
}
