package dev.forkbound.distribution;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** Holds up a search of the Coins plug-in, and shows who takes part in it. */
record Gate(Path folder) {
    /** 20 choose 10. */
    static final String COUNT = "184756\n";

    static final List<String> SOLVE = List.of("solve", "coins", "--plugins", "Coins.java");

    List<Object> solve() {
        return List.of(SOLVE, "--gate", folder);
    }

    boolean isSearchedBy(long pid) {
        return Files.exists(mark(pid));
    }

    void forget(long pid) throws IOException {
        Files.delete(mark(pid));
    }

    private Path mark(long pid) {
        return folder.resolve(Long.toString(pid));
    }

    /** Waits until so many processes have searched, and returns their ids. */
    List<Long> awaitSearchers(Launch solve, int count) {
        solve.runsUntil(() -> Site.list(folder).size() >= count);
        return Site.list(folder).stream()
                .map(mark -> Long.valueOf(mark.getFileName().toString()))
                .toList();
    }

    void open() throws IOException {
        Files.createFile(folder.resolve("open"));
    }
}
