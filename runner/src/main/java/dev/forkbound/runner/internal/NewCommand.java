package dev.forkbound.runner.internal;

import dev.forkbound.core.internal.spi.search.FileErrors;
import dev.forkbound.runner.internal.plugins.Catalog;
import dev.forkbound.runner.internal.scaffold.OneFile;
import dev.forkbound.runner.internal.scaffold.Scaffold;
import dev.forkbound.runner.internal.shell.Channel;
import dev.forkbound.runner.internal.shell.CommandError;
import dev.forkbound.runner.internal.shell.Document;
import dev.forkbound.runner.internal.shell.Exit;
import dev.forkbound.runner.internal.shell.Syntax;
import java.io.IOException;
import java.net.URI;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Supplier;

final class NewCommand extends Command {
    private final Path parent;
    private final Supplier<Path> jar;

    NewCommand() {
        this(Document.path(""), NewCommand::runningJar);
    }

    /** Writes projects into {@code parent}, each with a copy of {@code jar}. */
    NewCommand(Path parent, Supplier<Path> jar) {
        super("new", "Write a plug-in project into ./NAME, or a puzzle of one file.", /* takesPuzzle= */ false);
        this.parent = parent;
        this.jar = jar;
    }

    @Override
    void declare(Syntax syntax) {
        syntax.operand(
                "NAME", "The new puzzle's name: lower-case letters, digits and hyphens. Or Name.java. Required.");
    }

    @Override
    Exit run(Invocation call) {
        List<String> operands = call.arguments().operands("NAME");
        if (operands.isEmpty()) {
            throw CommandError.refusal(
                    "new needs a name, as in 'forkbound new peg-solitaire' or 'forkbound new PegSolitaire.java'");
        }
        String name = operands.get(0);
        try {
            call.shell()
                    .out()
                    .println(
                            name.endsWith(".java")
                                    ? writeFile(name, call.catalog())
                                    : writeProject(name, call.catalog()));
            return Exit.OK;
        } catch (IllegalArgumentException e) {
            throw CommandError.refusal(Channel.oneLine(String.valueOf(e.getMessage())));
        } catch (FileAlreadyExistsException e) {
            throw CommandError.refusal("./" + name + " already exists; choose another name, or move it away");
        } catch (IOException e) {
            throw CommandError.refusal("cannot write ./" + name + ": " + FileErrors.reason(e));
        }
    }

    private String writeFile(String name, Catalog catalog) throws IOException {
        OneFile puzzle = new OneFile(name);
        requireFree(puzzle.puzzleName(), catalog);
        puzzle.write(parent.resolve(name));
        return "Wrote ./" + name
                + ", with a small working puzzle to rewrite. To run it:\n\n  echo 8 7 7 | forkbound solve "
                + puzzle.puzzleName() + " --plugins " + name + " --explain";
    }

    private String writeProject(String name, Catalog catalog) throws IOException {
        requireFree(name, catalog);
        new Scaffold(name).write(parent.resolve(name), jar.get());
        return """
                Wrote ./NAME, with a small working puzzle to rewrite. To build and run it:

                  cd NAME
                  mvn package
                  java -jar lib/forkbound.jar solve NAME --plugins target/NAME.jar sample.txt\
                """.replace("NAME", name);
    }

    private static void requireFree(String name, Catalog catalog) {
        if (catalog.has(name)) {
            throw CommandError.refusal("'" + name + "' is the name of a built-in puzzle; choose another");
        }
    }

    private static Path runningJar() {
        Path code = Path.of(URI.create(NewCommand.class
                .getProtectionDomain()
                .getCodeSource()
                .getLocation()
                .toString()));
        if (!Files.isRegularFile(code)) {
            throw CommandError.refusal("new copies forkbound.jar into the project, so it must be run from that jar");
        }
        return code;
    }
}
