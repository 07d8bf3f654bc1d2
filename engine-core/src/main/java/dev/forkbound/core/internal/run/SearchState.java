package dev.forkbound.core.internal.run;

import static java.util.Objects.requireNonNull;

import dev.forkbound.core.internal.checkpoint.Snapshot;
import dev.forkbound.core.internal.tree.Counts;
import dev.forkbound.core.internal.tree.Question;
import dev.forkbound.core.internal.tree.Scores;
import dev.forkbound.core.internal.tree.Solution;
import java.time.Duration;
import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;

/** What a search has found and proven, whichever strategy did it. Only the driver's thread uses it. */
public final class SearchState {
    private final Question<?> question;
    private long ceiling;
    private boolean settling;
    private boolean foundEarlierPath;
    private @Nullable Solution best;
    private Counts counts;

    SearchState(Question<?> question, Snapshot snapshot) {
        this.question = question;
        this.ceiling = snapshot.ceiling();
        this.settling = snapshot.settling();
        this.best = snapshot.best();
        this.counts = snapshot.counts();
    }

    /** Returns the best solution so far. */
    public @Nullable Solution best() {
        return best;
    }

    /** Returns the work done so far. */
    public Counts counts() {
        return counts;
    }

    /** Returns the score that no solution beats. */
    public long ceiling() {
        return ceiling;
    }

    /** Returns the least score that is still of interest. */
    public long cutoff() {
        return settling ? ceiling : best == null ? Scores.LOWEST : Scores.above(best.score());
    }

    /** Whether the answer is proven, and only the first path to it is being sought or has been found. */
    public boolean isSettling() {
        return settling;
    }

    /** Whether a solution has met the ceiling, so that the strategy at work need not go on. */
    public boolean isAtCeiling() {
        return settling
                ? foundEarlierPath
                : best != null && best.score() >= ceiling && (question.prunes() || question.isCheapest());
    }

    /** Takes in a round's work, and the solution that met its cutoff. */
    public void absorb(Counts more, @Nullable Solution found) {
        counts = counts.plus(settling ? more.withoutLeaves() : more);
        foundEarlierPath |= settling && found != null;
        best = settling && found != null ? found : Solution.better(best, found);
    }

    /** Takes in a score that no solution beats, the best so far aside. */
    public void lowerCeiling(long bound) {
        ceiling = Math.min(ceiling, best == null ? bound : Math.max(bound, best.score()));
    }

    /** Begins a search for an earlier path to the proven best score. */
    public void settle() {
        ceiling = requireNonNull(best).score();
        settling = true;
        foundEarlierPath = false;
    }

    Snapshot snapshot(SearchStrategy strategy, long nanos) {
        return new Snapshot(ceiling, settling, best, strategy.save(), counts, nanos);
    }

    ProgressSnapshot progress(SearchStrategy strategy, long nanos) {
        OptionalLong answer = best == null ? OptionalLong.empty() : valueOf(best.score());
        if (question.isCount()) {
            answer = OptionalLong.of(counts.solutions());
        }
        boolean unknown = ceiling == Scores.UNLIMITED && !question.isCheapest();
        OptionalLong bound =
                strategy.isFinished() || settling ? answer : unknown ? OptionalLong.empty() : valueOf(ceiling);
        return new ProgressSnapshot(answer, bound, strategy.shareDone(), counts, Duration.ofNanos(nanos));
    }

    private OptionalLong valueOf(long score) {
        return OptionalLong.of(score ^ question.flip());
    }
}
