package dev.forkbound.benchmarks.internal;

import static com.google.common.base.Preconditions.checkState;

import com.google.common.math.Quantiles;
import dev.forkbound.api.Instance;
import dev.forkbound.core.Statistics;
import dev.forkbound.core.internal.spi.Engine;
import dev.forkbound.core.internal.spi.profile.Profiler;
import dev.forkbound.core.internal.spi.profile.SampleReport;
import dev.forkbound.core.internal.spi.profile.ScalingRow;
import dev.forkbound.core.internal.spi.profile.TimedRun;
import dev.forkbound.core.internal.spi.search.Settings;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.ToDoubleFunction;

/** What profiling costs, and how well its projection foretells a second core. */
final class ProfileSection implements Section {
    /** Many short runs show a difference of a few percent better than a few long ones. */
    private static final long MOST_NODES = 5_000_000;

    /** Four runs, one straight after another so that they meet the machine in the same state. Times are nanoseconds. */
    private record Turn(double nodes, double plain, double timed, double sampled, double two, double projected) {}

    @Override
    public String name() {
        return "profile";
    }

    @Override
    public List<Table> run(Bench bench) {
        int turns = bench.sized(25, 1);
        Table table = new Table(
                "Profiling",
                "Fixed work in a warm JVM, median of " + turns
                        + ". The timed and the sampled run of `profile` are given as multiples of an ordinary search on one thread. The projection comes from the sampled run alone.",
                "Work",
                "ns a node",
                "Timed run",
                "Sampled run",
                "2 cores, projected",
                "2 cores, measured",
                "Error");
        String queens = bench.sized("13", "8");
        String board = Disk.read(bench.root().resolve("benchmarks/inputs/2048-15/full-6-kinds.in"));
        int moves = bench.sized(9, 5);
        try {
            compare(bench, table, turns, "The bare loop", new BareTree(true).instance(), true);
            compare(bench, table, turns, "queens, " + queens, Puzzles.read("queens", queens, Map.of()), false);
            Instance<?> game = Puzzles.read("2048", board, Map.of("moves", moves));
            compare(bench, table, turns, "2048, full-6-kinds, " + moves + " moves, `--no-prune`", game, false);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new IllegalStateException("interrupted", e);
        }
        return List.of(table);
    }

    private static void compare(Bench bench, Table table, int count, String work, Instance<?> instance, boolean pruning)
            throws InterruptedException {
        Settings search = Settings.of(instance).with(next -> {
            next.namedThreads = 1;
            next.prune(pruning);
            next.tableMegabytes = 0;
            next.nodeLimit = MOST_NODES;
        });
        Profiler profiler = new Profiler(search, () -> search);
        profiler.warmUp(2, Duration.ofMillis(bench.sized(1500, 30)));
        List<Turn> turns = new ArrayList<>();
        while (turns.size() < count) {
            turns.add(turn(search, profiler));
        }
        double projected = median(turns, Turn::projected);
        double measured = median(turns, turn -> turn.timed() / turn.two());
        table.row(
                work,
                Table.number(median(turns, turn -> turn.plain() / turn.nodes())),
                Table.atMost(1.03, median(turns, turn -> turn.timed() / turn.plain())),
                Table.atMost(1.1, median(turns, turn -> turn.sampled() / turn.plain())),
                Table.number(projected),
                Table.number(measured),
                Table.atMost(0.15, Math.abs(projected / measured - 1)));
    }

    private static Turn turn(Settings search, Profiler profiler) throws InterruptedException {
        TimedRun two = profiler.time(2);
        TimedRun one = profiler.time(1);
        Statistics plain = Engine.run(search).result().statistics();
        SampleReport report = profiler.report(new ScalingRow(1, List.of(one)));
        checkState(
                plain.nodes() == one.counts().nodes()
                        && plain.nodes() == two.counts().nodes(),
                "the work is not fixed");
        return new Turn(
                (double) plain.nodes(),
                (double) plain.elapsed().toNanos(),
                (double) one.wallNanos(),
                (double) report.nanos(),
                (double) two.wallNanos(),
                report.projection().speedup(2));
    }

    private static double median(List<Turn> turns, ToDoubleFunction<Turn> figure) {
        return Quantiles.median().compute(turns.stream().mapToDouble(figure).toArray());
    }
}
