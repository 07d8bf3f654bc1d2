package dev.forkbound.runner.internal.plugins;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.forkbound.core.internal.spi.search.FileErrors;
import dev.forkbound.runner.internal.shell.CommandError;
import dev.forkbound.runner.internal.shell.Exit;
import java.io.File;
import java.io.IOException;
import java.io.StringWriter;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;
import javax.tools.StandardJavaFileManager;
import javax.tools.StandardLocation;
import javax.tools.ToolProvider;

/** Runs the JDK's compiler. It is a class of its own so that a run which compiles nothing loads none of that. */
final class Javac {
    private static final int OLDEST_RELEASE = 17;

    private Javac() {}

    /**
     * Returns a jar of the classes, which lasts as long as the process. They are for the oldest Java that Forkbound runs on, so that any
     * cluster worker can load them, unless the source needs the running one.
     */
    static Path compile(Path origin, Map<Path, String> texts, List<String> classPath) {
        try {
            return compile(origin, texts, classPath, OLDEST_RELEASE);
        } catch (CommandError e) {
            if (Runtime.version().feature() == OLDEST_RELEASE) {
                throw e;
            }
            return compile(origin, texts, classPath, Runtime.version().feature());
        }
    }

    private static Path compile(Path origin, Map<Path, String> texts, List<String> classPath, int release) {
        JavaCompiler compiler = ToolProvider.getSystemJavaCompiler();
        if (compiler == null) {
            throw CommandError.refusal(origin + ": this Java has no compiler; use a JDK, or give a jar");
        }
        List<SourceFile> sources = new ArrayList<>();
        texts.forEach((file, text) -> sources.add(new SourceFile(file, text)));
        String jars = String.join(File.pathSeparator, classPath);
        List<String> flags = List.of("--release", Integer.toString(release), "-proc:none", "-nowarn", "-cp", jars);
        try {
            Path jar = Jars.temporary();
            try (FileSystem classes = FileSystems.newFileSystem(jar, Map.of("create", "true"));
                    StandardJavaFileManager manager = compiler.getStandardFileManager(null, Locale.ROOT, UTF_8)) {
                manager.setLocationFromPaths(StandardLocation.CLASS_OUTPUT, List.of(classes.getPath("/")));
                StringWriter messages = new StringWriter();
                if (!compiler.getTask(messages, manager, null, flags, null, sources)
                        .call()) {
                    String errors =
                            messages.toString().replace("use --enable-preview to enable", "a later Java may have");
                    throw new CommandError(Exit.REFUSED, origin + " does not compile:\n" + errors.strip(), null);
                }
            }
            return jar;
        } catch (IOException e) {
            throw CommandError.failure(origin + ": cannot write the compiled classes: " + FileErrors.reason(e), e);
        }
    }

    /** The text that was hashed is the one compiled, even if the file is saved again meanwhile. */
    private static final class SourceFile extends SimpleJavaFileObject {
        private final Path file;
        private final String text;

        SourceFile(Path file, String text) {
            super(file.toUri(), Kind.SOURCE);
            this.file = file;
            this.text = text;
        }

        @Override
        public String getName() {
            return file.toString();
        }

        @Override
        public CharSequence getCharContent(boolean ignoreEncodingErrors) {
            return text;
        }

        /** As with {@code java File.java}, the file need not be named after its class. */
        @Override
        public boolean isNameCompatible(String simpleName, JavaFileObject.Kind kind) {
            return !simpleName.endsWith("-info") || uri.getPath().endsWith("/" + simpleName + ".java");
        }
    }
}
