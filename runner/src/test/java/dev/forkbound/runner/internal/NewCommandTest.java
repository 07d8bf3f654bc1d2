package dev.forkbound.runner.internal;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.forkbound.runner.internal.shell.Channel;
import dev.forkbound.runner.internal.shell.Exit;
import dev.forkbound.runner.internal.shell.Shell;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.spi.ToolProvider;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class NewCommandTest {
    @TempDir
    Path folder;

    private Path forkboundJar;

    @BeforeEach
    void standInForTheRunningJar() throws IOException {
        forkboundJar = Files.writeString(folder.resolve("running.jar"), "the running jar");
    }

    private Exit create(String name) {
        Channel ignored = new Channel(OutputStream.nullOutputStream(), UTF_8, false, false);
        Shell shell = new Shell(InputStream.nullInputStream(), false, ignored, ignored);
        return new Parser(new NewCommand(folder, () -> forkboundJar), shell).parseAndRun(List.of(name));
    }

    /** Compiles the project, its test included, and packs it as Maven would. */
    private static Path build(Path project) throws IOException {
        String classes = project.resolve("classes").toString();
        List<String> arguments = new ArrayList<>(List.of("--release", "17", "-proc:none", "-d", classes));
        try (Stream<Path> tree = Files.walk(project)) {
            tree.map(Path::toString).filter(file -> file.endsWith(".java")).forEach(arguments::add);
        }
        assertThat(javax.tools.ToolProvider.getSystemJavaCompiler()
                        .run(null, null, null, arguments.toArray(String[]::new)))
                .isZero();
        Path jar = project.resolve("plugin.jar");
        String resources = project.resolve("src/main/resources").toString();
        String[] packing = {"cf", jar.toString(), "-C", classes, ".", "-C", resources, "."};
        assertThat(ToolProvider.findFirst("jar").orElseThrow().run(System.out, System.err, packing))
                .isZero();
        return jar;
    }

    @ParameterizedTest
    @ValueSource(strings = {"peg-solitaire", "8-puzzle", "int"})
    void projectCompilesSolvesItsSampleAndPassesTheChecker(String name) throws IOException {
        assertThat(create(name)).isEqualTo(Exit.OK);
        Path project = folder.resolve(name);
        Path jar = build(project);
        assertThat(Run.of("solve", name, "--plugins", jar, project.resolve("sample.txt")))
                .isEqualTo(new Run(0, (24 + 23) + "\n", ""));
        Run check = Run.of("check", name, "--plugins", jar, "--budget", 30_000);
        assertThat(check.exit()).as(check.out()).isZero();
        assertThat(project.resolve("lib/forkbound.jar")).hasSameBinaryContentAs(forkboundJar);
        assertThat(project.resolve("pom.xml")).content().contains("<finalName>" + name + "<");
        assertThat(project.resolve("README.md")).content().doesNotContain("{{");
    }

    @Test
    void existingFolderOrFileIsLeftAlone() throws IOException {
        Path empty = Files.createDirectory(folder.resolve("empty"));
        Path file = Files.writeString(folder.resolve("notes"), "mine");
        assertThatThrownBy(() -> create("empty")).hasMessageContaining("./empty already exists");
        assertThatThrownBy(() -> create("notes")).hasMessageContaining("./notes already exists");
        assertThat(empty).isEmptyDirectory();
        assertThat(file).hasContent("mine");
    }

    @Test
    void failureHalfwayLeavesNothingBehind() throws IOException {
        Files.delete(forkboundJar);
        assertThatThrownBy(() -> create("maze")).hasMessageContaining("cannot write ./maze");
        assertThat(folder).isEmptyDirectory();
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "Maze", "my maze", "../maze", "maze-", "a--b", "미로"})
    void badNameIsRefusedWithTheRule(String name) {
        Run run = Run.of("new", name);
        assertThat(run.exit()).isEqualTo(2);
        assertThat(run.err()).contains("cannot name a puzzle", "lower-case letters");
    }

    @Test
    void missingOrTakenNameIsRefused() {
        assertThat(Run.of("new").err()).contains("NAME is missing");
        assertThat(Run.of("new", "shark").err()).contains("'shark' is the name of a built-in puzzle");
    }

    @Test
    void oneFilePuzzleSolvesAndIsNeverOverwritten() throws IOException {
        assertThat(create("KnightsWay.java")).isEqualTo(Exit.OK);
        Path file = folder.resolve("KnightsWay.java");

        assertThat(Run.withInput("8 7 7", "solve", "knights-way", "--plugins", file))
                .isEqualTo(new Run(0, "6\n", ""));
        Files.writeString(file, "mine");
        assertThatThrownBy(() -> create("KnightsWay.java")).hasMessageContaining("already exists");
        assertThat(file).hasContent("mine");
        assertThatThrownBy(() -> create("Puzzle.java")).hasMessageContaining("cannot name a puzzle");
        assertThatThrownBy(() -> create("Shark.java")).hasMessageContaining("built-in");
    }
}
