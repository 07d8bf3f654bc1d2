package dev.forkbound.api;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatNullPointerException;

import org.junit.jupiter.api.Test;

class InstanceTest {
    private static final SearchProblem<Integer> STILL = new SearchProblem<>() {
        @Override
        public Integer start() {
            return 0;
        }

        @Override
        public void moves(Integer state, Moves out) {}

        @Override
        public Integer apply(Integer state, int move, Integer spare) {
            return state;
        }
    };

    private record Worth(Sense sense) implements Evaluator<Integer> {
        @Override
        public long value(Integer state) {
            return state;
        }
    }

    @Test
    void eachFactoryAsksItsOwnQuestion() {
        Worth cost = new Worth(Sense.MINIMIZE);
        assertThat(Instance.optimizing(STILL, cost).kind()).isEqualTo(Instance.Kind.OPTIMIZING);
        assertThat(Instance.cheapest(STILL, cost).kind()).isEqualTo(Instance.Kind.CHEAPEST);
        assertThat(Instance.counting(STILL).kind()).isEqualTo(Instance.Kind.COUNTING);
        assertThat(Instance.counting(STILL).evaluator().value(7)).isZero();
    }

    @Test
    void deepeningRefusesToMaximise() {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Instance.cheapest(STILL, new Worth(Sense.MAXIMIZE)))
                .withMessageContaining("Sense.MINIMIZE");
    }

    @Test
    void aMissingPartIsNamed() {
        assertThatNullPointerException()
                .isThrownBy(() -> Instance.counting(null))
                .withMessage("problem");
        assertThatNullPointerException()
                .isThrownBy(() -> Instance.optimizing(STILL, null))
                .withMessage("evaluator");
    }

    @Test
    void theDefaultBoundCutsNothingInEitherSense() {
        assertThat(new Worth(Sense.MAXIMIZE).bound(0)).isEqualTo(Long.MAX_VALUE);
        assertThat(new Worth(Sense.MINIMIZE).bound(0)).isEqualTo(Long.MIN_VALUE);
    }
}
