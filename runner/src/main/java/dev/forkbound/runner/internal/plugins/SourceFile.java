package dev.forkbound.runner.internal.plugins;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.forkbound.api.Puzzle;
import dev.forkbound.runner.internal.shell.Document;
import dev.forkbound.runner.internal.shell.FileErrors;
import dev.forkbound.runner.internal.shell.Problem;
import java.io.IOException;
import java.io.StringWriter;
import java.lang.reflect.Modifier;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;
import javax.tools.StandardJavaFileManager;
import javax.tools.StandardLocation;
import javax.tools.ToolProvider;

/** Compiles one Java file into a jar that lasts as long as the process, and loads every puzzle in it. */
final class SourceFile extends SimpleJavaFileObject {
    private final Document source;

    private SourceFile(Path file) {
        super(file.toUri(), Kind.SOURCE);
        this.source = Document.read(file);
    }

    static List<Plugin> compile(Path file) {
        try {
            Path folder = Files.createTempDirectory("forkbound-");
            Path jar = folder.resolve("plugin.jar");
            folder.toFile().deleteOnExit();
            jar.toFile().deleteOnExit();
            return load(file, jar, new SourceFile(file).compileInto(jar));
        } catch (IOException e) {
            throw Problem.failure(file + ": cannot write the compiled classes: " + FileErrors.reason(e), e);
        }
    }

    /** Returns the names of the classes. */
    private List<String> compileInto(Path jar) throws IOException {
        JavaCompiler compiler = ToolProvider.getSystemJavaCompiler();
        if (compiler == null) {
            throw Problem.refusal(source.name() + ": this Java has no compiler; use a JDK, or give a jar");
        }
        try (FileSystem classes = FileSystems.newFileSystem(jar, Map.of("create", "true"));
                StandardJavaFileManager files = compiler.getStandardFileManager(null, Locale.ROOT, UTF_8)) {
            Path root = classes.getPath("/");
            files.setLocationFromPaths(StandardLocation.CLASS_OUTPUT, List.of(root));
            StringWriter messages = new StringWriter();
            // Release 17, so that the classes also run on any cluster worker.
            List<String> flags = List.of("--release", "17", "-proc:none", "-nowarn");
            if (!compiler.getTask(messages, files, null, flags, null, List.of(this))
                    .call()) {
                throw Problem.refusal(source.name() + " does not compile:\n"
                        + messages.toString().strip());
            }
            try (Stream<Path> tree = Files.walk(root)) {
                return tree.map(path -> root.relativize(path).toString())
                        .filter(name -> name.endsWith(".class"))
                        .map(name -> name.substring(0, name.lastIndexOf('.')).replace('/', '.'))
                        .sorted()
                        .toList();
            }
        }
    }

    private static List<Plugin> load(Path file, Path jar, List<String> classNames) {
        ClassLoader loader = Jars.loaderOf(List.of(jar));
        List<Plugin> plugins = new ArrayList<>();
        for (String name : classNames) {
            try {
                Class<?> type = Class.forName(name, false, loader);
                if (Puzzle.class.isAssignableFrom(type) && !Modifier.isAbstract(type.getModifiers())) {
                    Puzzle puzzle = (Puzzle) type.getConstructor().newInstance();
                    plugins.add(new Plugin(puzzle, file.toString(), List.of(jar)));
                }
            } catch (NoSuchMethodException | IllegalAccessException e) {
                throw Problem.refusal(
                        file + ": " + name + " must be public, with a public constructor that takes no argument");
            } catch (ReflectiveOperationException | LinkageError e) {
                throw Jars.unloadable(file, e);
            }
        }
        if (plugins.isEmpty()) {
            throw Problem.refusal(file + ": has no puzzle; one class must implement " + Puzzle.class.getName());
        }
        return plugins;
    }

    @Override
    public String getName() {
        return source.name();
    }

    @Override
    public CharSequence getCharContent(boolean ignoreEncodingErrors) {
        return source.text().replaceFirst("^\uFEFF", "");
    }

    /** As with {@code java File.java}, the file need not be named after its class. */
    @Override
    public boolean isNameCompatible(String simpleName, JavaFileObject.Kind kind) {
        return !simpleName.endsWith("-info");
    }
}
