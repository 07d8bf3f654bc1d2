package dev.forkbound.cluster.internal.spi;

import dev.forkbound.api.Puzzle;
import java.io.IOException;
import java.net.MalformedURLException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.Collections;
import java.util.Enumeration;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Loads a plug-in, on the command line and on a worker. Its own copy of a library wins over Forkbound's, which it still finds
 * if it has none. Only the JDK, Forkbound itself and SLF4J are always shared.
 */
public final class PluginLoader extends URLClassLoader {
    static {
        registerAsParallelCapable();
    }

    /** Opens none of the jars yet. */
    public PluginLoader(List<Path> jars) throws MalformedURLException {
        super(new URL[0], PluginLoader.class.getClassLoader());
        for (Path jar : jars) {
            addURL(jar.toUri().toURL());
        }
    }

    /** Makes a puzzle, given the name of its class. */
    public Puzzle newPuzzle(String name) throws ReflectiveOperationException {
        return loadClass(name).asSubclass(Puzzle.class).getConstructor().newInstance();
    }

    /** Does some work with a class loader as the thread's context, where libraries look for services and resources. */
    public static <T> T withContext(@Nullable ClassLoader loader, Supplier<T> work) {
        Thread thread = Thread.currentThread();
        ClassLoader before = thread.getContextClassLoader();
        thread.setContextClassLoader(loader);
        try {
            return work.get();
        } finally {
            thread.setContextClassLoader(before);
        }
    }

    @Override
    protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
        synchronized (getClassLoadingLock(name)) {
            Class<?> loaded = findLoadedClass(name);
            if (loaded != null) {
                return loaded;
            }
            String file = name.replace('.', '/') + ".class";
            boolean own = !name.startsWith("java.")
                    && !name.startsWith("dev.forkbound.")
                    && !name.startsWith("org.slf4j.")
                    && findResource(file) != null
                    && !isInJdk(name);
            return own ? findClass(name) : super.loadClass(name, resolve);
        }
    }

    private static boolean isInJdk(String name) {
        String packageName = name.substring(0, Math.max(0, name.lastIndexOf('.')));
        for (Module module : ModuleLayer.boot().modules()) {
            if (module.getPackages().contains(packageName)) {
                return true;
            }
        }
        return false;
    }

    @Override
    public @Nullable URL getResource(String name) {
        URL own = findResource(name);
        return own != null ? own : super.getResource(name);
    }

    @Override
    public Enumeration<URL> getResources(String name) throws IOException {
        List<URL> all = Collections.list(findResources(name));
        all.addAll(Collections.list(getParent().getResources(name)));
        return Collections.enumeration(all);
    }
}
