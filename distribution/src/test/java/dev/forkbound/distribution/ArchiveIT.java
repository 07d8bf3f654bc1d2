package dev.forkbound.distribution;

import static org.assertj.core.api.Assertions.assertThat;

import dev.forkbound.distribution.Launch.Ending;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The release archive, unpacked away from the checkout into a folder with a space in its name. */
class ArchiveIT {
    private static final String RELEASE = System.getProperty("release");

    @TempDir
    static Path folder;

    private static Path home;

    @BeforeAll
    static void unpack() throws Exception {
        Path archive = Path.of("target", RELEASE + ".tar.gz").toAbsolutePath();
        assertThat(Launch.shell(folder, "mkdir 'my tools' && tar -xzf \"$1\" -C 'my tools'", archive))
                .isEqualTo(new Ending(0, "", ""));
        home = folder.resolve("my tools").resolve(RELEASE);
        Files.createSymbolicLink(folder.resolve("link"), folder.relativize(home.resolve("forkbound")));
    }

    /** Runs a script outside the archive's folder, which is $1. */
    private static Ending run(String script) throws Exception {
        return Launch.shell(folder, script, home);
    }

    @Test
    void solvesBothPuzzlesThroughALink() throws Exception {
        assertThat(run("echo 2  4 4  8 0 | ./link solve 2048")).isEqualTo(new Ending(0, "16\n", ""));
        // The shark eats fish 3, faces the wall and leaves.
        assertThat(run("echo 3 1 1 1 2 1 4 1 | ./link solve shark")).isEqualTo(new Ending(0, "3\n", ""));
    }

    @Test
    void loadsAPlugin() throws Exception {
        assertThat(run("echo 8 | ./link solve queens --plugins \"$1/examples/queens/target/queens.jar\""))
                .isEqualTo(new Ending(0, "92\n", ""));
    }

    @Test
    void runsWithLocalWorkersUnderASerialFilterAndLockedOptions() throws Exception {
        assertThat(
                        run(
                                "echo 9 | JAVA_OPTS='-Djdk.serialFilter=!org.example.** -XX:+UnlockDiagnosticVMOptions -XX:-UseAESIntrinsics' ./link solve queens --plugins \"$1/examples/queens/target\" --local-workers 2"))
                .isEqualTo(new Ending(0, "352\n", ""));
    }

    @Test
    @EnabledOnOs(OS.LINUX)
    void namesWithAccentsAreFoundInAnAsciiLocale() throws Exception {
        assertThat(run("name=$'caf\\xc3\\xa9'; echo 1 2 >$name; LC_ALL=C ./link solve 2048 $name; rm $name"))
                .isEqualTo(new Ending(0, "2\n", ""));
    }

    @ParameterizedTest
    @CsvSource({"unset LC_ALL; LANG=C LC_CTYPE=C, unset", "LC_ALL=POSIX, POSIX"})
    @EnabledOnOs(OS.LINUX)
    void programUnderStressKeepsTheUsersLocale(String setting, String seen) throws Exception {
        Ending ending =
                run(setting + " ./link stress 2048 --runs 1 --timeout 1h -- sh -c 'echo ${LC_ALL-unset} >locale'"
                        + " >/dev/null; cat locale");

        assertThat(ending.out()).isEqualTo(seen + "\n");
    }

    @Test
    void flightRecorderPrintsNothing() throws Exception {
        assertThat(run("echo 1 2 | JAVA_OPTS=-XX:StartFlightRecording:filename=run.jfr ./link solve 2048"))
                .isEqualTo(new Ending(0, "2\n", ""));
    }

    /** A pattern that matches nothing is no error to Java, so a renamed method would only make the search slower. */
    @Test
    void everyMethodThatTheLauncherKeepsFromInliningExists() throws Exception {
        String flags = run("JAVA_OPTS=-XX:+PrintVMOptions ./link --version").out();

        assertThat(Pattern.compile("dontinline,([\\w.]+)\\*?::([\\w*]+)")
                        .matcher(flags)
                        .results())
                .hasSize(flags.split("dontinline").length - 1)
                .isNotEmpty()
                .allSatisfy(flag -> assertThat(Class.forName(flag.group(1)).getDeclaredMethods())
                        .as(flag.group())
                        .anyMatch(
                                method -> method.getName().matches(flag.group(2).replace("*", ".*"))));
    }

    @Test
    void knowsItsVersion() throws Exception {
        assertThat(run("./link --version").out()).isEqualTo(RELEASE.replaceFirst("-", " ") + "\n");
    }

    @Test
    void classDataArchiveIsUsedAndADamagedOrMissingOneIsSilent() throws Exception {
        // With -Xshare:on, Java refuses to start unless the archive fits.
        assertThat(run("JAVA_OPTS='-Xshare:on -XX:+PrintCommandLineFlags' ./link list")
                        .out())
                .contains("forkbound.jsa", "shark");
        Path archive = home.resolve("lib/forkbound.jsa");

        Files.delete(archive);
        assertThat(run("echo 1 2 | ./link solve 2048")).isEqualTo(new Ending(0, "2\n", ""));
        Files.writeString(archive, "stale".repeat(10_000));
        assertThat(run("echo 1 2 | ./link solve 2048")).isEqualTo(new Ending(0, "2\n", ""));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "JAVA_OPTS=-XX:-UseCompressedOops",
                "JAVA_OPTS=-XX:+UseZGC",
                "JDK_JAVA_OPTIONS=-Xmx32768m",
                "JAVA_OPTS=-XX:AOTMode=auto"
            })
    void classDataArchiveIsLeftOutUnderOptionsThatItDoesNotSuit(String setting) throws Exception {
        // Java 17 has no AOT options.
        String lenient = "JAVA_TOOL_OPTIONS='-XX:+IgnoreUnrecognizedVMOptions -XX:+PrintCommandLineFlags' ";

        assertThat(run("./link --version; " + lenient + setting + " ./link list")
                        .out())
                .contains("shark")
                .doesNotContain("forkbound.jsa");
    }

    @Test
    void holdsTheJavadoc() {
        assertThat(home.resolve("docs/javadoc/api/dev.forkbound.api/dev/forkbound/api/StateSpace.html"))
                .exists();
        assertThat(home.resolve("docs/javadoc/core/dev.forkbound.core/dev/forkbound/core/Search.html"))
                .exists();
    }

    @Test
    void everyBundledLibraryHasItsLicence() throws Exception {
        String notices = Files.readString(home.resolve("licenses/README.txt"));
        try (ZipFile jar = new ZipFile(home.resolve("lib/forkbound.jar").toFile())) {
            assertThat(jar.stream()
                            .map(ZipEntry::getName)
                            .filter(name -> name.endsWith(".class") && !name.startsWith("dev/forkbound/"))
                            .map(name -> name.replaceFirst("^(picocli|org/\\w+|\\w+/\\w+/\\w+).*", "$1")
                                    .replace('/', '.'))
                            .distinct())
                    .isNotEmpty()
                    .allMatch(notices::contains);
            assertThat(Pattern.compile("\\S+\\.txt").matcher(notices).results().map(MatchResult::group))
                    .allMatch(file -> jar.getEntry("META-INF/licenses/" + file) != null
                            && Files.exists(home.resolve("licenses/" + file)));
        }
        assertThat(home.resolve("lib/cluster").toFile().list())
                .allMatch(jar -> jar.matches("engine-cluster.jar|ignite-.*") || notices.contains(jar));
    }

    @Test
    void everyLineOfJavaOptsCounts() throws Exception {
        assertThat(run("JAVA_OPTS=$'-Dfirst=1\\n  -Dsecond=2\\n-XshowSettings:properties' ./link list")
                        .err())
                .contains("first = 1", "second = 2");
    }

    @Test
    void archiveThatAnotherJavaMadeIsMadeAgain() throws Exception {
        Path stamp = home.resolve("lib/forkbound.stamp");
        run("./link list");
        String made = Files.readString(stamp);
        Files.writeString(stamp, made.replace(System.getProperty("java.vm.version"), "another"));

        run("./link list; ./link list");

        assertThat(made).contains(System.getProperty("java.vm.version"));
        assertThat(stamp).hasContent(made);
    }
}
