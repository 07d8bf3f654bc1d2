package dev.forkbound.cluster.internal.schedule;

import static org.assertj.core.api.Assertions.assertThat;

import dev.forkbound.core.internal.tree.Round;
import dev.forkbound.core.internal.tree.Scores;
import java.util.List;
import java.util.OptionalLong;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;


class StationTest {
    private final Station station = new Station(1, find -> {});

    StationTest() {
        station.prepare(Thicket.instance(), new Job("", "", true, Integer.MAX_VALUE));
    }

    @AfterEach
    void close() {
        station.close();
    }

    @Test
    void haltThatOvertakesItsTaskIsRemembered() {
        station.advise(new Advice(1, OptionalLong.empty(), true));

        assertThat(station.search(new Task(1, Thicket.round(), List.of(Thicket.ENDLESS)))
                        .open())
                .isNotEmpty();
    }

    @Test
    void scoreThatOvertakesItsTaskSurvivesOlderAdvice() {
        station.advise(new Advice(2, OptionalLong.of(Thicket.PRIZE), false));
        station.advise(new Advice(2, OptionalLong.of(0), false));
        station.advise(new Advice(1, OptionalLong.empty(), true));

        assertThat(station.search(new Task(2, Thicket.round(), List.of(Thicket.ENDLESS)))
                        .open())
                .isEmpty();
    }

    @Test
    void adviceAboutAnotherTaskIsIgnored() {
        Round brief = new Round(0, Scores.LOWEST, Scores.UNLIMITED, true, 1000, Long.MAX_VALUE);
        for (long other : new long[] {1, 3}) {
            station.advise(new Advice(other, OptionalLong.of(Thicket.PRIZE), true));

            assertThat(station.search(new Task(2, brief, List.of(Thicket.ENDLESS)))
                            .tally()
                            .nodes())
                    .isEqualTo(1000);
        }
    }
}
