package dev.forkbound.runner.internal.plugins;

import com.google.common.base.Joiner;
import com.google.common.collect.Ordering;
import com.google.common.collect.Streams;
import com.google.common.graph.Traverser;
import dev.forkbound.core.internal.spi.search.FileErrors;
import dev.forkbound.runner.internal.shell.CommandError;
import java.io.File;
import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.FileVisitOption;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDateTime;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;

/** Loads the puzzles of a folder: from its jars if they have any, or else from its source files, or else from its classes. */
final class PluginFolder {
    private static final int MOST_FILES = 20_000;

    private PluginFolder() {}

    /** The jars that declare no puzzle serve the rest as libraries. */
    static List<Plugin> load(Path folder) throws IOException {
        List<Path> puzzles = new ArrayList<>();
        List<Path> libraries = new ArrayList<>();
        try (DirectoryStream<Path> jars = Files.newDirectoryStream(folder, "[!.]*.jar")) {
            for (Path jar : Ordering.<Path>natural().sortedCopy(jars)) {
                (Jars.declaresPuzzles(jar) ? puzzles : libraries).add(jar);
            }
        }
        List<Plugin> plugins = new ArrayList<>();
        for (Path jar : puzzles) {
            plugins.addAll(Jars.load(jar, libraries));
        }
        return plugins.isEmpty() ? loadLoose(folder, libraries) : plugins;
    }

    private static List<Plugin> loadLoose(Path folder, List<Path> libraries) throws IOException {
        if (Files.exists(folder.resolve("pom.xml"))) {
            throw CommandError.refusal(
                    folder + ": no jar in this folder has a puzzle; a Maven project's jar is in target/");
        }
        List<Path> files = filesBelow(folder);
        List<Path> sources =
                files.stream().filter(file -> file.toString().endsWith(".java")).toList();
        if (!sources.isEmpty()) {
            return Sources.load(folder, sources, libraries);
        }
        if (files.stream().noneMatch(file -> file.toString().endsWith(".class"))) {
            throw CommandError.refusal(
                    folder + ": no jar in this folder has a puzzle, and it has no .java or .class file");
        }
        return Jars.scan(folder, pack(folder, files), libraries, null);
    }

    /**
     * Returns a folder's files as a jar that lasts as long as the process, since a jar is what gets hashed and shipped
     * to workers.
     */
    static Path pack(Path folder, List<Path> files) {
        try {
            Path jar = Jars.temporary();
            try (ZipOutputStream zip = new ZipOutputStream(Files.newOutputStream(jar))) {
                for (Path file : files) {
                    ZipEntry entry = new ZipEntry(Joiner.on('/').join(folder.relativize(file)));
                    // So that the same files give the same bytes.
                    entry.setTimeLocal(LocalDateTime.of(2000, 1, 1, 0, 0));
                    zip.putNextEntry(entry);
                    Files.copy(file, zip);
                }
            }
            return jar;
        } catch (IOException e) {
            throw CommandError.failure(folder + ": cannot pack it into a temporary jar: " + FileErrors.reason(e), e);
        }
    }

    /** Leaves out hidden files and folders, where editors keep their copies. */
    static List<Path> filesBelow(Path folder) {
        try (Stream<Path> tree = Files.walk(folder, FileVisitOption.FOLLOW_LINKS)) {
            List<Path> all = tree.limit(MOST_FILES + 1).toList();
            if (all.size() > MOST_FILES) {
                throw CommandError.refusal(
                        folder + ": has more than 20,000 files, the limit; name the folder that holds the puzzle");
            }
            return all.stream()
                    .filter(file -> Files.isRegularFile(file)
                            && !Joiner.on('/').join(folder.relativize(file)).matches("(?s)(.*/)?\\..*"))
                    .sorted()
                    .toList();
        } catch (IOException e) {
            throw CommandError.unreadable(folder, e);
        }
    }

    /** Looks only where a package could be, since the folder may hold all of its owner's files. */
    static List<Path> classesBelow(Path folder) {
        Traverser<File> packages = Traverser.forTree(parent -> {
            File[] children =
                    parent.listFiles(child -> child.getName().matches("\\p{javaJavaIdentifierPart}+(\\.class)?")
                            && !Files.isSymbolicLink(child.toPath()));
            return children == null ? List.of() : List.of(children);
        });
        return Streams.stream(packages.depthFirstPreOrder(folder.toFile()))
                .filter(file -> file.getName().endsWith(".class"))
                .map(File::toPath)
                .sorted()
                .toList();
    }
}
