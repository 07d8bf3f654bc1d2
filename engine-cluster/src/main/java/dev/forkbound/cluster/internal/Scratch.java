package dev.forkbound.cluster.internal;

import com.google.common.io.MoreFiles;
import com.google.common.io.RecursiveDeleteOption;
import dev.forkbound.cluster.internal.spi.ClusterRefusal;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.slf4j.LoggerFactory;

/** A temporary folder that only its owner can enter. */
record Scratch(Path folder) implements AutoCloseable {
    private static final int ATTEMPTS = 5;

    static Scratch create() {
        try {
            return new Scratch(Files.createTempDirectory("forkbound-").toAbsolutePath());
        } catch (IOException e) {
            throw new ClusterRefusal("cannot make a folder in " + System.getProperty("java.io.tmpdir"), e);
        }
    }

    /** Deletes it. Other processes may be doing the same, or still be writing, so it takes a few attempts. */
    @Override
    public void close() {
        for (int i = 0; i < ATTEMPTS && Files.exists(folder); i++) {
            try {
                MoreFiles.deleteRecursively(folder, RecursiveDeleteOption.ALLOW_INSECURE);
            } catch (IOException e) {
                LoggerFactory.getLogger(Scratch.class).debug("Cannot delete {}", folder, e);
            }
        }
    }
}
