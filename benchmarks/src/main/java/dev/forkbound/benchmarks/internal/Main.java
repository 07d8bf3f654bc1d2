package dev.forkbound.benchmarks.internal;

import static java.util.stream.Collectors.joining;

import com.google.common.io.MoreFiles;
import com.google.common.io.RecursiveDeleteOption;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Runs the chosen sections and prints their tables. */
@Command(
        name = "benchmarks/run",
        description =
                "Times Forkbound against hand-written solvers, and prints Markdown tables. Fails if any answers differ.")
final class Main implements Callable<Integer> {
    private static final List<Section> SECTIONS = List.of(
            new Game2048Section(),
            new SharkSection(),
            new ScalingSection(),
            new StartupSection(),
            new MemorySection(),
            new DeterministicSection(),
            new PluginSection(),
            new BestFirstSection(),
            new StrategySection(),
            new CountSection(),
            new StateSpaceSection(),
            new MazeSection(),
            new EverydaySection(),
            new CutoffSection(),
            new ProcessSection(),
            new ProfileSection(),
            new EarlierSection(),
            new GraphSection(),
            new RoutesSection(),
            new CpSatSection(),
            new KorfSection(),
            new ClusterSection());

    @Parameters(paramLabel = "SECTION", description = "Sections to run, as listed below")
    List<Section> chosen = new ArrayList<>();

    @Option(
            names = "--published",
            paramLabel = "DIR",
            description = "A folder of published instances, as docs/performance.md lists them")
    @Nullable
    Path published;

    @Option(
            names = "--against",
            paramLabel = "COMMIT",
            description = "What the sections 'earlier' and 'graph' compare with (default: release 1.2.0)")
    String against = "fe18cc4";

    @Option(names = "--smoke", description = "Tiny workloads: tests the benchmark, and its figures mean nothing")
    boolean smoke;

    @Option(names = "--seed", description = "Seed of the generated inputs (default: a new one)")
    long seed = new Random().nextInt(1_000_000);

    @Option(
            names = {"-h", "--help"},
            usageHelp = true,
            description = "Shows this help")
    boolean help;

    public static void main(String[] args) {
        CommandLine line = new CommandLine(new Main()).registerConverter(Section.class, Main::section);
        line.getCommandSpec()
                .usageMessage()
                .footer("Default sections: " + names(true), "Only when named: " + names(false));
        System.exit(line.execute(args));
    }

    private static String names(boolean byDefault) {
        return SECTIONS.stream()
                .filter(section -> section.runsByDefault() == byDefault)
                .map(Section::name)
                .collect(joining(", "));
    }

    private static Section section(String name) {
        return SECTIONS.stream()
                .filter(section -> section.name().equals(name))
                .findFirst()
                .orElseThrow(() -> new CommandLine.TypeConversionException("no section is called '" + name + "'"));
    }

    @Override
    public Integer call() throws IOException {
        Path root = Path.of(System.getProperty("forkbound.root", ".")).toAbsolutePath();
        Path scratch = Files.createTempDirectory("forkbound-benchmark");
        try {
            run(new Bench(root, scratch, Optional.ofNullable(published).map(Published::new), smoke, seed, against));
            return 0;
        } catch (IllegalStateException e) {
            System.err.println("The benchmark failed: " + e.getMessage());
            return 1;
        } finally {
            MoreFiles.deleteRecursively(scratch, RecursiveDeleteOption.ALLOW_INSECURE);
        }
    }

    private void run(Bench bench) throws IOException {
        System.out.println(Machine.describe(bench));
        // The launcher builds its jar and its class-data archive on first use, which must not be timed.
        bench.solve("2048", bench.boards2048().subList(0, 1))
                .with("--moves", "1")
                .run();
        for (Section section : chosen.isEmpty()
                ? SECTIONS.stream().filter(Section::runsByDefault).toList()
                : chosen) {
            long start = System.nanoTime();
            section.run(bench).forEach(System.out::println);
            System.err.printf("(%s took %.0f s)%n", section.name(), (System.nanoTime() - start) / 1e9);
        }
    }
}
