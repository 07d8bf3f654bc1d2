package dev.forkbound.benchmarks.internal;

import java.nio.file.Path;
import java.util.List;

/** The ponds in one run of Forkbound, against a run of the C++ baseline for each. */
final class SharkSection implements Section {
    @Override
    public String name() {
        return "shark";
    }

    @Override
    public List<Table> run(Bench bench) {
        Program baseline = bench.baseline("shark");
        List<Path> ponds = bench.ponds();
        List<Timing> timings = Timing.race(
                bench.rounds(),
                List.of(
                        () -> Timing.sum(ponds.stream()
                                .map(pond -> baseline.reading(pond).time())
                                .toList()),
                        bench.solve("shark", ponds)::run));
        Timing cpp = timings.get(0);
        Timing ours = timings.get(1).expect(Disk.answersTo(ponds));
        return List.of(new Table(
                        "Shark against C++",
                        "Whole-process wall time, median of " + bench.rounds()
                                + ". C++: the sum of a run for each pond, on one thread. Forkbound: all ponds in one run, on two threads.",
                        "Ponds",
                        "C++",
                        "Forkbound",
                        "Nodes",
                        "Times faster")
                .row(
                        Table.count(ponds.size()),
                        Table.seconds(cpp.wall()),
                        Table.seconds(ours.wall()),
                        Table.count(ours.nodes()),
                        Table.atLeast(5, cpp.wall() / ours.wall())));
    }
}
