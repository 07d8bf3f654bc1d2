package dev.forkbound.core.internal.check;

import static org.assertj.core.api.Assertions.assertThat;

import dev.forkbound.api.Instance;
import dev.forkbound.api.Key;
import dev.forkbound.api.Moves;
import dev.forkbound.api.SearchProblem;
import dev.forkbound.core.Check;
import dev.forkbound.core.CheckReport;
import org.junit.jupiter.api.Test;

class WaitingTest {
    private static final int START = 0;
    private static final int WAITED = 1;
    private static final int GOAL = 2;

    /** Finishing at once is called dominated, because one can wait first. The key says that waiting changes nothing. */
    private record Waiting(boolean keyed) implements SearchProblem<Integer> {
        CheckReport check() {
            return Check.of(Instance.optimizing(this, state -> state == GOAL ? 5 : 0))
                    .budget(1000)
                    .run();
        }

        @Override
        public Integer start() {
            return START;
        }

        @Override
        public void moves(Integer state, Moves out) {
            if (state == START) {
                out.add(WAITED);
                out.addDominated(GOAL);
            } else if (state == WAITED) {
                out.add(GOAL);
            }
        }

        @Override
        public Integer apply(Integer state, int move, Integer spare) {
            return move;
        }

        @Override
        public void key(Integer state, Key out) {
            if (keyed) {
                out.add(state == GOAL ? 1 : 0);
            }
        }
    }

    @Test
    void dominatedMoveMatchedOnlyByALongerWayIsAFaultUnderAKey() {
        assertThat(new Waiting(true).check().fault()).hasValue("dominated-move");
        assertThat(new Waiting(false).check().passed()).isTrue();
    }
}
