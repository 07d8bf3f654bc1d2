package dev.forkbound.runner.internal.profile;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.StandardOpenOption.APPEND;
import static java.nio.file.StandardOpenOption.CREATE;

import dev.forkbound.core.internal.spi.search.FileErrors;
import dev.forkbound.runner.internal.shell.Channel;
import dev.forkbound.runner.internal.shell.CommandError;
import dev.forkbound.runner.internal.shell.Document;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** Where the page goes. */
public record PageFile(Path path) {
    /** Makes sure that the file can be written and that nothing but a page would be lost, and leaves it as it was. */
    public static PageFile claim(String name, String input) {
        if (name.isBlank() || name.equals("-")) {
            throw CommandError.refusal("--html takes the name of a file, such as profile.html");
        }
        PageFile file = new PageFile(Document.path(name));
        try {
            file.check(Document.path(input.equals(Document.STANDARD_INPUT) ? "/dev/stdin" : input));
        } catch (IOException e) {
            throw CommandError.refusal(file.cannotWrite(e));
        }
        return file;
    }

    private void check(Path input) throws IOException {
        if (!Files.exists(path)) {
            Files.newOutputStream(path, CREATE, APPEND).close();
            Files.delete(path.toRealPath());
        } else if (Files.isDirectory(path)) {
            throw new IOException("it is a folder; name a file in it");
        } else if (Files.isRegularFile(path)) {
            if (Files.exists(input) && Files.isSameFile(path, input)) {
                throw new IOException("it is the input; choose another name");
            }
            // As in 'profile 2048 --html board.txt', where the page's name was forgotten.
            if (Files.size(path) > 0 && !path.toString().matches("(?is).*\\.html?")) {
                throw new IOException("it exists and is not named .html; choose another name");
            }
            Files.newOutputStream(path, APPEND).close();
        }
    }

    /** Writes the page. */
    public void write(String page) {
        try {
            Files.write(path, page.getBytes(UTF_8));
        } catch (IOException e) {
            throw CommandError.failure(cannotWrite(e), null);
        }
    }

    private String cannotWrite(IOException e) {
        return "cannot write the page to " + Channel.oneLine(path.toString()) + ": " + FileErrors.reason(e);
    }
}
