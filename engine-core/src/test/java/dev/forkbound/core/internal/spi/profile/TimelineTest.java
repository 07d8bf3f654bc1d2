package dev.forkbound.core.internal.spi.profile;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.BitSet;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

class TimelineTest {
    @Test
    void slicesAgreeWithMarkingEveryNanosecond() {
        for (int seed = 0; seed < 50; seed++) {
            Random random = new Random(seed);
            Timeline timeline = new Timeline(1);
            BitSet busy = new BitSet();
            BitSet steals = new BitSet();
            int now = 0;
            for (int task = random.nextInt(200); task >= 0; task--) {
                int from = now + random.nextInt(50);
                now = from + 1 + random.nextInt(200);
                steals.set(from, random.nextBoolean());
                busy.set(from, now);
                timeline.add(0, from, now, steals.get(from));
            }
            int end = now + random.nextInt(5000);

            timeline.add(Timeline.SERIAL, now, end, false);

            int from = 0;
            for (Timeline.Slice slice : timeline.tracks().get(1).slices()) {
                int to = (int) slice.to();
                assertThat(slice.from()).isEqualTo(from);
                assertThat(slice.busy() * (to - from))
                        .isCloseTo(busy.get(from, to).cardinality(), within(1e-6));
                assertThat(slice.steals()).isEqualTo(steals.get(from, to).cardinality());
                from = to;
            }
            assertThat(from).isEqualTo(end);
        }
    }

    @Test
    void tenMinutesOnTheMostThreadsFitFewTracksAndSlices() {
        long tenMinutes = 600_000_000_000L;
        Timeline timeline = new Timeline(1024);
        for (int worker = 0; worker < 1008; worker++) {
            timeline.add(worker, 0, tenMinutes, true);
        }

        List<Timeline.Track> tracks = timeline.tracks();

        assertThat(tracks).hasSize(1 + 32).allMatch(track -> track.slices().size() <= 512);
        assertThat(tracks.get(1).slices().get(0)).isEqualTo(new Timeline.Slice(0, 1L << 31, 1, 32));
        assertThat(tracks.get(32).slices()).allMatch(slice -> slice.busy() == 0.5);
    }

    @Test
    void curveOfAMillionStepsKeepsItsEndsAndAnEvenChoiceBetween() {
        Curve curve = new Curve();
        for (int step = 0; step <= 1_000_000; step++) {
            curve.add(step, step);
        }
        List<Curve.Step> steps = curve.steps();

        assertThat(steps).hasSizeBetween(256, 512).startsWith(new Curve.Step(0, 0));
        assertThat(steps).endsWith(new Curve.Step(1_000_000, 1_000_000));
        for (int i = 1; i < steps.size(); i++) {
            assertThat(steps.get(i).value() - steps.get(i - 1).value()).isBetween(1L, 1_000_000L / 256);
        }
    }
}
