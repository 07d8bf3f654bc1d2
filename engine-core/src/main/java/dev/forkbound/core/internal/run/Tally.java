package dev.forkbound.core.internal.run;

import com.google.common.base.Stopwatch;
import dev.forkbound.core.Strategy;
import dev.forkbound.core.internal.checkpoint.Snapshot;
import dev.forkbound.core.internal.spi.search.Settings;
import dev.forkbound.core.internal.spi.search.Usage;
import dev.forkbound.core.internal.spi.work.Counts;
import java.math.BigInteger;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/** The work that a search has done, in this run and earlier ones, and the solutions that it has counted. */
public final class Tally {
    /** The name of the strategy whose round was taken in last. */
    String lastToWork = Usage.nameOf(Strategy.DEPTH_FIRST);

    /** The time that this run has searched. */
    final Stopwatch clock;

    private final Map<String, Usage> usage = new LinkedHashMap<>();
    private final long nanosBefore;

    /** The count at which this run stops, if there is one. */
    private final @Nullable BigInteger lastCount;

    private Counts counts;
    private long lastImproved;
    private BigInteger mergedCount;

    /** Whether a worker, perhaps in another process, has dropped a path whose cost does not fit a long. */
    private boolean overflowed;

    Tally(Settings settings, Snapshot snapshot) {
        this.counts = snapshot.counts();
        this.mergedCount = snapshot.mergedCount();
        this.lastCount = settings.solutionLimit() == Long.MAX_VALUE
                ? null
                : count().subtract(snapshot.unreported()).add(BigInteger.valueOf(settings.solutionLimit()));
        this.clock = Stopwatch.createUnstarted(settings.ticker());
        this.nanosBefore = snapshot.nanos();
        this.overflowed = snapshot.overflowed();
        for (Usage each : snapshot.usage()) {
            record(each);
        }
    }

    /** Returns the time searched. */
    public long nanos() {
        return nanosBefore + clock.elapsed(TimeUnit.NANOSECONDS);
    }

    /** Returns the work done so far. */
    public Counts counts() {
        return counts;
    }

    boolean hasOverflowed() {
        return overflowed;
    }

    /** Returns the time into the search at which this run last improved the best value, or 0. */
    long lastImproved() {
        return lastImproved;
    }

    /** Whether a strategy has run. */
    public boolean hasUsed(Strategy strategy) {
        return usage.containsKey(Usage.nameOf(strategy));
    }

    /** Notes that a strategy starts from the top. */
    public void beginIteration(Strategy strategy) {
        record(new Usage(Usage.nameOf(strategy), 0, 1, 0, Usage.NEVER));
    }

    void add(Usage work, Counts more, boolean hasOverflowed) {
        overflowed |= hasOverflowed;
        record(work);
        lastImproved = Math.max(lastImproved, work.improvedNanos());
        lastToWork = work.strategy();
        counts = counts.plus(more);
    }

    private void record(Usage more) {
        Usage before = usage.remove(more.strategy());
        usage.put(more.strategy(), before == null ? more : before.plus(more));
    }

    /** Returns what each strategy has done, with the one that ran last at the end. */
    List<Usage> usage() {
        return List.copyOf(usage.values());
    }

    Strategy lastUsed() {
        Strategy last = Strategy.DEPTH_FIRST;
        for (String name : usage.keySet()) {
            last = Usage.strategyCalled(name).orElse(last);
        }
        return last;
    }

    /** Takes in solutions that were counted by key. */
    public void addMergedCount(BigInteger more) {
        mergedCount = mergedCount.add(more);
    }

    /** Returns the solutions that have been counted by key. */
    public BigInteger mergedCount() {
        return mergedCount;
    }

    BigInteger count() {
        return mergedCount.add(BigInteger.valueOf(counts.solutions()));
    }

    /** A count by key can pass its limit in one step. What lies beyond is for a later run to report. */
    BigInteger reportedCount() {
        return lastCount == null ? count() : count().min(lastCount);
    }

    /** Returns how many more solutions this run may count. */
    long solutionsLeft() {
        return lastCount == null
                ? Long.MAX_VALUE
                : lastCount.subtract(reportedCount()).longValueExact();
    }
}
