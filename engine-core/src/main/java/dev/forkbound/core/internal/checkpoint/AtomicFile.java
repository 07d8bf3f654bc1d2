package dev.forkbound.core.internal.checkpoint;

import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.channels.ClosedByInterruptException;
import java.nio.channels.FileChannel;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFileAttributeView;
import java.nio.file.attribute.PosixFileAttributes;
import org.slf4j.LoggerFactory;

/** Replaces a file so that a crash at any moment leaves either the old contents or the new. */
final class AtomicFile {
    private static final int MOST_LINKS = 40;

    private AtomicFile() {}

    interface Contents {
        void writeTo(OutputStream out) throws IOException;
    }

    static void write(Path file, Contents contents) throws IOException {
        Path target = endOfLinks(file.toAbsolutePath());
        Path folder = target.resolveSibling(".");
        Path draft = Files.createTempFile(folder, ".forkbound-", ".tmp");
        try {
            // A stream, because an interrupt closes a channel, and an interrupt is when the last save happens.
            try (FileOutputStream out = new FileOutputStream(draft.toFile())) {
                contents.writeTo(out);
            }
            force(draft, StandardOpenOption.WRITE);
            keepAccess(target, draft);
            Files.move(draft, target, StandardCopyOption.ATOMIC_MOVE);
        } finally {
            Files.deleteIfExists(draft);
        }
        syncFolder(folder);
    }

    /** A move would replace a symbolic link, not the file that it names, which need not exist yet. */
    private static Path endOfLinks(Path file) throws IOException {
        Path target = file;
        for (int links = 0; Files.isSymbolicLink(target); links++) {
            if (links == MOST_LINKS) {
                throw new FileSystemException(file.toString(), null, "its symbolic links form a loop");
            }
            target = target.resolveSibling(Files.readSymbolicLink(target));
        }
        return target;
    }

    private static void keepAccess(Path old, Path draft) throws IOException {
        PosixFileAttributeView view = Files.getFileAttributeView(draft, PosixFileAttributeView.class);
        if (view != null && Files.exists(old)) {
            PosixFileAttributes before = Files.readAttributes(old, PosixFileAttributes.class);
            try {
                view.setPermissions(before.permissions());
                view.setGroup(before.group());
            } catch (FileSystemException e) {
                // Some file systems have no permissions, and only a member can give a file to a group.
                LoggerFactory.getLogger(AtomicFile.class).debug("Could not keep the access to {}", old, e);
            }
        }
    }

    /** Unlike a descriptor's sync, this also empties the drive's own cache on macOS. An interrupt stays set. */
    private static void force(Path file, StandardOpenOption access) throws IOException {
        try (FileChannel channel = FileChannel.open(file, access)) {
            channel.force(true);
        } catch (ClosedByInterruptException e) {
            Thread.interrupted();
            try {
                force(file, access);
            } finally {
                Thread.currentThread().interrupt();
            }
        }
    }

    /** Makes the move itself durable. Windows cannot open a folder; the file is whole either way. */
    private static void syncFolder(Path folder) {
        try {
            force(folder, StandardOpenOption.READ);
        } catch (IOException e) {
            LoggerFactory.getLogger(AtomicFile.class).debug("Could not sync {}", folder, e);
        }
    }
}
