package dev.forkbound.core.internal.run;

import static java.util.Objects.requireNonNullElse;

import dev.forkbound.core.Progress;
import dev.forkbound.core.Result;
import dev.forkbound.core.Statistics;
import dev.forkbound.core.internal.checkpoint.Snapshot;
import dev.forkbound.core.internal.spi.search.Outcome;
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
record Reports(Question<?> question, SearchState state) {
    private boolean hasOverflowed() {
        return state.tally.hasOverflowed() || question.hasOverflowed();
    }

    private boolean isProvenBy(@Nullable SearchStrategy strategy) {
        return strategy != null && strategy.isFinished() && state.tally.solutionsLeft() > 0;
    }

    /** The remainder of a partial count says nothing about that of the whole, so there is none until the count is proven. */
    private @Nullable BigInteger countAsAsked(@Nullable SearchStrategy strategy) {
        BigInteger modulus = question.modulus();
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
        BigInteger count = question.isCount() ? countAsAsked(strategy) : null;
        if (count != null && count.bitLength() < Long.SIZE) {
            answer = OptionalLong.of(count.longValue());
        }
        boolean unknown = question.isCount() || state.ceiling() == Scores.UNLIMITED;
        OptionalLong bound = isProvenBy(strategy) || state.isProven()
                ? answer
                : unknown ? OptionalLong.empty() : valueOf(state.ceiling());
        return new Progress(
                Duration.ofNanos(state.tally.nanos()),
                state.tally.counts().nodes(),
                answer,
                bound,
                strategy == null ? 0 : strategy.shareDone());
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
                        : best == null && !question.isCount() ? Result.Status.INFEASIBLE : Result.Status.SOLVED,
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
        return new Outcome(result, played.route(), state.tally.usage(), saved, stuck, hasOverflowed());
    }

    private OptionalLong valueOf(long score) {
        return OptionalLong.of(score ^ question.flip());
    }
}
