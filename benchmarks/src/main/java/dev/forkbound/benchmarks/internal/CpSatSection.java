package dev.forkbound.benchmarks.internal;

import static com.google.common.base.Preconditions.checkState;

import com.google.common.base.CaseFormat;
import java.io.File;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Published flow shops and tours, beside OR-Tools CP-SAT on the same threads and with the same limit. */
final class CpSatSection implements Section {
    private static final int SECONDS = 10;

    @Override
    public String name() {
        return "cp-sat";
    }

    @Override
    public boolean runsByDefault() {
        return false;
    }

    @Override
    public List<Table> run(Bench bench) {
        Path classPath = bench.scratch().resolve("or-tools");
        Path folder = bench.root().resolve("benchmarks/cp-sat");
        new Program(
                        "mvn",
                        "-B",
                        "-q",
                        "-f",
                        folder,
                        "compile",
                        "dependency:build-classpath",
                        "-Dmdep.outputFile=" + classPath)
                .run();
        Program cpSat = new Program(
                bench.javaCommand(),
                "-cp",
                folder.resolve("target/classes")
                        + File.pathSeparator
                        + Disk.read(classPath).strip(),
                "dev.forkbound.cpsat.internal.CpSat");
        return List.of(
                compare(bench, cpSat, "flow-shop", "flow-shop"),
                compare(bench, cpSat, "time-windows", "tsptw"),
                large(bench, cpSat, "large"),
                large(bench, cpSat, "families"));
    }

    /** A file's name begins with that of its puzzle, whose plug-in is in a folder {@code plugins} beside the published ones. */
    private static Table large(Bench bench, Program cpSat, String folder) {
        Table table = new Table(
                "The instances of " + folder + "/ against CP-SAT",
                "Two threads and " + SECONDS + " s each, one run.",
                "Instance",
                "Reference",
                "Forkbound",
                "Bound",
                "CP-SAT",
                "Bound");
        if (bench.smoke() || bench.published().isEmpty()) {
            return table.row(Published.SKIPPED);
        }
        Path published = bench.published().get().folder().toAbsolutePath();
        for (Path file : Disk.list(published.resolve(folder), "*.in")) {
            String puzzle = Disk.stem(file).replaceFirst("(\\w+-shop|set-cover|\\w+).*", "$1");
            Path plugin = published
                    .resolveSibling("plugins")
                    .resolve(CaseFormat.LOWER_HYPHEN.to(CaseFormat.UPPER_CAMEL, puzzle) + ".java");
            Attempt ours =
                    bench.solve(puzzle, List.of(file)).with("--plugins", plugin).attempt(SECONDS);
            // Routing and assignment have no short model, and a table of distances is not read.
            boolean hasModel = !puzzle.matches("cvrp|qap") && !Disk.read(file).contains("EDGE_WEIGHT_SECTION");
            Optional<Attempt> theirs = hasModel
                    ? Optional.of(Attempt.of(cpSat.with(List.of(puzzle, file, 2, SECONDS))))
                    : Optional.empty();
            table.row(
                    Disk.stem(file),
                    Disk.answersTo(List.of(file)).get(0),
                    ours.value(),
                    ours.bound(),
                    theirs.map(Attempt::value).orElse(""),
                    theirs.map(Attempt::bound).orElse(""));
        }
        return table;
    }

    private static Table compare(Bench bench, Program cpSat, String puzzle, String folder) {
        Table table = new Table(
                puzzle + " against CP-SAT",
                "Two threads and " + SECONDS
                        + " s each, one run. Times are search time, without start-up or building the model.",
                "Instance",
                "Best known",
                "Forkbound",
                "Bound",
                "Time",
                "CP-SAT",
                "Bound",
                "Time");
        List<Path> files = bench.publishedOrSample(folder, puzzle);
        int[] proven = new int[2];
        for (Path file : files) {
            Attempt scaled = bench.solveOneFile(puzzle, file).attempt(SECONDS);
            // The tour example counts in hundred-thousandths. Published answers do so only if the input has decimals.
            boolean whole =
                    !Pattern.compile("\\.\\d*[1-9]").matcher(Disk.read(file)).find();
            Attempt ours = puzzle.equals("time-windows") && whole ? scaled.dividedBy(100_000) : scaled;
            Attempt theirs = Attempt.of(cpSat.with(List.of(puzzle, file, 2, SECONDS)));
            String known =
                    bench.smoke() ? ours.value() : Disk.answersTo(List.of(file)).get(0);
            checkState(
                    Stream.of(ours, theirs)
                            .allMatch(run -> !run.proven() || run.value().equals(known)),
                    "the answers to %s differ: %s and %s",
                    file,
                    ours,
                    theirs);
            proven[0] += ours.proven() ? 1 : 0;
            proven[1] += theirs.proven() ? 1 : 0;
            table.row(
                    Disk.stem(file),
                    known,
                    ours.value(),
                    ours.bound(),
                    ours.time(),
                    theirs.value(),
                    theirs.bound(),
                    theirs.time());
        }
        return files.isEmpty()
                ? table.row(Published.SKIPPED)
                : table.row("Proven", "", proven[0] + " of " + files.size(), "", "", proven[1] + " of " + files.size());
    }
}
