package dev.forkbound.runner.internal.plugins;

import com.google.common.base.Throwables;
import com.google.common.collect.Lists;
import dev.forkbound.api.Puzzle;
import dev.forkbound.cluster.internal.spi.PluginLoader;
import dev.forkbound.runner.internal.shell.CommandError;
import java.io.IOException;
import java.lang.reflect.Modifier;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.ServiceConfigurationError;
import java.util.ServiceLoader;
import java.util.zip.ZipEntry;
import java.util.zip.ZipException;
import java.util.zip.ZipFile;
import org.jspecify.annotations.Nullable;

/** Loads puzzles from jars. Each jar that has puzzles gets a class loader of its own, so plug-ins cannot clash. */
final class Jars {
    private static final String SERVICE_FILE = "META-INF/services/" + Puzzle.class.getName();

    private Jars() {}

    static boolean declaresPuzzles(Path jar) throws IOException {
        try (ZipFile zip = new ZipFile(jar.toFile())) {
            return zip.getEntry(SERVICE_FILE) != null;
        } catch (ZipException e) {
            throw CommandError.refusal(jar + ": not a jar; --plugins takes a jar, a .java file or a folder");
        }
    }

    /** Loads the puzzles that a jar declares. The loader also finds the built-in ones, which are not its own. */
    static List<Plugin> load(Path jar, List<Path> libraries) throws IOException {
        List<Plugin> plugins = new ArrayList<>();
        if (declaresPuzzles(jar)) {
            ClassPath classPath = ClassPath.of(jar, libraries);
            PluginLoader loader = classPath.newLoader();
            try {
                for (Puzzle puzzle : PluginLoader.withContext(
                        loader, () -> Lists.newArrayList(ServiceLoader.load(Puzzle.class, loader)))) {
                    if (loader.equals(puzzle.getClass().getClassLoader())) {
                        plugins.add(new Plugin(puzzle, jar.toString(), classPath, null));
                    }
                }
            } catch (ServiceConfigurationError | LinkageError e) {
                String cause = e.getCause() == null ? "" : ": " + Throwables.getRootCause(e);
                throw CommandError.failure(jar + ": a class failed to load: " + e.getMessage() + cause, e);
            }
        }
        if (plugins.isEmpty()) {
            throw CommandError.refusal(
                    jar + ": has no puzzle; name the class that implements Puzzle in " + SERVICE_FILE);
        }
        return plugins;
    }

    /** Loads every puzzle among the classes of a jar that was made from the user's file or folder. */
    static List<Plugin> scan(Path origin, Path jar, List<Path> libraries, @Nullable String sourceHash)
            throws IOException {
        try (ZipFile zip = new ZipFile(jar.toFile())) {
            List<String> names = zip.stream()
                    .map(ZipEntry::getName)
                    .filter(name -> name.endsWith(".class") && !name.contains("-"))
                    .map(name -> name.substring(0, name.lastIndexOf('.')).replace('/', '.'))
                    .toList();
            return puzzlesAmong(names, origin.toString(), ClassPath.of(jar, libraries), sourceHash);
        }
    }

    /** Makes the puzzles among some classes, in a new loader that stays open for as long as the process runs. */
    static List<Plugin> puzzlesAmong(
            Collection<String> names, String origin, ClassPath classPath, @Nullable String sourceHash) {
        PluginLoader loader = classPath.newLoader();
        List<Plugin> plugins = new ArrayList<>();
        for (String name : names) {
            PluginLoader.withContext(loader, () -> puzzleOf(name, loader, origin))
                    .ifPresent(puzzle -> plugins.add(new Plugin(puzzle, origin, classPath, sourceHash)));
        }
        if (plugins.isEmpty()) {
            throw CommandError.refusal(origin + ": has no puzzle; one class must implement " + Puzzle.class.getName());
        }
        return plugins;
    }

    /** A folder that holds a copy of Forkbound also has the built-in puzzles, which are not its own. */
    private static Optional<Puzzle> puzzleOf(String name, PluginLoader loader, String origin) {
        try {
            Class<?> type = loader.loadClass(name);
            boolean isPuzzle = Puzzle.class.isAssignableFrom(type) && !Modifier.isAbstract(type.getModifiers());
            return isPuzzle && loader.equals(type.getClassLoader())
                    ? Optional.of(loader.newPuzzle(name))
                    : Optional.empty();
        } catch (NoSuchMethodException | IllegalAccessException e) {
            throw CommandError.refusal(
                    origin + ": " + name + " must be public, with a public constructor that takes no argument");
        } catch (ReflectiveOperationException | LinkageError e) {
            throw CommandError.failure(origin + ": " + name + " failed to load: " + Throwables.getRootCause(e), e);
        }
    }

    /** Returns the path for a jar that is deleted as the process ends. */
    static Path temporary() throws IOException {
        Path folder = Files.createTempDirectory("forkbound-");
        Path jar = folder.resolve("plugin.jar");
        folder.toFile().deleteOnExit();
        jar.toFile().deleteOnExit();
        return jar;
    }
}
