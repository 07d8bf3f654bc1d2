package dev.forkbound.runner.internal.plugins;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import com.google.common.base.Splitter;
import dev.forkbound.cluster.internal.spi.PluginLoader;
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
import java.util.Optional;
import java.util.Set;
import java.util.jar.Attributes;
import java.util.jar.JarFile;
import java.util.jar.Manifest;
import java.util.stream.Stream;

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
    }

    /** Starts with the plug-in's own jar, and then the libraries in its folder. Each is followed by what its manifest names. */
    static ClassPath of(Path jar, List<Path> libraries) throws IOException {
        ClassPath classPath =
                new ClassPath(Stream.concat(Stream.of(jar), libraries.stream()).toList());
        for (Path each : classPath.given) {
            classPath.add(each);
        }
        return classPath;
    }

    PluginLoader newLoader() {
        try {
            return new PluginLoader(entries);
        } catch (IOException e) {
            throw CommandError.unreadable(entries.get(0), e);
        }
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

    private void add(Path entry) throws IOException {
        if (!seen.add(absolute(entry))) {
            return;
        }
        entries.add(entry);
        for (String name : Splitter.on(' ')
                .omitEmptyStrings()
                .split(attribute(entry, Attributes.Name.CLASS_PATH).orElse(""))) {
            // It is a URL relative to its jar. Java passes over one that leads to no jar or folder, and so does this.
            URL url = new URL(entry.toUri().toURL(), name);
            File file = new File(URLDecoder.decode(url.getPath().replace("+", "%2B"), UTF_8));
            boolean usable =
                    url.getPath().endsWith("/") ? file.isDirectory() : file.isFile() && isLibrary(file.toPath());
            if (url.getProtocol().equals("file") && usable) {
                add(file.toPath());
            }
        }
    }

    /** Maven lists forkbound.jar too, but upgrading that must not disown a checkpoint, and every worker has it. */
    private static boolean isLibrary(Path jar) {
        return attribute(jar, Attributes.Name.MAIN_CLASS)
                .filter(main -> !main.equals("dev.forkbound.runner.internal.Main"))
                .isPresent();
    }

    /** Returns what a manifest says, which may be the empty text, or nothing if this is no jar. */
    private static Optional<String> attribute(Path jar, Attributes.Name name) {
        try (JarFile file = new JarFile(jar.toFile())) {
            Manifest manifest = requireNonNullElse(file.getManifest(), new Manifest());
            return Optional.of(requireNonNullElse(manifest.getMainAttributes().getValue(name), ""));
        } catch (IOException noJar) {
            return Optional.empty();
        }
    }
}
