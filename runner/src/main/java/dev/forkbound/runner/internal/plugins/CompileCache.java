package dev.forkbound.runner.internal.plugins;

import static java.util.Objects.requireNonNullElse;

import com.google.common.hash.Hashing;
import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.attribute.PosixFilePermission;
import java.nio.file.attribute.PosixFilePermissions;
import java.time.Duration;
import java.time.Instant;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.slf4j.LoggerFactory;

/**
 * Keeps compiled plug-ins in the user's cache folder. A jar is named for all that went into it and for its own bytes, so one
 * that is stale or damaged is never found. Whatever goes wrong here costs only a compilation.
 */
final class CompileCache {
    private static final Duration KEPT_FOR = Duration.ofDays(30);

    private final Path folder;
    private final String prefix;

    private CompileCache(Path folder, String key) {
        this.folder = folder;
        this.prefix = key + "-";
    }

    /** Returns the place for one jar, or null if there is no folder that only this user can reach. */
    static @Nullable CompileCache ofUser(String key) {
        try {
            Path folder = userCaches().resolve("forkbound");
            return folder.isAbsolute() && makePrivate(folder) ? new CompileCache(folder, key) : null;
        } catch (IOException | InvalidPathException e) {
            return null;
        }
    }

    private static Path userCaches() {
        String system = System.getProperty("os.name");
        String named = System.getenv(system.startsWith("Windows") ? "LOCALAPPDATA" : "XDG_CACHE_HOME");
        String home = requireNonNullElse(System.getenv("HOME"), System.getProperty("user.home"));
        return named != null && Path.of(named).isAbsolute()
                ? Path.of(named)
                : Path.of(home, system.startsWith("Mac") ? "Library/Caches" : ".cache");
    }

    /** Code in the folder gets run, so a folder that anyone else could have written to is not used. */
    private static boolean makePrivate(Path folder) throws IOException {
        if (!folder.getFileSystem().supportedFileAttributeViews().contains("posix")) {
            // On Windows the folder above is the user's alone.
            return Files.isDirectory(Files.createDirectories(folder));
        }
        Set<PosixFilePermission> ownerOnly = PosixFilePermissions.fromString("rwx------");
        Files.createDirectories(folder, PosixFilePermissions.asFileAttribute(ownerOnly));
        return Files.getPosixFilePermissions(folder).equals(ownerOnly)
                && Files.getOwner(folder).getName().equals(System.getProperty("user.name"));
    }

    @Nullable
    Path find() {
        try (DirectoryStream<Path> jars = Files.newDirectoryStream(folder)) {
            for (Path jar : jars) {
                if (jar.getFileName().toString().startsWith(prefix) && jar.equals(placeFor(Files.readAllBytes(jar)))) {
                    return jar;
                }
            }
            return null;
        } catch (IOException e) {
            return null;
        }
    }

    /** Keeps a copy of a jar, and deletes those that are old. */
    void keep(Path jar) {
        try (DirectoryStream<Path> others = Files.newDirectoryStream(folder)) {
            for (Path other : others) {
                if (Files.getLastModifiedTime(other).toInstant().plus(KEPT_FOR).isBefore(Instant.now())) {
                    Files.deleteIfExists(other);
                }
            }
            byte[] bytes = Files.readAllBytes(jar);
            // A temporary file is its owner's alone.
            Path draft = Files.write(Files.createTempFile(folder, "draft", ".tmp"), bytes);
            Files.move(draft, placeFor(bytes), StandardCopyOption.ATOMIC_MOVE);
        } catch (IOException e) {
            LoggerFactory.getLogger(CompileCache.class).debug("Could not cache {}", jar, e);
        }
    }

    private Path placeFor(byte[] jar) {
        return folder.resolve(prefix + Hashing.murmur3_128().hashBytes(jar) + ".jar");
    }
}
