package dev.forkbound.core.internal.driver;

import dev.forkbound.api.Instance.Kind;
import dev.forkbound.core.internal.checkpoint.Snapshot;
import dev.forkbound.core.internal.tree.Branch;
import dev.forkbound.core.internal.tree.Harvest;
import dev.forkbound.core.internal.tree.Round;
import dev.forkbound.core.internal.tree.Scores;
import dev.forkbound.core.internal.tree.Solution;
import dev.forkbound.core.internal.tree.Tally;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;

/**
 * What a search knows between rounds, and what follows from each round's harvest. The search is finished when no branch
 * is open.
 *
 * <p>Optimising and counting go through the tree once. Deepening goes through it again, under a lower ceiling, for as
 * long as the last pass cut something.
 *
 * <p>A deterministic search then <i>settles</i> its path: it asks whether any branch before the best path holds a
 * solution as good, and asks again of each one that it finds. The table and the threads can change which solution
 * answers that question but not whether one does, so the path that remains is the first in one thread's order.
 */
final class Ledger {
    private final Plan plan;
    private final Kind kind;
    private final Paths<?> paths;

    private long ceiling;
    private long bestCut;
    private boolean settling;
    private boolean cutByTable;
    private @Nullable Solution best;
    private List<Branch> open;
    private Tally tally;
    private int scope;

    Ledger(Plan plan, Paths<?> paths, Snapshot snapshot) {
        this.plan = plan;
        this.kind = plan.instance().kind();
        this.paths = paths;
        this.ceiling = snapshot.ceiling();
        this.bestCut = snapshot.bestCut();
        this.settling = snapshot.settling();
        this.cutByTable = snapshot.cutByTable();
        this.best = snapshot.best();
        this.open = snapshot.open();
        this.tally = snapshot.tally();
        if (best != null && open.isEmpty() && !settling) {
            settle(best, false);
        }
    }

    /** Returns the snapshot of a search that has not begun. */
    static Snapshot opening(Plan plan, Paths<?> paths) {
        long ceiling = paths.startBound();
        boolean hopeless = plan.instance().kind() == Kind.DEEPENING && ceiling == Scores.LOWEST;
        List<Branch> open = hopeless ? List.of() : List.of(Branch.root(ceiling));
        return new Snapshot(ceiling, Scores.LOWEST, false, false, null, open, Tally.ZERO, 0);
    }

    Snapshot snapshot(long nanos) {
        return new Snapshot(ceiling, bestCut, settling, cutByTable, best, open, tally, nanos);
    }

    /** Returns the open branches, in the order in which one thread would search them. */
    List<Branch> open() {
        return open;
    }

    @Nullable
    Solution best() {
        return best;
    }

    long nodes() {
        return tally.nodes();
    }

    Round nextRound(long nodes, long nanos) {
        if (settling || kind == Kind.DEEPENING) {
            return new Round(scope, ceiling, ceiling, true, nodes, nanos);
        }
        long need = best == null ? Scores.LOWEST : Scores.above(best.score());
        return new Round(scope, need, ceiling, plan.pruning(), nodes, nanos);
    }

    void absorb(Round round, Harvest harvest) {
        tally = tally.plus(settling ? harvest.tally().withoutLeaves() : harvest.tally());
        cutByTable |= harvest.tally().duplicates() > 0;
        bestCut = Math.max(bestCut, harvest.bestCut());
        Solution found = harvest.best();
        best = settling && found != null ? found : Solution.better(best, found);
        open = new ArrayList<>(harvest.open());
        Collections.sort(open);

        if (best != null && found != null && round.isEndedBy(found.score())) {
            settle(best, !cutByTable);
        } else if (open.isEmpty() && !settling) {
            if (best != null) {
                settle(best, false);
            } else if (kind == Kind.DEEPENING && bestCut != Scores.LOWEST) {
                deepen();
            }
        }
    }

    private void deepen() {
        ceiling = bestCut;
        bestCut = Scores.LOWEST;
        cutByTable = false;
        open = List.of(Branch.root(ceiling));
    }

    /**
     * The answer is proven. Opens whatever could hold an earlier path to it, if the path matters.
     *
     * @param tiesAreOpen whether no equally good solution can have been cut so far
     */
    private void settle(Solution proven, boolean tiesAreOpen) {
        if (!plan.deterministic()) {
            open = List.of();
        } else if (tiesAreOpen) {
            open.removeIf(branch -> branch.trail().compareTo(proven.trail()) >= 0);
        } else {
            open = paths.before(proven.trail());
        }
        ceiling = proven.score();
        settling = plan.deterministic();
        cutByTable = false;
        scope++;
    }

    Standing standing(long nanos) {
        double shareOpen = 0;
        for (Branch branch : open) {
            shareOpen += branch.share();
        }
        OptionalLong answer = best == null ? OptionalLong.empty() : valueOf(best.score());
        if (kind == Kind.COUNTING) {
            answer = OptionalLong.of(tally.solutions());
        }
        OptionalLong bound = open.isEmpty() || settling ? answer : openBound();
        return new Standing(answer, bound, Math.max(0, 1 - shareOpen), tally, Duration.ofNanos(nanos));
    }

    private OptionalLong openBound() {
        if (kind == Kind.DEEPENING) {
            return valueOf(ceiling);
        }
        long bound = best == null ? Scores.LOWEST : best.score();
        for (Branch branch : open) {
            bound = Math.max(bound, branch.bound());
        }
        return bound == Scores.UNLIMITED ? OptionalLong.empty() : valueOf(bound);
    }

    private OptionalLong valueOf(long score) {
        return OptionalLong.of(score ^ Scores.flip(plan.instance()));
    }
}
