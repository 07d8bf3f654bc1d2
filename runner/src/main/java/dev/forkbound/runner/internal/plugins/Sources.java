package dev.forkbound.runner.internal.plugins;

import com.google.common.base.Splitter;
import com.google.common.hash.Hasher;
import com.google.common.hash.Hashing;
import dev.forkbound.runner.internal.shell.Document;
import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Compiles Java files together into one jar, unless the cache has it, and loads every puzzle in them. */
final class Sources {
    private Sources() {}

    static List<Plugin> load(Path origin, List<Path> files, List<Path> libraries) throws IOException {
        Map<Path, String> texts = new LinkedHashMap<>();
        Hasher source = Hashing.murmur3_128().newHasher();
        Hasher build = Hashing.murmur3_128().newHasher();
        for (Path file : files) {
            String text = Document.read(file).replaceFirst("^\uFEFF", "");
            texts.put(file, text);
            source.putInt(texts.size()).putUnencodedChars(text.replace("\r\n", "\n"));
            // A class holds the name of its file, for stack traces.
            build.putUnencodedChars(file.getFileName() + "/");
        }
        String sourceHash = source.hash().toString();
        build.putUnencodedChars(
                sourceHash + System.getProperty("java.vendor") + System.getProperty("java.runtime.version"));
        List<String> classPath =
                new ArrayList<>(Splitter.on(File.pathSeparatorChar).splitToList(System.getProperty("java.class.path")));
        for (Path library : libraries) {
            classPath.add(library.toString());
        }
        for (String entry : classPath) {
            build.putLong(new File(entry).length()).putLong(new File(entry).lastModified());
        }
        Path jar = CompileCache.get(build.hash().toString(), () -> Javac.compile(origin, texts, classPath));
        return Jars.scan(origin, jar, libraries, sourceHash);
    }
}
