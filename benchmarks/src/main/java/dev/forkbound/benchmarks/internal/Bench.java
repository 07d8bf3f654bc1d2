package dev.forkbound.benchmarks.internal;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/**
 * What every section works with: the project's files, and the programs to time.
 *
 * @param scratch a folder that is deleted at the end
 * @param smoke whether to use tiny workloads
 */
record Bench(Path root, Path scratch, Optional<Published> published, boolean smoke, long seed, String earlierCommit) {
    /** Returns the first value in a real run, and the second in a smoke run. */
    <T> T sized(T full, T tiny) {
        return smoke ? tiny : full;
    }

    /** Returns how many times to repeat a run of a few seconds. */
    int rounds() {
        return sized(3, 1);
    }

    List<Path> boards2048() {
        return inputs("2048-15", sized("*.in", "small-*.in"));
    }

    String moves2048() {
        return sized("15", "7");
    }

    List<Path> ponds() {
        return inputs("shark", sized("*.in", "pond-7x7-3.in"));
    }

    private List<Path> inputs(String folder, String glob) {
        return Disk.list(root.resolve("benchmarks/inputs").resolve(folder), glob);
    }

    Path write(String name, String text) {
        return Disk.write(scratch.resolve(name), text);
    }

    Path launcher() {
        return root.resolve("forkbound");
    }

    /** Returns {@code ./forkbound solve} on two threads. */
    Solve solve(String puzzle, List<Path> files) {
        return new Solve(new Program(launcher(), "solve", puzzle, "--json"), files, 2);
    }

    Solve solve2048(List<Path> files) {
        return solve("2048", files).with("--moves", moves2048());
    }

    Solve solveExample(String name, List<Path> files) {
        Path jar = root.resolve("examples/" + name + "/target/" + name + ".jar");
        Solve solve = solve(name, files).with("--plugins", jar);
        return name.equals("fifteen") ? solve.with("--blank-first") : solve;
    }

    /** Returns {@link #solve} for an example of one file. */
    Solve solveOneFile(String name, Path file) {
        return solve(name, List.of(file)).with("--plugins", root.resolve("examples/one-file/target/one-file.jar"));
    }

    /** Returns the published instances in a folder or, in a smoke run, the puzzle's sample. There may be none. */
    List<Path> publishedOrSample(String folder, String puzzle) {
        return smoke
                ? List.of(root.resolve("examples/one-file/samples/" + puzzle + ".txt"))
                : published
                        .map(all -> Disk.list(all.folder().resolve(folder), "*.in"))
                        .orElse(List.of());
    }

    /** Returns a class of the benchmark as a program, in a JVM of its own with default settings but for the options. */
    Program java(Class<?> main, String... options) {
        return new Program(javaCommand())
                .with(List.of(options))
                .with(List.of("-cp", System.getProperty("java.class.path"), main.getName()));
    }

    Path javaCommand() {
        return Path.of(System.getProperty("java.home"), "bin", "java");
    }

    /** Compiles one of the C++ baselines, as its header says to. */
    Program baseline(String name) {
        Path binary = scratch.resolve(name + "-baseline");
        new Program("g++", "-O2", "-o", binary, root.resolve("benchmarks/baselines/" + name + ".cpp")).run();
        return new Program(binary);
    }

    /** Returns the bench of the earlier commit, which is built in the scratch folder on the first call. */
    Bench earlier() {
        Path folder = scratch.resolve("earlier");
        if (!Files.exists(folder)) {
            new Program("git", "clone", "--quiet", "--no-checkout", root, folder).run();
            new Program("git", "-C", folder, "checkout", "--quiet", "--detach", earlierCommit, "--").run();
            new Program("mvn", "-B", "-q", "-f", folder, "-Dquick", "-Dmaven.test.skip", "-am", "-pl")
                    .with(List.of("runner,examples/queens,examples/fifteen,examples/clique", "package"))
                    .run();
        }
        return new Bench(folder, scratch, published, smoke, seed, earlierCommit);
    }
}
