package dev.forkbound.runner.internal.plugins;

import com.google.common.base.Throwables;
import dev.forkbound.api.Puzzle;
import dev.forkbound.runner.internal.shell.FileErrors;
import dev.forkbound.runner.internal.shell.Problem;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.ServiceConfigurationError;
import java.util.ServiceLoader;
import java.util.zip.ZipException;
import java.util.zip.ZipFile;

/** Loads puzzles from jars. Each jar that has puzzles gets a class loader of its own, so plug-ins cannot clash. */
final class Jars {
    private static final String SERVICE_FILE = "META-INF/services/" + Puzzle.class.getName();

    private Jars() {}

    static List<Plugin> inFile(Path jar) {
        return load(jar, List.of());
    }

    /** The jars that declare no puzzle serve the others as libraries. */
    static List<Plugin> inFolder(Path folder) {
        List<Path> puzzles = new ArrayList<>();
        List<Path> libraries = new ArrayList<>();
        try (DirectoryStream<Path> jars = Files.newDirectoryStream(folder, "[!.]*.jar")) {
            for (Path jar : jars) {
                (declaresPuzzles(jar) ? puzzles : libraries).add(jar);
            }
        } catch (IOException e) {
            throw Problem.refusal(folder + ": " + FileErrors.reason(e));
        }
        if (puzzles.isEmpty()) {
            throw Problem.refusal(folder + ": no jar in this folder has a puzzle; a Maven project's jar is in target/");
        }
        Collections.sort(puzzles);
        Collections.sort(libraries);
        List<Plugin> plugins = new ArrayList<>();
        for (Path jar : puzzles) {
            plugins.addAll(load(jar, libraries));
        }
        return plugins;
    }

    private static boolean declaresPuzzles(Path jar) {
        try (ZipFile zip = new ZipFile(jar.toFile())) {
            return zip.getEntry(SERVICE_FILE) != null;
        } catch (ZipException e) {
            throw Problem.refusal(jar + ": not a jar; --plugins takes a jar, a folder of jars or a .java file");
        } catch (IOException e) {
            throw Problem.refusal(jar + ": " + FileErrors.reason(e));
        }
    }

    private static List<Plugin> load(Path jar, List<Path> libraries) {
        List<Path> classPath = new ArrayList<>(List.of(jar));
        classPath.addAll(libraries);
        List<Plugin> plugins = new ArrayList<>();
        if (declaresPuzzles(jar)) {
            ClassLoader loader = loaderOf(classPath);
            try {
                for (Puzzle puzzle : ServiceLoader.load(Puzzle.class, loader)) {
                    if (loader.equals(puzzle.getClass().getClassLoader())) {
                        plugins.add(new Plugin(puzzle, jar.toString(), List.copyOf(classPath)));
                    }
                }
            } catch (ServiceConfigurationError | LinkageError e) {
                throw unloadable(jar, e);
            }
        }
        if (plugins.isEmpty()) {
            throw Problem.refusal(jar + ": has no puzzle; name the class that implements Puzzle in " + SERVICE_FILE);
        }
        return plugins;
    }

    /** The loader stays open for as long as the process runs. */
    static ClassLoader loaderOf(List<Path> jars) {
        URL[] urls = new URL[jars.size()];
        for (int i = 0; i < urls.length; i++) {
            try {
                urls[i] = jars.get(i).toUri().toURL();
            } catch (IOException e) {
                throw Problem.refusal(jars.get(i) + ": " + FileErrors.reason(e));
            }
        }
        return new URLClassLoader(urls, Jars.class.getClassLoader());
    }

    static Problem unloadable(Path origin, Throwable thrown) {
        Throwable root = Throwables.getRootCause(thrown);
        String reason = thrown instanceof ServiceConfigurationError
                ? thrown.getMessage() + (thrown.getCause() == null ? "" : ": " + root)
                : root.toString();
        return Problem.failure(origin + ": a class failed to load: " + reason, thrown);
    }
}
