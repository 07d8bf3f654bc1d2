package dev.forkbound.benchmarks.internal;

import static com.google.common.base.Preconditions.checkState;

import com.google.common.collect.ImmutableList;
import com.google.common.io.MoreFiles;
import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** File access for code that runs inside lambdas, and so cannot throw a checked exception. */
final class Disk {
    private Disk() {}

    static String read(Path file) {
        try {
            return Files.readString(file);
        } catch (IOException e) {
            throw new IllegalStateException("cannot read " + file + " (" + e + ")", e);
        }
    }

    static Path write(Path file, String text) {
        try {
            return Files.writeString(file, text);
        } catch (IOException e) {
            throw new IllegalStateException("cannot write " + file + " (" + e + ")", e);
        }
    }

    /** Returns the matching files in order of name, of which there must be at least one. */
    static List<Path> list(Path folder, String glob) {
        try (DirectoryStream<Path> stream = Files.newDirectoryStream(folder.toAbsolutePath(), glob)) {
            List<Path> files = ImmutableList.sortedCopyOf(stream);
            checkState(!files.isEmpty(), "%s holds no %s", folder, glob);
            return files;
        } catch (IOException e) {
            throw new IllegalStateException("cannot list " + folder + " (" + e + ")", e);
        }
    }

    /** Returns the known answer to each NAME.in, which NAME.out holds. */
    static List<String> answersTo(List<Path> inputs) {
        return inputs.stream()
                .map(input -> read(input.resolveSibling(stem(input) + ".out")).strip())
                .toList();
    }

    static String stem(Path file) {
        return MoreFiles.getNameWithoutExtension(file);
    }
}
