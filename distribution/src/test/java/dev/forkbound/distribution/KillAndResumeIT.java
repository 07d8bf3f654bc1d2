package dev.forkbound.distribution;

import static java.nio.file.StandardWatchEventKinds.ENTRY_CREATE;
import static org.assertj.core.api.Assertions.assertThat;

import dev.forkbound.distribution.Launch.Ending;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.WatchKey;
import java.nio.file.WatchService;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Real processes, ended by real signals while they search and save. */
class KillAndResumeIT {
    /** For each of three searches. */
    private static final int KILLS = Integer.getInteger("forkbound.kills", 4);

    @TempDir
    Path folder;

    private final Random random = new Random(5);

    @Test
    void countSurvivesKillsWithNoBranchLostOrCountedTwice() throws Exception {
        String resumed = killAndResume("14", "queens", "--plugins", Launch.example("queens"));

        // OEIS A000170, and the number of ways to place the first k queens, summed over k.
        assertThat(resumed).contains("\"answer\":365596,", "\"nodes\":27358553,");
    }

    @Test
    void optimumSurvivesKills() throws Exception {
        Object[] search = {"2048", "--moves", 11, "--no-prune"};

        String resumed = killAndResume("4\n2 4 2 8\n4 2 16 2\n0 8 2 4\n32 2 0 4\n", search);

        assertThat(resumed).contains("\"leaves\":" + (1 << 22) + ",");
        assertThat(answerIn(resumed)).isEqualTo(answerIn(unbroken("2048", "--moves", 11)));
    }

    @Test
    void deepeningSurvivesKills() throws Exception {
        Object[] search = {"fifteen", "--plugins", Launch.example("fifteen")};

        String resumed = killAndResume("4 11 10 13 12 3 6 0 1 15 14 5 2 8 9 7", search);

        assertThat(answerIn(resumed)).isEqualTo(answerIn(unbroken(search)));
    }

    @Test
    void ctrlCPrintsThePartialCountAndSavesIt() throws Exception {
        Files.writeString(folder.resolve("input"), "20");
        Object[] search = {"queens", "--plugins", Launch.example("queens")};
        Ending ending;
        try (WatchService saves = watchFolder();
                Launch launch = solve(search, "--checkpoint", "saved", "--checkpoint-every", "10ms")) {
            awaitFiles(saves, launch, 8);
            launch.signal("INT");
            ending = launch.await();
        }

        assertThat(ending.exit()).isEqualTo(130);
        assertThat(ending.err()).contains("interrupted", "partial count: " + answerIn(ending.out()));
        try (Launch again = solve(search, "--checkpoint", "saved", "--node-limit", 0)) {
            assertThat(again.await().out()).startsWith(ending.out().replaceFirst("(?s)\"workerNodes\".*", ""));
        }
    }

    /** Kills the search in the midst of its saving, again and again, and returns the JSON of the run that ends it. */
    private String killAndResume(String input, Object... search) throws Exception {
        Files.writeString(folder.resolve("input"), input);
        // However late the kills come, these runs cannot finish the search.
        long share = Long.parseLong(unbroken(search).replaceFirst("(?s).*\"nodes\":(\\d+).*", "$1")) / (4 * KILLS);
        for (int run = 0; run < KILLS; run++) {
            try (WatchService saves = watchFolder();
                    Launch launch = solve(
                            search,
                            "--checkpoint",
                            "saved",
                            "--checkpoint-every",
                            "2ms",
                            "--node-limit",
                            share,
                            "-t",
                            1 + random.nextInt(4))) {
                awaitFiles(saves, launch, 5 + random.nextInt(20));
                launch.process().destroyForcibly().waitFor();
            }
        }

        try (Launch last = solve(search, "--checkpoint", "saved", "-v")) {
            Ending ending = last.await();
            assertThat(ending.exit()).as(ending.err()).isZero();
            assertThat(ending.err()).doesNotContain("after 0 nodes").contains("Starting after");
            return ending.out();
        }
    }

    private WatchService watchFolder() throws IOException {
        WatchService watcher = folder.getFileSystem().newWatchService();
        folder.register(watcher, ENTRY_CREATE);
        return watcher;
    }

    /** A save makes two files appear, the draft and the checkpoint, so an odd count ends inside one. */
    private static void awaitFiles(WatchService saves, Launch launch, int count) throws InterruptedException {
        for (int seen = 0; seen < count && launch.process().isAlive(); ) {
            WatchKey key = saves.poll(100, TimeUnit.MILLISECONDS);
            if (key != null) {
                seen += key.pollEvents().stream()
                        .mapToInt(event -> event.count())
                        .sum();
                key.reset();
            }
        }
    }

    private String unbroken(Object... search) throws Exception {
        try (Launch launch = solve(search)) {
            return launch.await().out();
        }
    }

    private Launch solve(Object[] search, Object... more) throws IOException {
        List<Object> words = new ArrayList<>(List.of("solve"));
        words.addAll(List.of(search));
        words.addAll(List.of("input", "--json"));
        words.addAll(List.of(more));
        return Launch.jar(folder, words.toArray());
    }

    private static long answerIn(String json) {
        return Long.parseLong(json.replaceFirst("(?s).*\"answer\":(\\d+).*", "$1"));
    }
}
