package dev.forkbound.examples.tutorial;

import static org.assertj.core.api.Assertions.assertThat;

import dev.forkbound.api.Instance;
import dev.forkbound.core.Result;
import dev.forkbound.core.Search;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class LibraryUseTest {
    @Test
    void searchWithLimitsListenerAndCheckpointSolvesTheBag(@TempDir Path folder) {
        Rules rules = new Rules(10, List.of(new Item(1, 6, 30), new Item(2, 5, 24), new Item(3, 5, 23)));
        Result result = Search.of(Instance.optimizing(rules, rules))
                .threads(4)
                .timeLimit(Duration.ofMinutes(10))
                .nodeLimit(1_000_000_000)
                .onProgress(progress -> System.err.println(progress.nodes() + " nodes, best " + progress.answer()))
                .checkpoint(folder.resolve("bag.checkpoint"), "version 1 of " + rules)
                .run();

        assertThat(result.status()).isEqualTo(Result.Status.SOLVED);
        assertThat(result.answer()).hasValue(24 + 23);
        assertThat(result.path()).containsExactly("leave-1", "take-2", "take-3");
        assertThat(folder.resolve("bag.checkpoint")).exists();
    }
}
