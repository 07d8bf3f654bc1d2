package dev.forkbound.runner.internal;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.forkbound.runner.internal.shell.Channel;
import dev.forkbound.runner.internal.shell.Shell;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.InputStream;
import java.util.Arrays;

/** What one command did, when run inside the test's JVM with its streams redirected. */
record Run(int exit, String out, String err) {
    static Run of(Object... words) {
        return withInput("", words);
    }

    static Run withInput(String input, Object... words) {
        return withInput(new ByteArrayInputStream(input.getBytes(UTF_8)), words);
    }

    static Run withInput(InputStream input, Object... words) {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        ByteArrayOutputStream err = new ByteArrayOutputStream();
        Shell shell =
                new Shell(input, false, new Channel(out, UTF_8, false, false), new Channel(err, UTF_8, false, false));
        int exit = new Cli(shell)
                .run(Arrays.stream(words).map(String::valueOf).toList())
                .code();
        return new Run(exit, out.toString(UTF_8), err.toString(UTF_8));
    }
}
