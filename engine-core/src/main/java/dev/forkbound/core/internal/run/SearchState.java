package dev.forkbound.core.internal.run;

import static java.util.Objects.requireNonNull;

import dev.forkbound.core.Strategy;
import dev.forkbound.core.internal.checkpoint.Snapshot;
import dev.forkbound.core.internal.spi.search.Gap;
import dev.forkbound.core.internal.spi.search.Settings;
import dev.forkbound.core.internal.spi.search.Usage;
import dev.forkbound.core.internal.spi.work.Counts;
import dev.forkbound.core.internal.spi.work.MovePath;
import dev.forkbound.core.internal.spi.work.Round;
import dev.forkbound.core.internal.spi.work.RoundResult;
import dev.forkbound.core.internal.spi.work.Scores;
import dev.forkbound.core.internal.spi.work.Solution;
import dev.forkbound.core.internal.tree.Approach;
import dev.forkbound.core.internal.tree.Question;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What a search has found and proven, whichever strategy did it. Only the driver's thread uses it. */
public final class SearchState {
    public final Tally tally;
    public final Warnings warnings;

    /** Until there is a cheapest solution, the nearest thing to one. */
    public Approach nearest = Approach.START;

    private final Question<?> question;

    /** The least score that is of interest while there is no solution. */
    private final long floor;

    /** Whether it is that of the search itself, and not of a {@link #forTies question} that is asked once the answer is proven. */
    private final boolean whole;

    private final Settings settings;
    private long ceiling;
    private boolean proven;
    private @Nullable Solution best;
    private List<Solution> unlisted = new ArrayList<>();

    SearchState(Settings settings, Snapshot snapshot) {
        this.settings = settings;
        this.question = settings.question();
        this.tally = new Tally(settings, snapshot);
        this.warnings = new Warnings(settings.onWarning());
        // Among cheapest solutions, the lowest score stands for none at all.
        this.floor = Scores.LOWEST + (question.isCheapest() ? 1 : 0);
        this.whole = true;
        this.ceiling = snapshot.ceiling();
        this.proven = snapshot.proven();
        this.best = snapshot.best();
    }

    private SearchState(SearchState search, long score) {
        this.settings = search.settings;
        this.question = search.question;
        this.tally = search.tally;
        this.warnings = search.warnings;
        this.floor = score;
        this.whole = false;
        this.ceiling = score;
    }

    /** Returns the state of a search for any solution as good as the best. Its work counts, but its solution is neither listed nor kept. */
    public SearchState forTies() {
        return new SearchState(this, requireNonNull(best).score());
    }

    /** Whether it is that of such a search. */
    public boolean isForTies() {
        return !whole;
    }

    /** Returns the best solution so far. */
    public @Nullable Solution best() {
        return best;
    }

    /** Returns the score that no solution beats. */
    public long ceiling() {
        return ceiling;
    }

    /** Returns the least score that is still of interest. */
    public long cutoff() {
        return best == null ? floor : Scores.above(best.score());
    }

    /** Whether it is proven that no cheapest solution can be reached. */
    boolean isHopeless() {
        return question.isCheapest() && ceiling == Scores.LOWEST;
    }

    /** Whether the answer is proven, and only the first path to it is being sought or has been found. */
    public boolean isProven() {
        return proven;
    }

    /** Notes that the best solution is proven, though the search goes on for an earlier path to its score. */
    public void prove() {
        ceiling = requireNonNull(best).score();
        proven = true;
    }

    /** Takes another path to the proven score. */
    public void replacePath(MovePath path) {
        best = new Solution(ceiling, path);
    }

    /** Whether a solution has met the ceiling, so that the strategy at work need not go on. */
    public boolean isAtCeiling() {
        return best != null && best.score() >= ceiling && stopsAtCeiling();
    }

    /**
     * A search without pruning visits every node, if there is an end to them. A space's bound stops at the highest score, so that score
     * does not show that no total overflows.
     */
    private boolean stopsAtCeiling() {
        return !whole
                || question.isCheapest()
                || (question.prunes() && (ceiling != Scores.UNLIMITED || question.space() == null));
    }

    /** Returns a round that seeks what is still of interest, and lists and limits solutions as this run asks. */
    public Round round(Round.TableAction table, long cutoff, long goal, long nodes, long nanos) {
        boolean stops = stopsAtCeiling();
        long enough = enough();
        boolean early = enough < (stops ? goal : Scores.UNLIMITED);
        return new Round(
                table,
                cutoff,
                early ? enough : goal,
                stops || early,
                nodes,
                nanos,
                tally.solutionsLeft(),
                lists(),
                !whole);
    }

    private boolean lists() {
        return whole && settings.onSolution() != null;
    }

    /** Returns the least score with which the user is content, or else the highest. */
    private long enough() {
        if (!whole || proven) {
            return Scores.UNLIMITED;
        }
        long least = settings.target() == null
                ? Scores.UNLIMITED
                : question.scale().unitsOf(settings.target(), question.flip() == 0) ^ question.flip();
        return settings.gapLimit() == null || ceiling == Scores.UNLIMITED
                ? least
                : Math.min(least, Gap.leastScore(ceiling, question.flip(), settings.gapLimit()));
    }

    /** Whether the best solution has met the target, or is near enough to the bound. */
    boolean isGoodEnough() {
        return best != null && best.score() >= enough() && enough() != Scores.UNLIMITED;
    }

    /** Takes in a solution that the user knows. */
    void startWith(Solution known) {
        if (!proven && (best == null || known.score() > best.score())) {
            absorb("start", RoundResult.of(known), 0);
        }
    }

    /** Returns the solutions that have come in since the last call, in the order in which to list them. */
    List<Solution> takeUnlisted() {
        List<Solution> taken = unlisted;
        unlisted = new ArrayList<>();
        return taken;
    }

    /** Workers overtake each other, so of their better solutions only those are listed that beat all before them. */
    private void list(List<Solution> met, @Nullable Solution found) {
        List<Solution> sorted = new ArrayList<>(met);
        // The best may have come from a cluster worker that was then lost.
        if (found != null) {
            sorted.add(found);
        }
        sorted.sort(
                question.isCount() ? Comparator.comparing(Solution::path) : Comparator.comparingLong(Solution::score));
        Solution last = best;
        for (Solution solution : sorted) {
            if (question.isCount() || last == null || solution.score() > last.score()) {
                unlisted.add(solution);
                last = solution;
            }
        }
    }

    /** Takes in a round's work, and the memory that it held. */
    public void absorb(Strategy strategy, RoundResult round, long bytes) {
        absorb(Usage.nameOf(strategy), round, bytes);
    }

    /** Does the same for work that goes by another name. */
    public void absorb(String name, RoundResult round, long bytes) {
        if (lists()) {
            list(round.listed(), round.best());
        }
        Counts more = round.counts();
        long improved = round.best() == null || !whole ? Usage.NEVER : Math.max(0, tally.nanos() - round.bestAge());
        tally.add(
                new Usage(name, more.nodes(), 0, bytes, improved),
                whole ? more : more.withoutLeaves(),
                round.overflowed());
        keep(round.best());
    }

    /** Takes in a solution, if it is better. */
    void keep(@Nullable Solution found) {
        best = Solution.better(best, found);
    }

    /** Gives up a solution that could not be replayed. */
    void forgetBest() {
        best = null;
        proven = false;
    }

    /** Takes in a score that no solution beats, the best so far aside. */
    public void lowerCeiling(long bound) {
        ceiling = Math.min(ceiling, best == null ? bound : Math.max(bound, best.score()));
    }
}
