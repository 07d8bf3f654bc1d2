package dev.forkbound.runner.internal.plugins;

import com.google.common.base.Splitter;
import com.google.common.hash.Hasher;
import com.google.common.hash.Hashing;
import dev.forkbound.runner.internal.shell.Document;
import java.io.File;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Compiles Java files together into one jar, unless the cache has it, and loads every puzzle in them. */
final class Sources {
    private Sources() {}

    static List<Plugin> load(Path origin, List<Path> files, List<Path> libraries) {
        List<Document> texts = new ArrayList<>();
        Hasher source = Hashing.murmur3_128().newHasher();
        Hasher build = Hashing.murmur3_128().newHasher();
        for (Path file : files) {
            Document read = Document.read(file);
            String text = read.text().startsWith("\uFEFF") ? read.text().substring(1) : read.text();
            texts.add(new Document(read.name(), text));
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
        CompileCache cache = CompileCache.ofUser(build.hash().toString());
        Path jar = cache == null ? null : cache.find();
        if (jar == null) {
            jar = Javac.compile(origin, files, texts, classPath);
            if (cache != null) {
                cache.keep(jar);
            }
        }
        return Jars.scan(origin, jar, libraries, sourceHash);
    }
}
