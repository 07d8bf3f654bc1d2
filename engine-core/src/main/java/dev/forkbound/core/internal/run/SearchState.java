package dev.forkbound.core.internal.run;

import static java.util.Objects.requireNonNull;

import com.google.common.base.Stopwatch;
import com.google.common.collect.ImmutableList;
import dev.forkbound.core.Progress;
import dev.forkbound.core.PuzzleException;
import dev.forkbound.core.Result;
import dev.forkbound.core.Statistics;
import dev.forkbound.core.Strategy;
import dev.forkbound.core.internal.checkpoint.Snapshot;
import dev.forkbound.core.internal.tree.Counts;
import dev.forkbound.core.internal.tree.Gap;
import dev.forkbound.core.internal.tree.Question;
import dev.forkbound.core.internal.tree.Round;
import dev.forkbound.core.internal.tree.Scores;
import dev.forkbound.core.internal.tree.Solution;
import dev.forkbound.core.internal.tree.Usage;
import java.math.BigInteger;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** What a search has found and proven, whichever strategy did it. Only the driver's thread uses it. */
public final class SearchState {
    private final Question<?> question;
    private long ceiling;
    private boolean settling;
    private boolean foundEarlierPath;
    private @Nullable Solution best;
    private Counts counts;
    private final Map<String, Usage> usage = new LinkedHashMap<>();
    private final Set<String> warnings = new LinkedHashSet<>();
    private final Stopwatch clock;
    private final long nanosBefore;
    private boolean overflowed;
    private BigInteger mergedCount;

    /** The count at which this run stops, if there is one. */
    private final @Nullable BigInteger lastCount;

    private final @Nullable Long target;
    private final @Nullable Double gapLimit;
    private final Consumer<String> onWarning;
    private final boolean lists;
    private List<Solution> unlisted = new ArrayList<>();

    /** The name of the strategy whose round was taken in last. */
    String lastToWork = Usage.nameOf(Strategy.DEPTH_FIRST);

    SearchState(Settings settings, Snapshot snapshot) {
        this.question = settings.question();
        this.target = settings.target;
        this.gapLimit = settings.gapLimit;
        this.onWarning = settings.onWarning;
        this.lists = settings.onSolution != null;
        this.ceiling = snapshot.ceiling();
        this.settling = snapshot.settling();
        this.best = snapshot.best();
        this.counts = snapshot.counts();
        this.mergedCount = snapshot.mergedCount();
        this.lastCount = settings.solutionLimit == Long.MAX_VALUE
                ? null
                : count().subtract(snapshot.unreported()).add(BigInteger.valueOf(settings.solutionLimit));
        this.clock = Stopwatch.createUnstarted(settings.ticker);
        this.nanosBefore = snapshot.nanos();
        this.overflowed = snapshot.overflowed();
        for (Usage each : snapshot.usage()) {
            record(each);
        }
    }

    void startClock() {
        clock.start();
    }

    void stopClock() {
        clock.stop();
    }

    /** Returns the time searched, in all runs. */
    public long nanos() {
        return nanosBefore + clock.elapsed(TimeUnit.NANOSECONDS);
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
        if (settling) {
            return ceiling;
        }
        // Among cheapest solutions, the lowest score stands for none at all.
        return best != null ? Scores.above(best.score()) : Scores.LOWEST + (question.isCheapest() ? 1 : 0);
    }

    /** Whether it is proven that no cheapest solution can be reached. */
    boolean isHopeless() {
        return question.isCheapest() && ceiling == Scores.LOWEST;
    }

    /** Takes note that a worker, perhaps in another process, has dropped a path whose cost does not fit a long. */
    public void noteOverflow() {
        overflowed = true;
    }

    private boolean hasOverflowed() {
        return overflowed || question.hasOverflowed();
    }

    /** Whether the answer is proven, and only the first path to it is being sought or has been found. */
    public boolean isSettling() {
        return settling;
    }

    /** Whether a solution has met the ceiling, so that the strategy at work need not go on. */
    public boolean isAtCeiling() {
        return settling ? foundEarlierPath : best != null && best.score() >= ceiling && stopsAtCeiling();
    }

    /**
     * A search without pruning visits every node, if there is an end to them. A space's bound stops at the highest score, so that score
     * does not show that no total overflows.
     */
    private boolean stopsAtCeiling() {
        return question.isCheapest()
                || (question.prunes() && (ceiling != Scores.UNLIMITED || question.space() == null));
    }

    /** Returns a round that seeks what is still of interest, and lists and limits solutions as this run asks. */
    public Round round(Round.TableAction table, long cutoff, long goal, long nodes, long nanos) {
        boolean stops = stopsAtCeiling() || settling;
        long solutions =
                lastCount == null ? Long.MAX_VALUE : lastCount.subtract(count()).longValueExact();
        long enough = settling ? Scores.UNLIMITED : enough();
        boolean early = enough < (stops ? goal : Scores.UNLIMITED);
        return new Round(
                table,
                cutoff,
                early ? enough : goal,
                stops || early,
                nodes,
                nanos,
                solutions,
                lists && !settling,
                settling);
    }

    /** Returns the least score with which the user is content, or else the highest. */
    private long enough() {
        long least = target == null ? Scores.UNLIMITED : target ^ question.flip();
        return gapLimit == null || ceiling == Scores.UNLIMITED
                ? least
                : Math.min(least, Gap.leastScore(ceiling, question.flip(), gapLimit));
    }

    /** Whether the best solution has met the target, or is near enough to the bound. */
    boolean isGoodEnough() {
        return best != null && !settling && best.score() >= enough() && enough() != Scores.UNLIMITED;
    }

    /** Takes in a solution that the user knows. */
    void startWith(Solution known) {
        if (!settling && (best == null || known.score() > best.score())) {
            absorb("start", Counts.ZERO, 0, new Solution(known.score(), known.path()), List.of());
        }
    }

    private BigInteger count() {
        return mergedCount.add(BigInteger.valueOf(counts.solutions()));
    }

    /** Takes in solutions that were counted by key. */
    public void addMergedCount(BigInteger more) {
        mergedCount = mergedCount.add(more);
    }

    boolean isAtSolutionLimit() {
        return lastCount != null && count().compareTo(lastCount) >= 0;
    }

    /** Returns the solutions that have come in since the last call, in the order in which to list them. */
    List<Solution> takeUnlisted() {
        List<Solution> taken = unlisted;
        unlisted = new ArrayList<>();
        return taken;
    }

    /** Workers overtake each other, so of their better solutions only those are listed that beat all before them. */
    private void list(List<Solution> met) {
        List<Solution> sorted = new ArrayList<>(met);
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

    /** Whether a strategy has run, in this run or an earlier one. */
    public boolean hasUsed(Strategy strategy) {
        return usage.containsKey(Usage.nameOf(strategy));
    }

    /** Notes that a strategy starts from the top. */
    public void beginIteration(Strategy strategy) {
        record(new Usage(Usage.nameOf(strategy), 0, 1, 0, Usage.NEVER));
    }

    private void record(Usage more) {
        Usage before = usage.remove(more.strategy());
        usage.put(more.strategy(), before == null ? more : before.plus(more));
    }

    /** Notes something for the user that does not end the search. */
    public void warn(String warning) {
        if (warnings.add(warning)) {
            onWarning.accept(warning);
        }
    }

    /** Tells the user, once, that kept nodes have filled their room. */
    public void warnOfSpentMemory() {
        warn("the memory for kept nodes is spent, so the search goes on in a slower way. To give it more, raise"
                + " --memory-mb or Java's -Xmx");
    }

    /** Takes in a round's work, the memory that it held, the best solution that met its cutoff, and those it listed. */
    public void absorb(Strategy strategy, Counts more, long bytes, @Nullable Solution found, List<Solution> listed) {
        absorb(Usage.nameOf(strategy), more, bytes, found, listed);
    }

    /** Does the same for work that goes by another name. */
    public void absorb(String name, Counts more, long bytes, @Nullable Solution found, List<Solution> listed) {
        if (lists && !settling) {
            // The best may have come from a cluster worker that was then lost.
            list(
                    found == null
                            ? listed
                            : ImmutableList.<Solution>builder()
                                    .addAll(listed)
                                    .add(found)
                                    .build());
        }
        long improved = found == null || settling
                ? Usage.NEVER
                : Math.max(0, nanos() - (System.nanoTime() - found.knownSince()));
        record(new Usage(name, more.nodes(), 0, bytes, improved));
        lastToWork = name;
        counts = counts.plus(settling ? more.withoutLeaves() : more);
        foundEarlierPath |= settling && found != null;
        best = settling && found != null ? found : Solution.better(best, found);
    }

    /** Takes in a solution from a round that never ended. */
    void keep(@Nullable Solution found) {
        best = Solution.better(best, found);
    }

    /** Gives up a solution that could not be replayed. */
    void forgetBest() {
        best = null;
        settling = false;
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

    /** A count by key can pass its limit in one step. What lies beyond is for a later run to report. */
    private BigInteger reportedCount() {
        return lastCount == null ? count() : count().min(lastCount);
    }

    /** The remainder of a partial count says nothing about that of the whole, so there is none until the count is proven. */
    private Optional<BigInteger> countAsAsked(@Nullable SearchStrategy strategy) {
        BigInteger modulus = question.modulus();
        return modulus == null
                ? Optional.of(reportedCount())
                : Optional.of(reportedCount().mod(modulus)).filter(remainder -> isProvenBy(strategy));
    }

    private boolean isProvenBy(@Nullable SearchStrategy strategy) {
        return strategy != null && strategy.isFinished() && !isAtSolutionLimit();
    }

    Snapshot snapshot(SearchStrategy strategy) {
        return new Snapshot(
                ceiling,
                settling,
                best,
                strategy.isFinished() ? List.of() : strategy.save(),
                counts,
                mergedCount,
                List.copyOf(usage.values()),
                nanos(),
                count().subtract(reportedCount()),
                hasOverflowed());
    }

    Progress progress(@Nullable SearchStrategy strategy) {
        OptionalLong answer = best == null ? OptionalLong.empty() : valueOf(best.score());
        if (question.isCount()) {
            BigInteger count = countAsAsked(strategy).orElse(null);
            answer = count != null && count.bitLength() < Long.SIZE
                    ? OptionalLong.of(count.longValue())
                    : OptionalLong.empty();
        }
        boolean unknown = question.isCount() || ceiling == Scores.UNLIMITED;
        OptionalLong bound =
                isProvenBy(strategy) || settling ? answer : unknown ? OptionalLong.empty() : valueOf(ceiling);
        return new Progress(
                Duration.ofNanos(nanos()), counts.nodes(), answer, bound, strategy == null ? 0 : strategy.shareDone());
    }

    /** Sums up a run. The last strategy is null if its round never ended. */
    Outcome outcome(
            @Nullable SearchStrategy last, List<String> path, List<Long> workerNodes, boolean saved, boolean stuck) {
        Progress end = progress(last);
        Result.Status status = !isProvenBy(last)
                ? Result.Status.STOPPED
                : best == null && !question.isCount() ? Result.Status.INFEASIBLE : Result.Status.SOLVED;
        if (status == Result.Status.INFEASIBLE && hasOverflowed()) {
            throw new PuzzleException(
                    "the cost of a path overflows a long, and no cheaper one reaches a goal. Use smaller costs, or"
                            + " Long.MAX_VALUE for a move that cannot be made",
                    List.of(),
                    null);
        }
        Result result = new Result(
                status,
                end.answer(),
                countAsAsked(last).orElse(BigInteger.ZERO),
                end.bound(),
                path,
                best == null ? List.of() : best.path().moves(),
                lastUsed(),
                new Statistics(
                        counts.nodes(),
                        counts.leaves(),
                        counts.pruned(),
                        counts.duplicates(),
                        counts.steals(),
                        List.copyOf(workerNodes),
                        end.elapsed()),
                List.copyOf(warnings));
        return new Outcome(result, List.copyOf(usage.values()), saved, stuck);
    }

    private Strategy lastUsed() {
        Strategy last = Strategy.DEPTH_FIRST;
        for (String name : usage.keySet()) {
            last = Usage.strategyCalled(name).orElse(last);
        }
        return last;
    }

    private OptionalLong valueOf(long score) {
        return OptionalLong.of(score ^ question.flip());
    }
}
