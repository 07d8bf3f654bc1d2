package dev.forkbound.runner.internal.plugins;

import static java.util.Objects.requireNonNullElse;

import com.google.common.hash.Hashing;
import com.google.common.io.MoreFiles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.attribute.PosixFilePermission;
import java.nio.file.attribute.PosixFilePermissions;
import java.time.Duration;
import java.util.List;
import java.util.Set;
import java.util.function.Supplier;
import org.slf4j.LoggerFactory;

/**
 * Keeps compiled plug-ins in the user's cache folder. A jar is named for all that went into it and for its own bytes, so one
 * that is stale or damaged is never found. Whatever goes wrong here costs only a compilation.
 */
final class CompileCache {
    private static final Duration KEPT_FOR = Duration.ofDays(30);

    private CompileCache() {}

    /** Returns the jar that is kept under a key, or else has it compiled and keeps a copy. */
    static Path get(String key, Supplier<Path> compiler) {
        Path compiled = null;
        try {
            Path folder = userCaches().resolve("forkbound");
            if (folder.isAbsolute() && makePrivate(folder)) {
                List<Path> kept = MoreFiles.listFiles(folder);
                for (Path jar : kept) {
                    if (jar.getFileName().toString().startsWith(key)
                            && jar.endsWith(nameOf(key, Files.readAllBytes(jar)))) {
                        return jar;
                    }
                }
                compiled = compiler.get();
                deleteOld(kept);
                byte[] bytes = Files.readAllBytes(compiled);
                // A temporary file is its owner's alone.
                Path draft = Files.write(Files.createTempFile(folder, "draft", ".tmp"), bytes);
                Files.move(draft, folder.resolve(nameOf(key, bytes)), StandardCopyOption.ATOMIC_MOVE);
            }
        } catch (IOException | InvalidPathException e) {
            LoggerFactory.getLogger(CompileCache.class).debug("Could not use the cache", e);
        }
        return compiled == null ? compiler.get() : compiled;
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

    private static void deleteOld(List<Path> files) throws IOException {
        for (Path file : files) {
            if (file.toFile().lastModified() + KEPT_FOR.toMillis() < System.currentTimeMillis()) {
                Files.deleteIfExists(file);
            }
        }
    }

    private static String nameOf(String key, byte[] jar) {
        return key + "-" + Hashing.murmur3_128().hashBytes(jar) + ".jar";
    }
}
