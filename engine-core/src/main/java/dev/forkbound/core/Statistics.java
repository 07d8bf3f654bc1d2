package dev.forkbound.core;

import dev.forkbound.core.internal.run.Outcome;
import dev.forkbound.core.internal.run.StrategyName;
import dev.forkbound.core.internal.tree.Counts;
import dev.forkbound.core.internal.tree.Usage;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** The work behind a {@link Result}. After a resume, all but {@link #workerNodes} include the earlier runs. */
public final class Statistics {
    private final Counts counts;
    private final List<Long> workerNodes;
    private final Duration elapsed;
    private final List<Usage> usage;

    Statistics(Outcome outcome) {
        this.counts = outcome.progress().counts();
        this.workerNodes = List.copyOf(outcome.workerNodes());
        this.usage = outcome.usage();
        this.elapsed = outcome.progress().elapsed();
    }

    /** Returns the number of states visited. */
    public long nodes() {
        return counts.nodes();
    }

    /** Returns the number of states that had no move. */
    public long leaves() {
        return counts.leaves();
    }

    /** Returns the number of states and moves cut by a bound, plus the dominated moves skipped. */
    public long pruned() {
        return counts.pruned();
    }

    /** Returns the number of states cut by the duplicate table. */
    public long duplicates() {
        return counts.duplicates();
    }

    /** Returns the number of branches that one thread took over from another. */
    public long steals() {
        return counts.steals();
    }

    /** Returns the states that each thread visited in this run. */
    public List<Long> workerNodes() {
        return workerNodes;
    }

    /** Returns the time spent searching. */
    public Duration elapsed() {
        return elapsed;
    }

    /** Returns the share of each strategy that ran, with the one that ended the search last. */
    public List<Share> strategies() {
        List<Share> shares = new ArrayList<>();
        for (Usage each : usage) {
            shares.add(new Share(each));
        }
        return List.copyOf(shares);
    }

    /** One strategy's share of the work. */
    public static final class Share {
        private final Usage usage;

        private Share(Usage usage) {
            this.usage = usage;
        }

        /** Returns the strategy. */
        public Strategy strategy() {
            return Strategy.valueOf(StrategyName.of(usage.strategy()).name());
        }

        /** Returns the number of states that it visited. */
        public long nodes() {
            return usage.nodes();
        }

        /** Returns how often it started from the top: to deepen, to widen a beam or to look for an earlier path. */
        public long iterations() {
            return usage.iterations();
        }

        /** Returns how long into the search it last improved the best value, if it ever did. */
        public Optional<Duration> lastImprovement() {
            return usage.improvedNanos() == Usage.NEVER
                    ? Optional.empty()
                    : Optional.of(Duration.ofNanos(usage.improvedNanos()));
        }

        /** Returns about the most bytes that its duplicate table, or its nodes and states, took in this process. */
        public long peakBytes() {
            return usage.peakBytes();
        }
    }
}
