package dev.forkbound.api;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.net.URISyntaxException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.CodeSource;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.HexFormat;
import java.util.stream.Stream;

/** Hashes the files beside a class. Dates and the manifest are left out, so a plain rebuild keeps its hash. */
final class CodeHash {
    private CodeHash() {}

    static String of(Class<?> type) {
        CodeSource source = type.getProtectionDomain().getCodeSource();
        String failure = "cannot read the code of " + type.getName() + " to hash it: override version()";
        if (source == null || source.getLocation() == null) {
            throw new IllegalStateException(failure);
        }
        try {
            Path location = Path.of(source.getLocation().toURI());
            if (Files.isDirectory(location)) {
                return ofTree(location);
            }
            try (FileSystem jar = FileSystems.newFileSystem(location)) {
                return ofTree(jar.getPath("/"));
            }
        } catch (IOException | URISyntaxException | NoSuchAlgorithmException e) {
            throw new IllegalStateException(failure, e);
        }
    }

    private static String ofTree(Path root) throws IOException, NoSuchAlgorithmException {
        MessageDigest digest = MessageDigest.getInstance("SHA-256");
        try (Stream<Path> tree = Files.walk(root)) {
            for (Path file : tree.filter(Files::isRegularFile).sorted().toList()) {
                Path name = root.relativize(file);
                if (!name.startsWith("META-INF")) {
                    digest.update((name + "\0" + Files.size(file) + "\0").getBytes(UTF_8));
                    digest.update(Files.readAllBytes(file));
                }
            }
        }
        return HexFormat.of().formatHex(digest.digest(), 0, 16);
    }
}
