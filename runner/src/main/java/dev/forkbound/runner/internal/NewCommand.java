package dev.forkbound.runner.internal;

import dev.forkbound.core.internal.spi.search.FileErrors;
import dev.forkbound.runner.internal.scaffold.Scaffold;
import dev.forkbound.runner.internal.shell.CommandError;
import dev.forkbound.runner.internal.shell.Document;
import dev.forkbound.runner.internal.shell.Exit;
import dev.forkbound.runner.internal.shell.Syntax;
import java.io.IOException;
import java.net.URI;
import java.net.URL;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.Path;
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
        syntax.operand("NAME", "A name such as peg-solitaire for a project, or PegSolitaire.java. Required.");
    }

    @Override
    Exit run(Invocation call) {
        String name = call.arguments().required("NAME");
        Scaffold scaffold = new Scaffold(parent, call.catalog());
        String steps;
        try {
            if (name.endsWith(".java")) {
                steps = "echo 8 7 7 | forkbound solve " + scaffold.writeFile(name) + " --plugins NAME --explain";
            } else {
                scaffold.writeProject(name, jar);
                steps =
                        "cd NAME\n  mvn package\n  java -jar lib/forkbound.jar solve NAME --plugins target/NAME.jar sample.txt";
            }
        } catch (FileAlreadyExistsException e) {
            throw CommandError.refusal("./" + name + " already exists; choose another name, or move it away");
        } catch (IOException e) {
            throw CommandError.refusal("cannot write ./" + name + ": " + FileErrors.reason(e));
        }
        String text = "Wrote ./NAME, with a small working puzzle to rewrite. To run it:\n\n  " + steps;
        call.shell().out().println(text.replace("NAME", name));
        return Exit.OK;
    }

    private static Path runningJar() {
        URL location = NewCommand.class.getProtectionDomain().getCodeSource().getLocation();
        Path code = Path.of(URI.create(location.toString()));
        if (!Files.isRegularFile(code)) {
            throw CommandError.refusal("new copies forkbound.jar into the project, so it must be run from that jar");
        }
        return code;
    }
}
