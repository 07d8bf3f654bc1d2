package dev.forkbound.cluster.internal.schedule;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;
import org.junit.jupiter.api.Test;

class RunningClockTest {
    @Test
    void pauseOfTheProcessHardlyCounts() {
        AtomicLong wall = new AtomicLong(77);
        RunningClock clock = new RunningClock(wall::get);

        wall.addAndGet(100_000_000);
        assertThat(clock.nanos()).isEqualTo(100_000_000);
        wall.addAndGet(TimeUnit.HOURS.toNanos(1));
        assertThat(clock.nanos()).isLessThan(TimeUnit.SECONDS.toNanos(1));
    }
}
