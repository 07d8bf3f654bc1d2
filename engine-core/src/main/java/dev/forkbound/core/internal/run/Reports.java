package dev.forkbound.core.internal.run;

import static java.util.Objects.requireNonNullElse;

import dev.forkbound.api.internal.Overrides;
import dev.forkbound.core.Progress;
import dev.forkbound.core.Result;
import dev.forkbound.core.Statistics;
import dev.forkbound.core.Strategy;
import dev.forkbound.core.internal.checkpoint.Snapshot;
import dev.forkbound.core.internal.space.Space;
import dev.forkbound.core.internal.spi.search.Outcome;
import dev.forkbound.core.internal.spi.search.Settings;
import dev.forkbound.core.internal.spi.work.Counts;
import dev.forkbound.core.internal.spi.work.Scores;
import dev.forkbound.core.internal.spi.work.Solution;
import dev.forkbound.core.internal.tree.PathVerifier;
import dev.forkbound.core.internal.tree.Question;
import java.math.BigInteger;
import java.time.Duration;
import java.util.List;
import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;

/** Puts a search's state into the forms in which it leaves the engine. A strategy is null if its round never ended. */
record Reports(Settings settings, SearchState state) {
    private Question<?> question() {
        return settings.question();
    }

    private boolean hasOverflowed() {
        return state.tally.hasOverflowed() || question().hasOverflowed();
    }

    private boolean isProvenBy(@Nullable SearchStrategy strategy) {
        return strategy != null && strategy.isFinished() && state.tally.solutionsLeft() > 0;
    }

    /** The remainder of a partial count says nothing about that of the whole, so there is none until the count is proven. */
    private @Nullable BigInteger countAsAsked(@Nullable SearchStrategy strategy) {
        BigInteger modulus = question().modulus();
        BigInteger count = state.tally.reportedCount();
        return modulus == null ? count : isProvenBy(strategy) ? count.mod(modulus) : null;
    }

    Snapshot snapshot(SearchStrategy strategy) {
        Tally tally = state.tally;
        return new Snapshot(
                state.ceiling(),
                state.isProven(),
                state.best(),
                strategy.isFinished() && !strategy.isResult() ? List.of() : strategy.save(),
                tally.counts(),
                tally.mergedCount(),
                tally.usage(),
                tally.nanos(),
                tally.count().subtract(tally.reportedCount()),
                hasOverflowed());
    }

    Progress progress(@Nullable SearchStrategy strategy) {
        Solution best = state.best();
        OptionalLong answer = best == null ? OptionalLong.empty() : valueOf(best.score());
        BigInteger count = question().isCount() ? countAsAsked(strategy) : null;
        if (count != null && count.bitLength() < Long.SIZE) {
            answer = OptionalLong.of(count.longValue());
        }
        boolean unknown = question().isCount() || state.ceiling() == Scores.UNLIMITED;
        OptionalLong bound = isProvenBy(strategy) || state.isProven()
                ? answer
                : unknown ? OptionalLong.empty() : valueOf(state.ceiling());
        return new Progress(
                Duration.ofNanos(state.tally.nanos()),
                state.tally.counts().nodes(),
                answer,
                bound,
                strategy == null ? 0 : strategy.isFinished() ? 1 : strategy.shareDone());
    }

    /** Sums up a run. */
    Outcome outcome(
            @Nullable SearchStrategy last,
            PathVerifier.Played played,
            List<Long> workerNodes,
            boolean saved,
            boolean stuck) {
        Progress end = progress(last);
        Solution best = state.best();
        Counts counts = state.tally.counts();
        Result result = new Result(
                !isProvenBy(last)
                        ? Result.Status.STOPPED
                        : best == null && !question().isCount() ? Result.Status.INFEASIBLE : Result.Status.SOLVED,
                end.answer(),
                requireNonNullElse(countAsAsked(last), BigInteger.ZERO),
                end.bound(),
                played.names(),
                best == null ? List.of() : best.path().moves(),
                state.tally.lastUsed(),
                new Statistics(
                        counts.nodes(),
                        counts.leaves(),
                        counts.pruned(),
                        counts.duplicates(),
                        counts.steals(),
                        List.copyOf(workerNodes),
                        end.elapsed()),
                state.warnings.list());
        return new Outcome(
                result,
                played.route(),
                state.nearest,
                result.status() == Result.Status.STOPPED
                                && best == null
                                && !question().isCount()
                        ? whyNoSolution()
                        : "",
                state.tally.usage(),
                saved,
                stuck,
                hasOverflowed());
    }

    private OptionalLong valueOf(long score) {
        return OptionalLong.of(score ^ question().flip());
    }

    private String whyNoSolution() {
        Space<?> space = question().space();
        boolean isLed = space == null
                ? Overrides.has(settings.instance().evaluator(), "bound")
                        || question().hasGuidance()
                : space.estimates;
        if (settings.strategy() != Strategy.AUTO || !settings.mayKeepNodes()) {
            return "the chosen strategy may meet no solution until it is nearly done; the default settings seek one early";
        } else if (!state.tally.hasUsed(Strategy.BEAM)) {
            return "the search for early solutions had not begun; raise the limit";
        } else if (!isLed) {
            return "nothing tells the search which states are near a solution; give the puzzle "
                    + (space == null
                            ? "a bound or guidance"
                            : question().isCheapest() ? "an estimate(...)" : "a gainAtMost(...)")
                    + ", or raise the limit";
        }
        return "no path that was tried ends at a solution; raise the limit, leave out moves that lead to dead ends, or begin with a known solution through startWith(...)";
    }
}
