package dev.forkbound.runner.internal.shell;

import java.io.Console;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import org.slf4j.LoggerFactory;

/**
 * The standard streams.
 *
 * @param typing whether the input comes from a keyboard
 * @param out for results only
 * @param err for everything else
 */
public record Shell(InputStream in, boolean typing, Channel out, Channel err) {
    /** Returns this process's streams. Whatever a plug-in prints from now on goes to standard error. */
    public static Shell ofProcess() {
        System.setOut(System.err);
        return new Shell(System.in, isTerminal(0), channel(FileDescriptor.out, 1), channel(FileDescriptor.err, 2));
    }

    private static Channel channel(FileDescriptor descriptor, int number) {
        boolean terminal = isTerminal(number);
        boolean colour = terminal && System.getenv("NO_COLOR") == null && !"dumb".equals(System.getenv("TERM"));
        // A Windows console has an encoding of its own. The property's name has had no prefix since JDK 19.
        String property = number == 1 ? "stdout.encoding" : "stderr.encoding";
        String name = System.getProperty(
                property, System.getProperty("sun." + property, System.getProperty("native.encoding")));
        System.setProperty(property, name);
        Charset charset = Charset.forName(name);
        return new Channel(new FileOutputStream(descriptor), charset, terminal, colour);
    }

    /**
     * The launcher names the streams that are terminals. Without it, Linux says so of each stream. Java itself can only say
     * whether input and output both are, so then standard error is taken not to be one.
     */
    private static boolean isTerminal(int descriptor) {
        String named = System.getProperty("forkbound.terminals");
        if (named != null) {
            return named.contains(Integer.toString(descriptor));
        }
        try {
            String device = Files.readSymbolicLink(Path.of("/proc/self/fd/" + descriptor))
                    .toString();
            return device.startsWith("/dev/pts/") || device.startsWith("/dev/tty");
        } catch (IOException e) {
            return descriptor != 2 && consoleIsTerminal();
        }
    }

    /** JDK 22 to 24 have a console off a terminal too, and 22 added the method that tells. */
    @SuppressWarnings("SystemConsoleNull")
    private static boolean consoleIsTerminal() {
        Console console = System.console();
        try {
            return console != null
                    && (Boolean) Console.class.getMethod("isTerminal").invoke(console);
        } catch (ReflectiveOperationException beforeJdk22) {
            return true;
        }
    }

    /** Tells the user of something that does not end the command. */
    public void warn(String message) {
        err.println("forkbound: warning: " + Flags.inPlaceOfCalls(message));
    }

    /** Tells the user of a problem, with its stack trace in the log, and returns its exit code. */
    public Exit report(CommandError problem) {
        err.println("forkbound: " + problem.getMessage());
        if (problem.getCause() != null) {
            LoggerFactory.getLogger(Shell.class).debug("Cause", problem.getCause());
        }
        return problem.exit();
    }
}
