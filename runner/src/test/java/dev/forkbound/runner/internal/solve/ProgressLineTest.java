package dev.forkbound.runner.internal.solve;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.forkbound.api.Instance;
import dev.forkbound.core.Progress;
import dev.forkbound.core.internal.run.ProgressSnapshot;
import dev.forkbound.core.internal.tree.Counts;
import dev.forkbound.runner.internal.shell.Channel;
import dev.forkbound.runner.internal.shell.Shell;
import java.io.ByteArrayOutputStream;
import java.io.InputStream;
import java.lang.reflect.Constructor;
import java.math.BigInteger;
import java.time.Duration;
import java.util.OptionalLong;
import org.junit.jupiter.api.Test;

class ProgressLineTest {
    private final ByteArrayOutputStream err = new ByteArrayOutputStream();
    private final Channel channel = new Channel(err, UTF_8, true, false);
    private final ProgressLine line = new ProgressLine(
            new Shell(InputStream.nullInputStream(), false, channel, channel),
            (input, options) -> null,
            Instance.Kind.OPTIMIZING);

    private static Progress after(int seconds) throws ReflectiveOperationException {
        Counts counts = new Counts(2_000_000L * seconds, 0, 0, 0, 0, 0);
        Constructor<Progress> constructor = Progress.class.getDeclaredConstructor(ProgressSnapshot.class);
        constructor.setAccessible(true);
        return constructor.newInstance(new ProgressSnapshot(
                OptionalLong.of(16), BigInteger.ZERO, OptionalLong.of(64), 0.25, counts, Duration.ofSeconds(seconds)));
    }

    @Test
    void terminalSeesProgressAndACleanLineAtTheEnd() throws ReflectiveOperationException {
        line.report(after(65));
        line.close();

        assertThat(err.toString(UTF_8)).matches("\r0:01:05  2.0M nodes/s  best 16  bound 64  about 25.0% done\r +\r");
    }

    @Test
    void shortSearchShowsNothing() throws ReflectiveOperationException {
        line.report(after(0));
        line.close();

        assertThat(err.size()).isZero();
    }
}
