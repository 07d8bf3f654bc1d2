package dev.forkbound.core.internal.strategy.localsearch;

import com.google.common.primitives.Ints;
import dev.forkbound.core.internal.parallel.Incumbent;
import dev.forkbound.core.internal.spi.work.MovePath;
import dev.forkbound.core.internal.spi.work.Scores;
import dev.forkbound.core.internal.spi.work.Solution;
import java.util.function.BooleanSupplier;

/**
 * One thread's iterated local search (Lourenço, Martin and Stützle, 2003). It keeps every edit that is no worse. When edits have
 * stopped gaining, it goes back to the best path that it has had, makes a few edits whatever they cost, and descends again.
 */
final class Descent {
    /** A descent has ended after so many edits with no gain, for each move of the path. */
    private static final int PATIENCE = 50;

    private static final int KICKS = 3;

    private final PathEditor<?> editor;
    private final BooleanSupplier stopping;

    /** The best path that it has had, from which each descent starts. Of several, it is the latest. */
    private int[] home = new int[0];

    private long homeScore = PathEditor.FAILED;
    private long editsInVain;
    private int kicksLeft;

    Descent(PathEditor<?> editor, BooleanSupplier stopping) {
        this.editor = editor;
        this.stopping = stopping;
    }

    /** Searches until the round ends, and returns the states made. It starts from the best solution if that beats its own. */
    long run(Solution best, long mostNodes, Incumbent round) {
        if (best.score() > Math.max(homeScore, editor.score)) {
            home = Ints.toArray(best.path().moves());
            homeScore = best.score();
            goHome();
        }
        editor.nodes = 0;
        do {
            step(mostNodes, round);
        } while (editor.nodes < mostNodes && !round.haltIfDue());
        editor.release();
        return editor.nodes;
    }

    private void goHome() {
        editor.load(home, stopping);
        editsInVain = 0;
        kicksLeft = 0;
    }

    private void step(long mostNodes, Incumbent round) {
        long before = editor.score;
        if (before == PathEditor.FAILED || ++editsInVain > PATIENCE * (editor.length + 1L)) {
            // Where most edits are illegal, it may have been the kicks that ran out of patience.
            int kicks = kicksLeft == 0 ? KICKS : 0;
            if (before >= homeScore) {
                home = editor.codes();
                homeScore = before;
            }
            goHome();
            kicksLeft = kicks;
        } else if (editor.tryEdit(kicksLeft > 0 ? Scores.above(PathEditor.FAILED) : before, mostNodes, round)) {
            editsInVain = kicksLeft > 0 || editor.score > before ? 0 : editsInVain;
            kicksLeft = Math.max(0, kicksLeft - 1);
            if (editor.score > before && editor.score >= round.cutoff()) {
                publish(round);
            }
        }
    }

    private void publish(Incumbent round) {
        editor.load(editor.codes(), stopping);
        if (editor.score >= round.cutoff()) {
            home = editor.codes();
            homeScore = editor.score;
            round.offer(new Solution(homeScore, MovePath.of(home)));
        }
    }
}
