package dev.forkbound.core.internal.checkpoint;

import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import org.slf4j.LoggerFactory;

/** Replaces a file so that a crash at any moment leaves either the old contents or the new. */
final class AtomicFile {
    private AtomicFile() {}

    interface Contents {
        void writeTo(OutputStream out) throws IOException;
    }

    static void write(Path file, Contents contents) throws IOException {
        // A move would replace a symbolic link, not the file that it names.
        Path target = Files.exists(file) ? file.toRealPath() : file.toAbsolutePath();
        Path folder = target.resolveSibling(".");
        Path draft = Files.createTempFile(folder, ".forkbound-", ".tmp");
        try {
            // A stream, because an interrupt closes a channel, and an interrupt is when the last save happens.
            try (FileOutputStream out = new FileOutputStream(draft.toFile())) {
                contents.writeTo(out);
                out.getFD().sync();
            }
            Files.move(draft, target, StandardCopyOption.ATOMIC_MOVE);
        } finally {
            Files.deleteIfExists(draft);
        }
        syncFolder(folder);
    }

    /** Makes the move itself durable. Windows cannot open a folder; the file is whole either way. */
    private static void syncFolder(Path folder) {
        try (FileChannel entries = FileChannel.open(folder)) {
            entries.force(true);
        } catch (IOException e) {
            LoggerFactory.getLogger(AtomicFile.class).debug("Could not sync {}", folder, e);
        }
    }
}
