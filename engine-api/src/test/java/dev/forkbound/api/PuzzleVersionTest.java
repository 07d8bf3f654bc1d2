package dev.forkbound.api;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import java.io.IOException;
import java.io.InputStream;
import java.net.URL;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.CodeSource;
import java.security.ProtectionDomain;
import java.security.cert.Certificate;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PuzzleVersionTest {
    @TempDir
    Path folder;

    /** Keeps the default version. */
    public static final class Plain implements Puzzle {
        @Override
        public String name() {
            return "plain";
        }

        @Override
        public String summary() {
            return "Reads nothing";
        }

        @Override
        public Instance<?> read(Input input, Options options) {
            throw input.error("this puzzle has no input");
        }
    }

    /** Defines a copy of the puzzle that claims to come from a given place. */
    private static final class Origin extends ClassLoader {
        Origin() {
            super(Plain.class.getClassLoader());
        }

        Puzzle puzzleFrom(URL location) throws IOException, ReflectiveOperationException {
            try (InputStream code = Plain.class.getResourceAsStream("PuzzleVersionTest$Plain.class")) {
                byte[] bytes = code.readAllBytes();
                ProtectionDomain domain = new ProtectionDomain(new CodeSource(location, (Certificate[]) null), null);
                return (Puzzle) defineClass(null, bytes, 0, bytes.length, domain)
                        .getConstructor()
                        .newInstance();
            }
        }
    }

    private static String versionFrom(Path location) throws Exception {
        return new Origin().puzzleFrom(location.toUri().toURL()).version();
    }

    private Path jar(String name, String code, long time) throws IOException {
        Path jar = folder.resolve(name);
        try (ZipOutputStream out = new ZipOutputStream(Files.newOutputStream(jar))) {
            out.putNextEntry(new ZipEntry("META-INF/MANIFEST.MF"));
            out.write(("Built: " + time).getBytes(UTF_8));
            ZipEntry entry = new ZipEntry("Rules.class");
            entry.setTime(time);
            out.putNextEntry(entry);
            out.write(code.getBytes(UTF_8));
        }
        return jar;
    }

    @Test
    void aRebuildKeepsTheVersionAndAnEditChangesIt() throws Exception {
        assertThat(versionFrom(jar("first build.jar", "code", 1_000_000_000_000L)))
                .matches("[0-9a-f]{32}")
                .isEqualTo(versionFrom(jar("rebuilt.jar", "code", 1_500_000_000_000L)))
                .isNotEqualTo(versionFrom(jar("edited.jar", "cOde", 1_000_000_000_000L)));
    }

    @Test
    void aFolderHasTheVersionOfAJarWithTheSameFiles() throws Exception {
        Path classes = Files.createDirectory(folder.resolve("classes"));
        Files.writeString(classes.resolve("Rules.class"), "code");
        assertThat(versionFrom(classes)).isEqualTo(versionFrom(jar("same.jar", "code", 0)));
    }

    @Test
    void codeFromNowhereIsToldToChooseItsOwnVersion() throws Exception {
        Puzzle puzzle = new Origin().puzzleFrom(null);
        assertThatIllegalStateException().isThrownBy(puzzle::version).withMessageEndingWith("override version()");
    }
}
