package dev.forkbound.runner.internal;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.forkbound.runner.internal.plugins.Catalog;
import java.io.IOException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PluginsTest {
    private static final String STAIRS = """
            import dev.forkbound.api.*;
            import java.util.List;

            public class Stairs implements Puzzle {
                static final Option<Integer> STRIDE = Option.integer("stride", "100% of a step", 2, 1, 9);

                public String name() { return "stairs"; }
                public String summary() { return "Ways up"; }
                public List<Option<?>> options() { return List.of(STRIDE); }

                public Instance<?> read(Input input, Options options) {
                    return Instance.counting(new Climb(input.numbers(1).get(0).toInt("N", 1, 99), options.get(STRIDE)));
                }
            }

            record Climb(int top, int stride) implements SearchProblem<Integer> {
                public Integer start() { return 0; }
                public void moves(Integer at, Moves out) {
                    for (int step = 1; step <= stride && at + step <= top; step++) out.add(step);
                }
                public Integer apply(Integer at, int step, Integer spare) { return at + step; }
                public boolean isSolution(Integer at) { return at == top; }
            }
            """;

    @TempDir
    Path folder;

    private Path source(String text) throws IOException {
        return Files.writeString(folder.resolve("my puzzle.java"), text, UTF_8);
    }

    /** Compiles a puzzle into a jar, and declares the named class as its service. */
    private Path jar(String name, String text, String service) throws IOException {
        Path compiled = Catalog.load(List.of(source(text).toString())).plugins().stream()
                .flatMap(plugin -> plugin.classPath().jars().stream())
                .findFirst()
                .orElseThrow();
        Path jar = Files.copy(compiled, folder.resolve(name));
        if (service != null) {
            try (FileSystem zip = FileSystems.newFileSystem(jar)) {
                Path services = Files.createDirectories(zip.getPath("META-INF/services"));
                Files.writeString(services.resolve("dev.forkbound.api.Puzzle"), service);
            }
        }
        return jar;
    }

    private static void assertFails(Run run, int exit, String... causes) {
        assertThat(run.exit()).isEqualTo(exit);
        assertThat(run.out()).isEmpty();
        assertThat(run.err()).contains(causes).doesNotContain("\tat ");
    }

    @Test
    void sourceFileAsWindowsSavesItIsCompiledAndSolved() throws IOException {
        Path file = source("\uFEFF" + STAIRS.replace("\n", "\r\n"));

        assertThat(Run.withInput("10", "solve", "stairs", "--plugins", file)).isEqualTo(new Run(0, "89\n", ""));
    }

    @Test
    void pluginsOptionsAreFlagsWithHelp() throws IOException {
        Path jar = jar("stairs.jar", STAIRS, "Stairs");

        assertThat(Run.withInput("4", "solve", "stairs", "--stride", 3, "--plugins", jar)
                        .out())
                .isEqualTo("7\n");
        assertThat(Run.of("solve", "stairs", "--plugins", jar, "--help").out()).contains("--stride", "100% of a step");
    }

    @Test
    void jarsInAFolderMayShareClassNames() throws IOException {
        Path stairs = jar("a.jar", STAIRS, "Stairs");
        Path ladder = jar("b.jar", STAIRS.replace("\"stairs\"", "\"ladder\""), "Stairs");

        assertThat(Run.of("list", "--plugins", folder).out())
                .contains("ladder  Ways up [" + ladder, "stairs  Ways up [" + stairs);
    }

    @Test
    void puzzleMayUseALibraryJarInItsFolder() throws IOException {
        Path jar = jar("stairs.jar", STAIRS, "Stairs");
        try (FileSystem from = FileSystems.newFileSystem(jar);
                FileSystem to = FileSystems.newFileSystem(folder.resolve("library.jar"), Map.of("create", "true"))) {
            Files.move(from.getPath("Climb.class"), to.getPath("Climb.class"));
        }

        assertThat(Run.withInput("3", "solve", "stairs", "--plugins", folder).out())
                .isEqualTo("3\n");
        assertFails(Run.withInput("3", "solve", "stairs", "--plugins", jar), 1, "NoClassDefFoundError: Climb");

        Object[] saving = {"solve", "stairs", "--plugins", folder, "--checkpoint", folder.resolve("saved")};
        assertThat(Run.withInput("3", saving).exit()).isZero();
        try (FileSystem library = FileSystems.newFileSystem(folder.resolve("library.jar"))) {
            Files.writeString(library.getPath("rules.txt"), "changed");
        }
        assertFails(Run.withInput("3", saving), 2, "library hash");
    }

    @Test
    void nameTakenTwiceNamesBothOrigins() throws IOException {
        Path file = source(STAIRS.replace("\"stairs\"", "\"shark\""));

        assertFails(Run.of("list", "--plugins", file), 2, "'shark' is taken twice", "built in", file.toString());
    }

    @Test
    void optionNamedLikeAFlagKeepsItsNameAndTheFlagTakesAPrefix() throws IOException {
        Path file = source(STAIRS.replace("\"stride\"", "\"threads\""));

        Run run = Run.withInput(
                "4", "solve", "stairs", "--threads", 3, "--forkbound-threads", 5, "--json", "--plugins", file);

        assertThat(run.out()).contains("\"answer\":7,", "\"threads\":5,");
    }

    @Test
    void toggleNamedLikeAFlagWithAValueWorksAnywhere() throws IOException {
        Path file = source(STAIRS.replace("List.of(STRIDE)", "List.of(STRIDE, Option.flag(\"case\", \"\"))"));

        assertThat(Run.withInput("4", "solve", "stairs", "--case", "--plugins", file))
                .isEqualTo(Run.withInput("4", "solve", "--plugins=" + file, "--case", "stairs"))
                .isEqualTo(new Run(0, "5\n", ""));
    }

    @Test
    void reservedOptionNameIsRefused() throws IOException {
        Path file = source(STAIRS.replace("\"stride\"", "\"verbose\""));

        assertFails(Run.of("solve", "stairs", "--plugins", file), 2, "--verbose is taken");
    }

    @Test
    void compileErrorNamesItsLine() throws IOException {
        Path file = source(STAIRS.replace("return 0;", "return zero;"));

        assertFails(Run.of("list", "--plugins", file), 2, "does not compile", "my puzzle.java:17", "zero");
    }

    @Test
    void pathsThatHoldNoPuzzleSayWhy() throws IOException {
        assertFails(Run.of("new", "mine", "--plugins", "gone.jar"), 2, "--plugins");
        assertFails(Run.of("list", "--plugins", folder), 2, "no jar in this folder has a puzzle");
        assertFails(Run.of("list", "--plugins", folder.resolve("gone.jar")), 2, "no such file");
        assertFails(
                Run.of("list", "--plugins", jar("bare.jar", STAIRS, null)), 2, "has no puzzle", "META-INF/services");
        assertFails(Run.of("list", "--plugins", Files.writeString(folder.resolve("a.txt"), "4")), 2, "not a jar");
        assertFails(Run.of("list", "--plugins", source("class Nothing {}")), 2, "has no puzzle");
    }

    @Test
    void classThatFailsToLoadIsNamedWithTheCause() throws IOException {
        assertFails(Run.of("list", "--plugins", jar("typo.jar", STAIRS, "Stair")), 1, "failed to load", "Stair");
        assertFails(Run.of("list", "--plugins", jar("mixed.jar", STAIRS, "Stairs\nClimb")), 1, "Climb");
        Path file = source(STAIRS.replace("2, 1, 9", "Integer.parseInt(\"two\"), 1, 9"));
        assertFails(Run.of("list", "--plugins", file), 1, "failed to load", "\"two\"");
    }

    @Test
    void exceptionInAPuzzleNamesItsPathAndLine() throws IOException {
        Path file = source(STAIRS.replace("return at + step;", "return at + step + 0 / (at - 2);"));

        Run run = Run.withInput("5", "solve", "stairs", "-t", 1, "--plugins", file);

        assertFails(run, 1, "ArithmeticException", "path: 1,1,1", "my puzzle.java line 21");
    }

    @Test
    void pathsThatNeverEndSuggestACycle() throws IOException {
        Path file = source(STAIRS.replace("return at + step;", "return at;"));

        assertFails(Run.withInput("5", "solve", "stairs", "--plugins", file), 1, "100000 moves", "cycle");
    }

    @Test
    void stoppedCountIsMarkedAsPartial() throws IOException {
        Run run = Run.withInput("40", "solve", "stairs", "--node-limit", 1000, "--plugins", source(STAIRS));

        assertThat(run.exit()).isEqualTo(3);
        assertThat(run.err()).contains("partial count: " + run.out());
    }

    @Test
    void editedPuzzleCannotResumeAnOldCheckpoint() throws IOException {
        Object[] words = {"solve", "stairs", "--checkpoint", folder.resolve("saved"), "--plugins", source(STAIRS)};
        assertThat(Run.withInput("10", words).out()).isEqualTo("89\n");
        assertThat(Run.withInput("10", words).out()).isEqualTo("89\n");

        source(STAIRS.replace("at == top", "at >= top - 1"));

        assertFails(Run.withInput("10", words), 2, "puzzle version");
    }

    @Test
    void folderOfSourcesOrOfClassesIsLoaded() throws IOException {
        int cut = STAIRS.indexOf("record Climb");
        Path sources = Files.createDirectories(folder.resolve("sources/rules")).getParent();
        Files.writeString(sources.resolve("Stairs.java"), STAIRS.substring(0, cut));
        Files.writeString(sources.resolve("rules/Climb.java"), "import dev.forkbound.api.*;" + STAIRS.substring(cut));
        Files.writeString(sources.resolve(".#Stairs.java"), "an editor's lock");
        Path classes = folder.resolve("classes");
        assertThat(ToolProvider.getSystemJavaCompiler()
                        .run(
                                null,
                                null,
                                null,
                                "-d",
                                classes.toString(),
                                sources + "/Stairs.java",
                                sources + "/rules/Climb.java"))
                .isZero();

        assertThat(Run.withInput("10", "solve", "stairs", "--plugins", sources).out())
                .isEqualTo("89\n");
        assertThat(Run.withInput("10", "solve", "stairs", "--plugins", classes).out())
                .isEqualTo("89\n");
    }

    @Test
    void puzzleNamesItselfAndWordsItsAnswers() throws IOException {
        Path file = source("""
                import dev.forkbound.api.*;
                public class EvenSteps implements Puzzle {
                    public String answerText(long value) { return value + " steps"; }
                    public String noAnswerText() { return "-1"; }
                    public Instance<?> read(Input input, Options options) {
                        long top = input.numbers(1).get(0).toLong();
                        return StateSpace.from(0).moves((n, next) -> next.add("up", n + 2))
                                .goal(n -> n == top).maxMoves(9).cheapest();
                    }
                }""");

        assertThat(Run.withInput("6", "solve", "even-steps", "--plugins", file).out())
                .isEqualTo("3 steps\n");
        assertThat(Run.withInput("6", "solve", "even-steps", "--plugins", file, "--explain")
                        .out())
                .contains("Move 2: up (value 2 steps, not a solution)");
        assertFails(Run.of("solve", file), 2, "Give that file to --plugins");
        assertThat(Run.withInput("7", "solve", "even-steps", "--plugins", file).out())
                .isEqualTo("-1\n");
        assertThat(Run.of("list", "--json", "--plugins", file).out())
                .contains(
                        "{\"puzzle\":\"even-steps\",\"summary\":\"\",\"origin\":",
                        "\"options\":[{\"name\":\"moves\"}]}");
    }

    @Test
    void checkpointOfReleaseOneResumesUnlessAJarThatItDidNotHashIsNewer() throws IOException {
        String versioned = STAIRS.replace(
                "public String name()", "public String version() { return \"1\"; } public String name()");
        Path jar = jar("stairs.jar", versioned, "Stairs");
        Path library = jar("rules.jar", STAIRS, null);
        try (FileSystem zip = FileSystems.newFileSystem(jar)) {
            Files.writeString(zip.getPath("META-INF/MANIFEST.MF"), "Class-Path: rules.jar\n");
        }
        Path saved = Files.copy(
                Path.of("src/test/resources/checkpoints/format-1-class-path.checkpoint"), folder.resolve("saved"));
        Files.setLastModifiedTime(saved, FileTime.from(2, TimeUnit.DAYS));
        Object[] resuming = {"solve", "stairs", "--plugins", jar, "--checkpoint", saved};

        Files.setLastModifiedTime(library, FileTime.from(3, TimeUnit.DAYS));
        assertFails(Run.withInput("20", resuming), 2, "rules.jar, and that file is newer");
        Files.setLastModifiedTime(library, FileTime.from(1, TimeUnit.DAYS));
        assertThat(Run.withInput("20", resuming)).isEqualTo(new Run(0, "10946\n", ""));
    }

    @Test
    void ofThePluginsOwnFolderOnItsClassPathOnlyTheClassesCount() throws IOException {
        Path jar = jar("stairs.jar", STAIRS, "Stairs");
        try (FileSystem zip = FileSystems.newFileSystem(jar)) {
            Files.move(zip.getPath("Climb.class"), folder.resolve("Climb.class"));
            Files.writeString(zip.getPath("META-INF/MANIFEST.MF"), "Class-Path: .\n");
        }
        Object[] saving = {"solve", "stairs", "--plugins", jar, "--checkpoint", folder.resolve("saved")};

        assertThat(Run.withInput("3", saving)).isEqualTo(new Run(0, "3\n", ""));
        assertThat(Run.withInput("3", saving)).isEqualTo(new Run(0, "3\n", ""));
        Files.writeString(Files.createDirectory(folder.resolve("rules")).resolve("More.class"), "new");
        assertFails(Run.withInput("3", saving), 2, "library hash");
    }

    @Test
    void jarThatAManifestNamesIsPartOfThePlugin() throws IOException {
        Path jar = jar("stairs.jar", STAIRS, "Stairs");
        Path library = Files.createDirectory(folder.resolve("my lib")).resolve("rules.jar");
        try (FileSystem from = FileSystems.newFileSystem(jar);
                FileSystem to = FileSystems.newFileSystem(library, Map.of("create", "true"))) {
            Files.move(from.getPath("Climb.class"), to.getPath("Climb.class"));
            Files.writeString(
                    from.getPath("META-INF/MANIFEST.MF"),
                    "Class-Path: gone.jar notes.txt my%20lib/rules.jar stairs.jar\n");
        }
        Files.writeString(folder.resolve("notes.txt"), "no jar");
        Object[] saving = {"solve", "stairs", "--plugins", jar, "--checkpoint", folder.resolve("saved")};

        assertThat(Catalog.load(List.of(jar.toString()))
                        .get("stairs")
                        .classPath()
                        .jars())
                .containsExactly(jar, library);
        assertThat(Run.withInput("3", saving).out()).isEqualTo("3\n");
        try (FileSystem changed = FileSystems.newFileSystem(library)) {
            Files.writeString(changed.getPath("rules.txt"), "changed");
        }
        assertFails(Run.withInput("3", saving), 2, "library hash");
    }

    @Test
    void pluginsOwnCopyOfALibraryWinsAndItIsTheContextOfItsReader() throws IOException {
        Path sources = Files.createDirectory(folder.resolve("sources"));
        Files.writeString(
                sources.resolve("Ascii.java"),
                "package com.google.common.base; public class Ascii { public static int top() { return 4; } }");
        Files.writeString(
                sources.resolve("Stairs.java"),
                STAIRS.replace(
                        "input.numbers(1).get(0).toInt(\"N\", 1, 99)",
                        "Thread.currentThread().getContextClassLoader() != getClass().getClassLoader() ? 0"
                                + " : com.google.common.math.IntMath.pow(com.google.common.base.Ascii.top(), 1)"));

        assertThat(Run.of("solve", "stairs", "--plugins", sources)).isEqualTo(new Run(0, "5\n", ""));
    }

    @Test
    void sourceIsKnownByItsTextAndStillByItsClasses() throws IOException {
        Path saved = folder.resolve("saved");
        // A jar is known by its classes, as a source file was in release 1.0.0.
        Run.withInput(
                "20",
                "solve",
                "stairs",
                "--plugins",
                jar("stairs.jar", STAIRS, "Stairs"),
                "--checkpoint",
                saved,
                "--node-limit",
                100);
        assertThat(Run.withInput(
                                "20",
                                "solve",
                                "stairs",
                                "--plugins",
                                source(STAIRS),
                                "--checkpoint",
                                saved,
                                "--node-limit",
                                100)
                        .err())
                .contains("after 200 nodes");

        // The name of the file is in the classes, so these differ as another compiler's would.
        Path renamed = Files.writeString(folder.resolve("Renamed.java"), STAIRS.replace("\n", "\r\n"));
        assertThat(Run.withInput("20", "solve", "stairs", "--plugins", renamed, "--checkpoint", saved)
                        .out())
                .isEqualTo("10946\n");
    }

    @Test
    void nothingThatAPuzzleSaysOrAFileIsCalledActsOnATerminal() throws IOException {
        Path file = source(STAIRS.replace(
                        "return at == top; }",
                        "return at == top; } public String render(Integer at) { return \"\\033[2J\\7\"; }")
                .replace(
                        "return at + step;",
                        "if (at == 3) throw new IllegalStateException(\"\\033[2J\"); return at + step;"));

        assertThat(List.of(
                        Run.withInput("4", "solve", "stairs", "--plugins", file).err(),
                        Run.withInput("2", "solve", "stairs", "--plugins", file, "--list")
                                .out(),
                        Run.withInput(
                                        "2",
                                        "solve",
                                        "stairs",
                                        "--plugins",
                                        file,
                                        "--node-limit",
                                        1,
                                        "--checkpoint",
                                        folder.resolve("\033[2J"))
                                .err()))
                .allSatisfy(text -> assertThat(text).contains("?[2J").doesNotContain("\033", "\7", "1 nodes"));
    }
}
