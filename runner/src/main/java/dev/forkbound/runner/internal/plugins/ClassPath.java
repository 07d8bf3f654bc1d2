package dev.forkbound.runner.internal.plugins;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.base.Splitter;
import dev.forkbound.runner.internal.shell.FileErrors;
import dev.forkbound.runner.internal.shell.Problem;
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
import org.jspecify.annotations.Nullable;

/** Lists all the jars that a plug-in's classes can come from, so that they can be hashed and shipped. */
final class ClassPath {
    private final Set<Path> seen = new HashSet<>();
    private final List<Path> jars = new ArrayList<>();

    private ClassPath() {}

    /** Returns the jars in the order in which Java searches them: each is followed by those that its manifest names. */
    static List<Path> of(Path jar, List<Path> libraries) {
        ClassPath classPath = new ClassPath();
        classPath.add(jar);
        for (Path library : libraries) {
            classPath.add(library);
        }
        return List.copyOf(classPath.jars);
    }

    private void add(Path jar) {
        if (!seen.add(jar.toAbsolutePath().normalize())) {
            return;
        }
        if (Files.isDirectory(jar)) {
            jars.add(PluginFolder.pack(jar));
            return;
        }
        jars.add(jar);
        try (JarFile file = new JarFile(jar.toFile())) {
            Manifest manifest = file.getManifest();
            String line = manifest == null ? null : manifest.getMainAttributes().getValue(Attributes.Name.CLASS_PATH);
            for (String entry : line == null
                    ? List.<String>of()
                    : Splitter.on(' ').omitEmptyStrings().split(line)) {
                Path named = resolve(jar, entry);
                if (named != null && !isForkbound(named)) {
                    add(named);
                }
            }
        } catch (IOException e) {
            throw Problem.refusal(jar + ": " + FileErrors.reason(e));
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

    /** Maven lists forkbound.jar too. Upgrading that must not disown a checkpoint, and every worker has it. */
    private static boolean isForkbound(Path jar) throws IOException {
        if (Files.isDirectory(jar)) {
            return false;
        }
        try (JarFile file = new JarFile(jar.toFile())) {
            Manifest manifest = file.getManifest();
            return manifest != null
                    && "dev.forkbound.runner.internal.Main"
                            .equals(manifest.getMainAttributes().getValue(Attributes.Name.MAIN_CLASS));
        }
    }
}
