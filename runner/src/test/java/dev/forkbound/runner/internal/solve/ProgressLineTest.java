package dev.forkbound.runner.internal.solve;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.forkbound.api.Instance;
import dev.forkbound.core.internal.driver.Standing;
import dev.forkbound.core.internal.tree.Tally;
import dev.forkbound.runner.internal.shell.Channel;
import dev.forkbound.runner.internal.shell.Shell;
import java.io.ByteArrayOutputStream;
import java.io.InputStream;
import java.time.Duration;
import java.util.OptionalLong;
import org.junit.jupiter.api.Test;

class ProgressLineTest {
    private final ByteArrayOutputStream err = new ByteArrayOutputStream();

    private ProgressLine line(boolean terminal) {
        Channel channel = new Channel(err, UTF_8, terminal, false);
        return new ProgressLine(
                new Shell(InputStream.nullInputStream(), false, channel, channel), Instance.Kind.OPTIMIZING);
    }

    @Test
    void terminalSeesTheStandingAfterASecondAndACleanLineAtTheEnd() {
        try (ProgressLine line = line(true)) {
            assertThat(line.interval()).isEqualTo(Duration.ofSeconds(1));
            Tally tally = new Tally(130_000_000, 0, 0, 0, 0, 0);
            line.progress(new Standing(OptionalLong.of(16), OptionalLong.of(64), 0.25, tally, Duration.ofSeconds(65)));
        }

        assertThat(err.toString(UTF_8)).matches("\r0:01:05  2.0M nodes/s  best 16  bound 64  about 25.0% done\r +\r");
    }

    @Test
    void redirectedStreamAsksForNothing() {
        try (ProgressLine line = line(false)) {
            assertThat(line.interval()).isNull();
        }

        assertThat(err.size()).isZero();
    }
}
