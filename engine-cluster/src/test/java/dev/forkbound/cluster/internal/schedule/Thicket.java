package dev.forkbound.cluster.internal.schedule;

import dev.forkbound.api.Evaluator;
import dev.forkbound.api.Instance;
import dev.forkbound.api.Moves;
import dev.forkbound.api.SearchProblem;
import dev.forkbound.core.internal.spi.work.Branch;
import dev.forkbound.core.internal.spi.work.MovePath;
import dev.forkbound.core.internal.spi.work.Round;
import dev.forkbound.core.internal.spi.work.Scores;

/**
 * A tree that no search can finish unless it knows of the prize. Move 0 from the start leads to 2^60 leaves that are
 * bounded below the prize and hold no solution, move 1 to the prize, and move 2, which is never listed, throws.
 */
final class Thicket implements SearchProblem<Integer>, Evaluator<Integer> {
    static final long PRIZE = 7;
    static final Branch ENDLESS = branch(0);
    static final Branch WINNING = branch(1);
    static final Branch THROWING = branch(2);

    private static final int AT_PRIZE = -1;

    static Instance<Integer> instance() {
        Thicket thicket = new Thicket();
        return Instance.optimizing(thicket, thicket);
    }

    private static Branch branch(int move) {
        return new Branch(MovePath.START.then(move, move), Scores.UNLIMITED, 0.5);
    }

    static Round round() {
        return new Round(Round.TableAction.KEEP, Scores.LOWEST, Scores.UNLIMITED, true, Long.MAX_VALUE, Long.MAX_VALUE);
    }

    @Override
    public Integer start() {
        return 0;
    }

    @Override
    public void moves(Integer depth, Moves out) {
        if (depth != AT_PRIZE && depth <= 60) {
            out.add(0);
            out.add(1);
        }
    }

    @Override
    public Integer apply(Integer depth, int move, Integer spare) {
        if (move == 2) {
            throw new ArithmeticException("a thorn");
        }
        return depth == 0 && move == 1 ? AT_PRIZE : depth + 1;
    }

    @Override
    public boolean isSolution(Integer depth) {
        return depth == AT_PRIZE;
    }

    @Override
    public long value(Integer depth) {
        return depth == AT_PRIZE ? PRIZE : 0;
    }

    @Override
    public long bound(Integer depth) {
        return depth > 0 ? PRIZE - 1 : PRIZE;
    }
}
