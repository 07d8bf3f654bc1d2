package dev.forkbound.runner.internal.shell;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;

/** Finds and reads the files that the user names. */
public final class Document {
    /** The file name that stands for standard input. */
    public static final String STANDARD_INPUT = "-";

    private static final int MOST_MEGABYTES = 64;

    /** What relative paths are resolved against. */
    private static Path workingFolder = Path.of("");

    private Document() {}

    /** Java finds no relative path, and loads no plug-in, if the locale cannot spell the working folder. Linux has another name for it. */
    public static void findWorkingFolder() {
        if (!new File(System.getProperty("user.dir")).isDirectory()) {
            workingFolder = Path.of("/proc/self/cwd");
            System.setProperty("user.dir", workingFolder.toString());
        }
    }

    /** Returns what messages call a file. */
    public static String nameOf(String file) {
        return file.equals(STANDARD_INPUT) ? "standard input" : Channel.oneLine(file);
    }

    /** Returns the path that the user typed, or refuses it. */
    public static Path path(String file) {
        try {
            return workingFolder.resolve(file);
        } catch (InvalidPathException e) {
            throw CommandError.refusal(
                    nameOf(file) + ": not a file name in this locale; set LANG to a UTF-8 one, such as C.UTF-8");
        }
    }

    /** Returns the text of a file or of standard input, or refuses it. */
    public static String read(String file, Shell shell) {
        boolean standard = file.equals(STANDARD_INPUT);
        if (standard && shell.typing()) {
            shell.err().println("Type the input, then Ctrl-D on a line of its own.");
        }
        try {
            return standard ? read(nameOf(file), shell.in()) : read(path(file));
        } catch (IOException e) {
            throw CommandError.unreadable(nameOf(file), e);
        }
    }

    /** Returns the text of a file. */
    public static String read(Path file) throws IOException {
        if (Files.isDirectory(file)) {
            throw CommandError.refusal(file + ": is a folder; name the files in it");
        }
        try (InputStream in = Files.newInputStream(file)) {
            return read(file.toString(), in);
        }
    }

    private static String read(String name, InputStream in) throws IOException {
        // Reading and decoding hold several copies at once, so a small heap lowers the limit.
        int megabytes = (int) Math.min(MOST_MEGABYTES, Runtime.getRuntime().maxMemory() >> 23);
        byte[] bytes = in.readNBytes((megabytes << 20) + 1);
        if (bytes.length > megabytes << 20) {
            throw CommandError.refusal(name + ": larger than " + megabytes + " MiB, the limit"
                    + (megabytes < MOST_MEGABYTES ? " in this heap (a larger -Xmx allows up to 64 MiB)" : ""));
        }
        String text = new String(bytes, UTF_8);
        if (text.indexOf(0) >= 0) {
            throw CommandError.refusal(name + ": not UTF-8 text; save it as UTF-8");
        }
        return text;
    }
}
