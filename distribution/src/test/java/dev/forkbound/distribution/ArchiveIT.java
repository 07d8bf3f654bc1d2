package dev.forkbound.distribution;

import static org.assertj.core.api.Assertions.assertThat;

import dev.forkbound.distribution.Launch.Ending;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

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
    void runsWithLocalWorkers() throws Exception {
        assertThat(run("echo 9 | ./link solve queens --plugins \"$1/examples/queens/target\" --local-workers 2"))
                .isEqualTo(new Ending(0, "352\n", ""));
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

    @Test
    void holdsTheJavadoc() {
        assertThat(home.resolve("docs/javadoc/api/dev/forkbound/api/StateSpace.html"))
                .exists();
        assertThat(home.resolve("docs/javadoc/core/dev/forkbound/core/Search.html"))
                .exists();
    }
}
