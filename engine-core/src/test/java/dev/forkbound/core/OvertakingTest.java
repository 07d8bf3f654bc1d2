package dev.forkbound.core;

import static org.assertj.core.api.Assertions.assertThat;

import dev.forkbound.api.Evaluator;
import dev.forkbound.api.Instance;
import dev.forkbound.api.Key;
import dev.forkbound.api.Moves;
import dev.forkbound.api.SearchProblem;
import dev.forkbound.api.Sense;
import org.junit.jupiter.api.Test;

/**
 * Two paths, 0-1-3-5 and 0-2-4-5, share their keys and take turns to be the cheaper. The key's contract allows that, and
 * each path's entry from one iteration must not cut the other path in the next.
 */
class OvertakingTest implements SearchProblem<Integer>, Evaluator<Integer> {
    private static final long[] COSTS = {0, 2, 1, 3, 4, 10};

    @Test
    void pathsThatOvertakeEachOtherDoNotBothGetCut() {
        assertThat(Search.of(Instance.cheapest(this, this))
                        .strategy(Strategy.DEPTH_FIRST)
                        .threads(1)
                        .run()
                        .answer())
                .hasValue(10);
    }

    @Override
    public Integer start() {
        return 0;
    }

    @Override
    public void moves(Integer state, Moves out) {
        if (state == 0) {
            out.add(1);
        }
        if (state < 5) {
            out.add(Math.min(5, state + 2));
        }
    }

    @Override
    public Integer apply(Integer state, int move, Integer spare) {
        return move;
    }

    @Override
    public boolean isSolution(Integer state) {
        return state == 5;
    }

    @Override
    public void key(Integer state, Key out) {
        out.add((state + 1) / 2);
    }

    @Override
    public long value(Integer state) {
        return COSTS[state];
    }

    @Override
    public long bound(Integer state) {
        return Math.max(3, COSTS[state]);
    }

    @Override
    public Sense sense() {
        return Sense.MINIMIZE;
    }
}
