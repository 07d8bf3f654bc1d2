package dev.forkbound.benchmarks.internal;

import static java.util.stream.Collectors.joining;

import java.nio.file.Path;
import java.util.List;

/**
 * The work on which an example plug-in is timed.
 *
 * @param files inputs with their known answers beside them; none if they are published ones and were not given
 * @param limit how many times as long as the hand-written solver it may take
 */
record Example(String name, List<Path> files, double limit) {
    static List<Example> all(Bench bench) {
        // The counts are from OEIS A000170.
        String queens = bench.sized("15", "8");
        bench.write(queens + ".out", bench.sized("2279184", "92"));
        // Three of the hardest tenth: the seven above them would take minutes to repeat.
        List<Path> boards = bench.published()
                .map(published -> published.korfBoards(bench, bench.sized(8, 100), bench.sized(10, 100)))
                .orElse(List.of());
        List<Path> graphs = bench.smoke()
                ? List.of(triangle(bench))
                : bench.published().map(Published::graphs).orElse(List.of());
        return List.of(
                new Example("queens", List.of(bench.write(queens + ".in", queens)), 2),
                new Example("fifteen", boards, 2),
                new Example("clique", graphs, 1.15));
    }

    private static Path triangle(Bench bench) {
        bench.write("triangle.out", "3");
        return bench.write("triangle.in", "p edge 4 3\ne 1 2\ne 2 3\ne 1 3\n");
    }

    String label() {
        return name + " (" + files.stream().map(Disk::stem).collect(joining(", ")) + ")";
    }

    Solve solve(Bench bench) {
        return bench.solveExample(name, files);
    }
}
