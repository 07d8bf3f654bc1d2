package dev.forkbound.cluster.internal;

import com.google.common.hash.Hashing;
import dev.forkbound.api.Puzzle;
import dev.forkbound.cluster.internal.spi.PluginBundle;
import dev.forkbound.cluster.internal.spi.PluginLoader;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The shipped jars that a worker has loaded. They go by the hash of their bytes, never by name, and the last set stays
 * loaded so that its compiled code serves the next session too.
 */
final class PluginCache {
    private final Path folder;
    private List<Path> files = List.of();
    private @Nullable PluginLoader loader;

    PluginCache(Path folder) {
        this.folder = folder;
    }

    synchronized Puzzle load(PluginBundle bundle) throws IOException, ReflectiveOperationException {
        List<Path> wanted = bundle.jars().stream()
                .map(jar -> folder.resolve(Hashing.sha256().hashBytes(jar) + ".jar"))
                .toList();
        if (loader == null || !wanted.equals(files)) {
            clear();
            files = wanted;
            for (int i = 0; i < wanted.size(); i++) {
                Files.write(wanted.get(i), bundle.jars().get(i));
            }
            loader = new PluginLoader(wanted);
        }
        return loader.newPuzzle(bundle.puzzleClass());
    }

    private void clear() throws IOException {
        if (loader != null) {
            loader.close();
            loader = null;
        }
        for (Path file : files) {
            Files.deleteIfExists(file);
        }
    }
}
