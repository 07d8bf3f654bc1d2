package dev.forkbound.runner.internal.stress;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.concurrent.TimeUnit.MILLISECONDS;

import com.google.common.base.Stopwatch;
import com.google.common.base.Strings;
import com.google.common.util.concurrent.ThreadFactoryBuilder;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.time.Duration;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.TimeoutException;
import org.jspecify.annotations.Nullable;

/** Someone else's program, run once for each input as a judge would run it: with no shell, and under limits. */
public record ExternalProgram(List<String> command, Duration timeout) {
    static final int MOST_OUTPUT_BYTES = 1 << 20;
    private static final int MOST_ERROR_BYTES = 2_000;
    private static final long POLL_MILLIS = 50;

    /** Each pipe needs a thread of its own, since the program may block on any of them. */
    private static final ExecutorService PIPES = Executors.newCachedThreadPool(new ThreadFactoryBuilder()
            .setNameFormat("forkbound-pipe")
            .setDaemon(true)
            .build());

    enum Ending {
        EXITED,
        CRASHED,
        TIMED_OUT,
        FLOODED
    }

    /**
     * What one run did.
     *
     * @param errors the beginning of its standard error
     */
    record Run(Ending ending, int exitCode, String output, String errors) {}

    /**
     * Runs the program, and ends it and its descendants if they are still going.
     *
     * @throws IOException if it cannot be started
     */
    Run run(String input) throws IOException, InterruptedException {
        Process process = start();
        // Noted while they run: a process stops being a descendant when its parent exits.
        Set<ProcessHandle> family = new LinkedHashSet<>(List.of(process.toHandle()));
        try {
            PIPES.execute(() -> feed(process, input));
            Future<byte[]> output = PIPES.submit(() -> process.getInputStream().readNBytes(MOST_OUTPUT_BYTES + 1));
            Future<byte[]> errors = PIPES.submit(() -> skim(process.getErrorStream()));
            Stopwatch clock = Stopwatch.createStarted();
            do {
                byte[] printed = poll(output);
                if (printed != null && printed.length > MOST_OUTPUT_BYTES) {
                    return new Run(Ending.FLOODED, 0, text(printed), "");
                }
                if (printed != null && process.waitFor(POLL_MILLIS, MILLISECONDS)) {
                    return process.exitValue() == 0
                            ? new Run(Ending.EXITED, 0, text(printed), "")
                            : new Run(Ending.CRASHED, process.exitValue(), text(printed), text(poll(errors)));
                }
                process.descendants().forEach(family::add);
            } while (clock.elapsed().compareTo(timeout) < 0);
            return new Run(Ending.TIMED_OUT, 0, "", "");
        } finally {
            end(process, family);
        }
    }

    /** The launcher may have set {@code LC_ALL} for Java's sake. It then passes on the user's own value, which is empty if there was none. */
    private Process start() throws IOException {
        ProcessBuilder builder = new ProcessBuilder(command);
        String usersLocale = System.getProperty("forkbound.user.lcAll");
        if (usersLocale != null) {
            builder.environment().compute("LC_ALL", (name, ours) -> Strings.emptyToNull(usersLocale));
        }
        return builder.start();
    }

    /** Parents go first, so that none starts another child in the place of one that was ended. */
    private static void end(Process process, Set<ProcessHandle> family) throws IOException {
        for (ProcessHandle member : List.copyOf(family)) {
            if (member.isAlive()) {
                member.descendants().forEach(family::add);
            }
        }
        family.forEach(ProcessHandle::destroyForcibly);
        process.onExit().join();
        process.getInputStream().close();
    }

    private static void feed(Process process, String input) {
        try (OutputStream stream = process.getOutputStream()) {
            stream.write(input.getBytes(UTF_8));
        } catch (IOException ignored) {
            // The program exited without reading everything, which a judge allows.
        }
    }

    /** A judge ignores standard error, so any amount is allowed there. */
    private static byte[] skim(InputStream stream) throws IOException {
        byte[] beginning = stream.readNBytes(MOST_ERROR_BYTES);
        stream.transferTo(OutputStream.nullOutputStream());
        return beginning;
    }

    /** Waits briefly for all that a pipe carries, and returns null if it is still open. */
    private static byte @Nullable [] poll(Future<byte[]> pipe) throws InterruptedException {
        try {
            return pipe.get(POLL_MILLIS, MILLISECONDS);
        } catch (TimeoutException e) {
            return null;
        } catch (ExecutionException e) {
            throw new IllegalStateException("cannot read the program's output", e);
        }
    }

    private static String text(byte @Nullable [] bytes) {
        return bytes == null ? "" : new String(bytes, UTF_8);
    }
}
