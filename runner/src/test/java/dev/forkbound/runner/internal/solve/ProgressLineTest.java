package dev.forkbound.runner.internal.solve;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.forkbound.api.Instance;
import dev.forkbound.core.Progress;
import dev.forkbound.core.internal.spi.work.Scale;
import dev.forkbound.runner.internal.shell.Channel;
import java.io.ByteArrayOutputStream;
import java.time.Duration;
import java.util.OptionalLong;
import org.junit.jupiter.api.Test;

class ProgressLineTest {
    private final ByteArrayOutputStream err = new ByteArrayOutputStream();
    private final Channel channel = new Channel(err, UTF_8, true, false);
    private final ProgressLine line =
            new ProgressLine(channel, new Answers((input, options) -> null, Scale.WHOLE), Instance.Kind.OPTIMIZING);

    private static Progress after(int seconds) {
        return new Progress(
                Duration.ofSeconds(seconds), 2_000_000L * seconds, OptionalLong.of(16), OptionalLong.of(64), 0.25);
    }

    @Test
    void terminalSeesProgressAndACleanLineBeforeAMessage() {
        line.accept(after(65));
        channel.println("a warning");

        assertThat(err.toString(UTF_8))
                .matches("\r0:01:05  2.0M nodes/s  best 16  bound 64  gap 300.00%  about 25.0% done\r +\ra warning\n");
    }

    @Test
    void shortSearchShowsNothing() {
        line.accept(after(0));
        channel.showStatus("");

        assertThat(err.size()).isZero();
    }
}
