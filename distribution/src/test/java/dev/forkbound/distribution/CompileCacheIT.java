package dev.forkbound.distribution;

import static org.assertj.core.api.Assertions.assertThat;

import dev.forkbound.distribution.Launch.Ending;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class CompileCacheIT {
    private static final String SOURCE = """
            import dev.forkbound.api.*;
            public class Up implements Puzzle {
                public Instance<?> read(Input input, Options options) {
                    return StateSpace.from(0).moves((n, next) -> next.add("up", n + 1)).goal(n -> n == 3).cheapest();
                }
            }""";

    @TempDir
    Path folder;

    private Ending solve(String javaOption) throws IOException {
        return Launch.shell(
                folder,
                "XDG_CACHE_HOME=$PWD/cache \"$1\" $2 -jar \"$3\" solve up --plugins Up.java",
                Launch.JAVA,
                javaOption,
                Launch.JAR);
    }

    @Test
    void secondRunNeedsNoCompilerAndNeitherAnEditNorDamageIsMissed() throws IOException {
        Path source = Files.writeString(folder.resolve("Up.java"), SOURCE);
        assertThat(solve("")).isEqualTo(new Ending(0, "3\n", ""));
        Path cache = folder.resolve("cache/forkbound");
        Path jar = Site.list(cache).get(0);

        assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(cache)))
                .isEqualTo("rwx------");
        assertThat(solve("--limit-modules=java.se,jdk.management,jdk.zipfs")).isEqualTo(new Ending(0, "3\n", ""));

        Files.writeString(jar, "damaged");
        assertThat(solve("")).isEqualTo(new Ending(0, "3\n", ""));

        var saved = Files.getLastModifiedTime(source);
        Files.setLastModifiedTime(Files.writeString(source, SOURCE.replace("== 3", "== 4")), saved);
        assertThat(solve("")).isEqualTo(new Ending(0, "4\n", ""));
    }

    @Test
    void folderThatCannotBeMadeOrThatOthersCanReachIsLeftAlone() throws IOException {
        Files.writeString(folder.resolve("Up.java"), SOURCE);
        Path blocker = Files.writeString(folder.resolve("cache"), "a file");
        assertThat(solve("")).isEqualTo(new Ending(0, "3\n", ""));

        Files.delete(blocker);
        Path open = Files.createDirectories(folder.resolve("cache/forkbound"));
        Files.setPosixFilePermissions(open, PosixFilePermissions.fromString("rwxrwxrwx"));
        assertThat(solve("")).isEqualTo(new Ending(0, "3\n", ""));
        assertThat(open).isEmptyDirectory();
    }
}
