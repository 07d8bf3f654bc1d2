package dev.forkbound.core.internal.strategy;

import static org.assertj.core.api.Assertions.assertThat;

import dev.forkbound.api.Instance;
import dev.forkbound.api.Key;
import dev.forkbound.api.Moves;
import dev.forkbound.api.SearchProblem;
import dev.forkbound.core.Search;
import dev.forkbound.core.internal.parallel.Observer;
import dev.forkbound.core.internal.run.Driver;
import dev.forkbound.core.internal.run.Settings;
import dev.forkbound.core.internal.strategy.layered.Beam;
import org.junit.jupiter.api.Test;

class BeamShareTest {
    /** Its first turn goes on loading classes. Judged by that, it would wait thirty times as long for a second. */
    @Test
    void beamOfAPuzzleWithResourcesIsFavouredBeforeItHasMergedAnything() {
        SearchProblem<Integer> line = new SearchProblem<>() {
            @Override
            public Integer start() {
                return 0;
            }

            @Override
            public void moves(Integer at, Moves out) {
                for (int step = 1; step <= 2 && at < 9; step++) {
                    out.add(step);
                }
            }

            @Override
            public Integer apply(Integer at, int step, Integer spare) {
                return at + step;
            }

            @Override
            public void key(Integer at, Key out) {
                out.lessIsBetter(at);
            }
        };
        Settings settings =
                Settings.of(Search.of(Instance.optimizing(line, at -> 0)).threads(1));
        Driver driver = new Driver(settings);
        try (Context context = new Context(driver, Observer.NONE)) {
            DepthFirst depthFirst = DepthFirst.fromTop(context);
            depthFirst.advance(10, Long.MAX_VALUE);

            assertThat(context.state.best()).isNotNull();
            assertThat(new BeamShare(context, depthFirst).of(new Beam(context, context.roots())))
                    .isGreaterThan(1);
        }
    }
}
