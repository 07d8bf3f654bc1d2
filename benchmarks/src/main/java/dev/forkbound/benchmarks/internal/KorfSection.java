package dev.forkbound.benchmarks.internal;

import java.nio.file.Path;
import java.util.List;

/** All of Korf's hundred boards, each checked against its published length. */
final class KorfSection implements Section {
    @Override
    public String name() {
        return "korf";
    }

    @Override
    public boolean runsByDefault() {
        return false;
    }

    @Override
    public List<Table> run(Bench bench) {
        Table table = new Table(
                "Korf's fifteen puzzles",
                "One run on two threads. Every answer is the published length.",
                "Boards",
                "Nodes",
                "Wall time");
        if (bench.published().isEmpty()) {
            return List.of(table.row(Published.SKIPPED));
        }
        List<Path> boards = bench.published().get().korfBoards(bench, bench.sized(1, 98), 100);
        Timing timing = bench.solveExample("fifteen", boards).run().expect(Disk.answersTo(boards));
        return List.of(
                table.row(Table.count(boards.size()), Table.count(timing.nodes()), Table.seconds(timing.wall())));
    }
}
