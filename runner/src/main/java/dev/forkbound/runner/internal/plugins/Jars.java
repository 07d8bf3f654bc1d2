package dev.forkbound.runner.internal.plugins;

import com.google.common.base.Throwables;
import dev.forkbound.api.Puzzle;
import dev.forkbound.cluster.internal.spi.PluginLoader;
import dev.forkbound.runner.internal.shell.CommandError;
import java.io.IOException;
import java.lang.reflect.Modifier;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.ServiceConfigurationError;
import java.util.ServiceLoader;
import java.util.function.Function;
import java.util.zip.ZipEntry;
import java.util.zip.ZipException;
import java.util.zip.ZipFile;
import org.jspecify.annotations.Nullable;

/** Loads puzzles from jars. Each jar that has puzzles gets a class loader of its own, so plug-ins cannot clash. */
final class Jars {
    private static final String SERVICE_FILE = "META-INF/services/" + Puzzle.class.getName();

    private Jars() {}

    static boolean declaresPuzzles(Path jar) {
        try (ZipFile zip = new ZipFile(jar.toFile())) {
            return zip.getEntry(SERVICE_FILE) != null;
        } catch (ZipException e) {
            throw CommandError.refusal(jar + ": not a jar; --plugins takes a jar, a .java file or a folder");
        } catch (IOException e) {
            throw CommandError.unreadable(jar, e);
        }
    }

    /** Loads the puzzles that a jar declares. */
    static List<Plugin> load(Path jar, List<Path> libraries) {
        List<Plugin> plugins = List.of();
        if (declaresPuzzles(jar)) {
            ClassPath classPath = ClassPath.of(jar, libraries);
            plugins = inNewLoader(classPath, loader -> declared(jar, classPath, loader));
        }
        if (plugins.isEmpty()) {
            throw CommandError.refusal(
                    jar + ": has no puzzle; name the class that implements Puzzle in " + SERVICE_FILE);
        }
        return plugins;
    }

    private static List<Plugin> declared(Path jar, ClassPath classPath, ClassLoader loader) {
        List<Plugin> plugins = new ArrayList<>();
        try {
            for (Puzzle puzzle : ServiceLoader.load(Puzzle.class, loader)) {
                if (loader.equals(puzzle.getClass().getClassLoader())) {
                    plugins.add(new Plugin(puzzle, jar.toString(), classPath, null));
                }
            }
        } catch (ServiceConfigurationError | LinkageError e) {
            throw unloadable(jar, e);
        }
        return plugins;
    }

    /** Loads every puzzle among the classes of a jar that was made from the user's file or folder. */
    static List<Plugin> scan(Path origin, Path jar, List<Path> libraries, @Nullable String sourceHash) {
        ClassPath classPath = ClassPath.of(jar, libraries);
        return inNewLoader(classPath, loader -> found(origin, classPath, loader, sourceHash));
    }

    private static List<Plugin> found(
            Path origin, ClassPath classPath, ClassLoader loader, @Nullable String sourceHash) {
        List<Plugin> plugins = new ArrayList<>();
        for (String name : classNames(classPath.entries().get(0))) {
            try {
                Class<?> type = Class.forName(name, false, loader);
                if (Puzzle.class.isAssignableFrom(type) && !Modifier.isAbstract(type.getModifiers())) {
                    Puzzle puzzle = (Puzzle) type.getConstructor().newInstance();
                    plugins.add(new Plugin(puzzle, origin.toString(), classPath, sourceHash));
                }
            } catch (NoSuchMethodException | IllegalAccessException e) {
                throw CommandError.refusal(
                        origin + ": " + name + " must be public, with a public constructor that takes no argument");
            } catch (ReflectiveOperationException | LinkageError e) {
                throw unloadable(origin, e);
            }
        }
        if (plugins.isEmpty()) {
            throw CommandError.refusal(origin + ": has no puzzle; one class must implement " + Puzzle.class.getName());
        }
        return plugins;
    }

    /** Makes a puzzle that has been loaded before, with a class loader of its own. */
    static Puzzle loadAgain(String name, ClassPath classPath) {
        return inNewLoader(classPath, loader -> {
            try {
                return loader.newPuzzle(name);
            } catch (ReflectiveOperationException | LinkageError e) {
                throw unloadable(classPath.entries().get(0), e);
            }
        });
    }

    private static List<String> classNames(Path jar) {
        List<String> names = new ArrayList<>();
        try (ZipFile zip = new ZipFile(jar.toFile())) {
            for (ZipEntry entry : Collections.list(zip.entries())) {
                String name = entry.getName();
                if (name.endsWith(".class") && !name.contains("-")) {
                    names.add(name.substring(0, name.lastIndexOf('.')).replace('/', '.'));
                }
            }
        } catch (IOException e) {
            throw CommandError.unreadable(jar, e);
        }
        return names;
    }

    /** Returns the path for a jar that is deleted as the process ends. */
    static Path temporary() throws IOException {
        Path folder = Files.createTempDirectory("forkbound-");
        Path jar = folder.resolve("plugin.jar");
        folder.toFile().deleteOnExit();
        jar.toFile().deleteOnExit();
        return jar;
    }

    /** Does some work with a new loader as the thread's context. The loader stays open for as long as the process runs. */
    private static <T> T inNewLoader(ClassPath classPath, Function<PluginLoader, T> work) {
        try {
            PluginLoader loader = new PluginLoader(classPath.entries());
            return PluginLoader.withContext(loader, () -> work.apply(loader));
        } catch (IOException e) {
            throw CommandError.unreadable(classPath.entries().get(0), e);
        }
    }

    private static CommandError unloadable(Path origin, Throwable thrown) {
        Throwable root = Throwables.getRootCause(thrown);
        String reason = thrown instanceof ServiceConfigurationError
                ? thrown.getMessage() + (thrown.getCause() == null ? "" : ": " + root)
                : root.toString();
        return CommandError.failure(origin + ": a class failed to load: " + reason, thrown);
    }
}
