package dev.forkbound.runner.internal.plugins;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.base.Splitter;
import dev.forkbound.runner.internal.shell.CommandError;
import java.io.File;
import java.io.IOException;
import java.net.URL;
import java.net.URLDecoder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.jar.Attributes;
import java.util.jar.JarFile;
import java.util.jar.Manifest;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The jars and folders that a plug-in's classes can come from, beyond forkbound.jar, in the order in which Java
 * searches them.
 */
public final class ClassPath {
    static final ClassPath NONE = new ClassPath(List.of());

    private final Set<Path> seen = new HashSet<>();
    private final List<Path> entries = new ArrayList<>();
    private final List<Path> given;

    private ClassPath(List<Path> jars) {
        this.given = jars;
        for (Path jar : jars) {
            add(jar);
        }
    }

    /** Starts with the plug-in's own jar, and then the libraries in its folder. Each is followed by what its manifest names. */
    static ClassPath of(Path jar, List<Path> libraries) {
        List<Path> jars = new ArrayList<>(libraries);
        jars.add(0, jar);
        return new ClassPath(jars);
    }

    List<Path> entries() {
        return entries;
    }

    /** Returns it as jars alone, to be hashed or shipped, with the plug-in's own first. */
    public List<Path> jars() {
        return entries.stream()
                .map(entry -> Files.isDirectory(entry) ? PluginFolder.pack(entry, filesOf(entry)) : entry)
                .toList();
    }

    /** Returns the libraries in the plug-in's folder. */
    public List<Path> besideIt() {
        return given.stream().skip(1).toList();
    }

    /** Returns the files that are on it only because a manifest names them or their folder. */
    public List<Path> namedFiles() {
        List<Path> known = given.stream().map(ClassPath::absolute).toList();
        return entries.stream()
                .filter(entry -> !known.contains(absolute(entry)))
                .flatMap(entry -> Files.isDirectory(entry) ? filesOf(entry).stream() : Stream.of(entry))
                .toList();
    }

    /** A folder that the jar itself is in, as with "Class-Path: .", also holds inputs and checkpoints. Only its classes count. */
    private List<Path> filesOf(Path folder) {
        return absolute(given.get(0)).startsWith(absolute(folder))
                ? PluginFolder.classesBelow(folder)
                : PluginFolder.filesBelow(folder);
    }

    private static Path absolute(Path path) {
        return path.toAbsolutePath().normalize();
    }

    private void add(Path jar) {
        if (!seen.add(absolute(jar))) {
            return;
        }
        entries.add(jar);
        if (Files.isDirectory(jar)) {
            return;
        }
        try (JarFile file = new JarFile(jar.toFile())) {
            Manifest manifest = file.getManifest();
            String line = manifest == null ? null : manifest.getMainAttributes().getValue(Attributes.Name.CLASS_PATH);
            for (String entry : line == null
                    ? List.<String>of()
                    : Splitter.on(' ').omitEmptyStrings().split(line)) {
                Path named = resolve(jar, entry);
                if (named != null && isLibrary(named)) {
                    add(named);
                }
            }
        } catch (IOException e) {
            throw CommandError.unreadable(jar, e);
        }
    }

    /** An entry is a URL relative to its jar. Java passes over one that leads to no file, and so does this. */
    private static @Nullable Path resolve(Path jar, String entry) throws IOException {
        URL url = new URL(jar.toUri().toURL(), entry);
        if (!url.getProtocol().equals("file")) {
            return null;
        }
        Path path = new File(URLDecoder.decode(url.getPath().replace("+", "%2B"), UTF_8)).toPath();
        return (url.getPath().endsWith("/") ? Files.isDirectory(path) : Files.isRegularFile(path)) ? path : null;
    }

    /**
     * Java passes over a file that is no jar. Maven lists forkbound.jar too, but upgrading that must not disown a checkpoint, and
     * every worker has it.
     */
    private static boolean isLibrary(Path entry) {
        try (JarFile file = new JarFile(entry.toFile())) {
            Manifest manifest = file.getManifest();
            return manifest == null
                    || !"dev.forkbound.runner.internal.Main"
                            .equals(manifest.getMainAttributes().getValue(Attributes.Name.MAIN_CLASS));
        } catch (IOException noJar) {
            return Files.isDirectory(entry);
        }
    }
}
