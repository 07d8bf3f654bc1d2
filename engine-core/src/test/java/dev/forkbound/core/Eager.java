package dev.forkbound.core;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.base.Ticker;
import dev.forkbound.core.internal.depthfirst.LocalExplorer;
import dev.forkbound.core.internal.parallel.Observer;
import dev.forkbound.core.internal.parallel.SearchThreads;
import dev.forkbound.core.internal.spi.search.Outcome;
import dev.forkbound.core.internal.spi.search.Settings;
import dev.forkbound.core.internal.spi.search.Thresholds;
import dev.forkbound.core.internal.spi.search.Usage;
import dev.forkbound.core.internal.spi.work.Branch;
import dev.forkbound.core.internal.spi.work.Explorer;
import dev.forkbound.core.internal.spi.work.Round;
import dev.forkbound.core.internal.spi.work.RoundResult;
import dev.forkbound.core.internal.strategy.SearchRun;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Random;
import java.util.concurrent.atomic.AtomicLong;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Runs searches that split work from their first node and pause often, so that small trees test those paths. */
final class Eager {
    static final long TINY_BYTES = 110_000;
    static final Thresholds AT_ONCE = new Thresholds(0, 1, 4, 0, 0);

    private Eager() {}

    static Result run(Search search, long seed) {
        return run(pausing(of(Searches.settingsOf(search)), seed)).result();
    }

    /** Runs in one process, with so little room for kept nodes that a few hundred fill it, or else with plenty. */
    static Result run(Search search, boolean tinyMemory) {
        return resume(of(Searches.settingsOf(search)).with(next -> next.memoryBytes = tinyMemory ? TINY_BYTES : 0))
                .result();
    }

    static Outcome run(Settings settings) {
        return SearchRun.run(settings, Observer.NONE);
    }

    static List<Usage> usage(Search search) {
        return run(Searches.settingsOf(search)).usage();
    }

    /** Any question but a count also gets a clock that leaps at each reading, so that the members of a portfolio have many turns. */
    static Settings of(Settings settings) {
        AtomicLong readings = new AtomicLong();
        return settings.with(next -> {
            next.thresholds = AT_ONCE;
            if (!settings.instance().kind().isCount()) {
                next.saveInterval = Duration.ofDays(1);
                next.ticker = new Ticker() {
                    @Override
                    public long read() {
                        long reading = readings.incrementAndGet();
                        return Math.min(reading, 20) * 250_000_000 + reading * 5_000_000;
                    }
                };
            }
        });
    }

    /** Has a graph packed and searched in rounds from so many nodes on. */
    static Search inRounds(Search search, int nodes) {
        return search.with(next -> next.thresholds = new Thresholds(0, 1, nodes, 0, 0));
    }

    /** Stops a search once it has read its clock about so often. */
    static Search forReadings(Search search, int readings) {
        AtomicLong minutes = new AtomicLong();
        return search.timeLimit(Duration.ofMinutes(readings))
                .checkpointEvery(Duration.ofMinutes(9L * readings))
                .with(next -> next.ticker = new Ticker() {
                    @Override
                    public long read() {
                        return Duration.ofMinutes(minutes.incrementAndGet()).toNanos();
                    }
                });
    }

    /** Ends each depth-first round after a few nodes. */
    static Settings pausing(Settings search, long seed) {
        return search.with(next -> next.explorer = settings -> pausing(settings, new Random(seed)));
    }

    private static Explorer pausing(Settings settings, Random random) {
        int mostNodes = random.nextBoolean() ? Integer.MAX_VALUE : 1 + random.nextInt(200);
        LocalExplorer explorer = new LocalExplorer(settings, new SearchThreads(settings), Observer.NONE);
        return new Explorer() {
            @Override
            public RoundResult explore(Round round, List<Branch> open) {
                long nodes = Math.min(round.nodes(), 1 + random.nextInt(mostNodes));
                return explorer.explore(
                        new Round(
                                round.table(),
                                round.cutoff(),
                                round.goal(),
                                round.stopsAtGoal(),
                                nodes,
                                round.nanos(),
                                round.solutions(),
                                round.lists(),
                                round.isolated()),
                        open);
            }

            @Override
            public List<Long> workerNodes() {
                return explorer.workerNodes();
            }

            @Override
            public void close() {
                explorer.close();
            }
        };
    }

    /** Runs a search that may resume. If its nodes do not fit, its file must be as it was, and it is run again with room. */
    static Outcome resume(Settings settings) {
        Path file = settings.saving() == null ? null : settings.saving().file();
        byte[] before = bytesOf(file);
        try {
            return run(settings);
        } catch (UncheckedIOException refusal) {
            Matcher needed = Pattern.compile("need about (\\d+) MB").matcher(refusal.getMessage());
            assertThat(needed.find()).as(refusal.getMessage()).isTrue();
            assertThat(bytesOf(file)).isEqualTo(before);
            return run(settings.with(next -> next.memoryBytes = Long.parseLong(needed.group(1)) << 20));
        }
    }

    private static byte[] bytesOf(Path file) {
        try {
            return file != null && Files.exists(file) ? Files.readAllBytes(file) : new byte[0];
        } catch (IOException e) {
            throw new AssertionError(e);
        }
    }
}
