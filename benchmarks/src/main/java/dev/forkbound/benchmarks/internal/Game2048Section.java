package dev.forkbound.benchmarks.internal;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;

/** 2048 against the C++ baseline, on the fixed boards and on new ones of the same kinds. */
final class Game2048Section implements Section {
    private static final int NEW_BOARDS = 3;

    @Override
    public String name() {
        return "2048";
    }

    @Override
    public List<Table> run(Bench bench) {
        Program baseline = bench.baseline("2048").with(List.of(bench.moves2048()));
        return List.of(
                compare("2048 against C++", bench, baseline, bench.boards2048()),
                compare("2048 against C++, on newly generated boards", bench, baseline, newBoards(bench)));
    }

    private static List<Path> newBoards(Bench bench) {
        Random random = new Random(bench.seed());
        List<BoardKind> kinds = new ArrayList<>(BoardKind.ALL);
        Collections.shuffle(kinds, random);
        return kinds.subList(0, bench.sized(NEW_BOARDS, 1)).stream()
                .map(kind -> bench.write(kind.name() + ".in", kind.generate(random)))
                .toList();
    }

    private static Table compare(String title, Bench bench, Program baseline, List<Path> boards) {
        Table table = new Table(
                title,
                bench.moves2048()
                        + " moves, whole-process wall time. C++: one run on one thread. Forkbound: the median of three runs on two threads.",
                "Board",
                "C++",
                "Forkbound",
                "Nodes",
                "Times faster");
        double logSum = 0;
        for (Path board : boards) {
            Solve solve = bench.solve2048(List.of(board));
            // The baseline is too slow to repeat, so Forkbound runs on both sides of it.
            Timing before = solve.run();
            Timing cpp = baseline.reading(board).time().expect(before.answers());
            Timing ours = Timing.median(List.of(
                    before, solve.run().expect(cpp.answers()), solve.run().expect(cpp.answers())));
            double ratio = cpp.wall() / ours.wall();
            logSum += Math.log(ratio);
            table.row(
                    Disk.stem(board),
                    Table.seconds(cpp.wall()),
                    Table.seconds(ours.wall()),
                    Table.count(ours.nodes()),
                    Table.atLeast(8, ratio));
        }
        return table.row("Geometric mean", "", "", "", Table.atLeast(15, Math.exp(logSum / boards.size())));
    }
}
