package dev.forkbound.core.internal.local;

import dev.forkbound.api.Instance;
import dev.forkbound.api.SearchProblem;
import dev.forkbound.core.internal.table.Table;
import dev.forkbound.core.internal.tree.Branch;
import dev.forkbound.core.internal.tree.PuzzleFailure;
import dev.forkbound.core.internal.tree.Replay;
import dev.forkbound.core.internal.tree.Scores;
import dev.forkbound.core.internal.tree.Trail;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One thread's part in a search. It runs the loop in short bursts, and between them shares work and obeys limits. */
final class Worker<S> {
    /** A burst lasts about this long, whatever a node costs: an idle thread waits little, and the pause costs little. */
    private static final long BURST_NANOS = 40_000;

    private static final int LARGEST_QUOTA_BITS = 14;
    private static final int BURSTS_PER_DOUBLING = 512;
    private static final int BURSTS_BETWEEN_OFFERS = 8;
    private static final int BURSTS_BETWEEN_MOVES = 256;

    final Counters counters = new Counters();

    private final SearchProblem<S> problem;
    private final Frames<S> frames;
    private final Descent loop;
    private int quota = 1;
    private long bursts;

    Worker(Instance<S> instance, boolean pruning, Loops loops, @Nullable Table table, @Nullable Sampler sampler) {
        this.problem = instance.problem();
        this.frames = new Frames<>(problem, Scores.flip(instance), pruning);
        Descent plain = loops.create(instance, frames, counters, table, Trace.UNUSED);
        if (sampler == null) {
            this.loop = plain;
        } else {
            Descent traced =
                    Loops.of(instance, pruning, true).create(instance, frames, counters, table, sampler.trace());
            this.loop = new SampledDescent(plain, traced, frames, sampler);
        }
    }

    /** Deals with all of a branch: each part is searched, given to another worker, or handed back to the shift. */
    void search(Branch branch, Shift shift) {
        if (loop.cuts(branch.bound(), shift.incumbent.need())) {
            return;
        }
        try {
            frames.load(branch);
            descend(shift);
        } catch (PuzzleFailure e) {
            throw e;
        } catch (Throwable e) {
            throw PuzzleFailure.thrown(e, path());
        }
    }

    private void descend(Shift shift) {
        long before = System.nanoTime();
        for (int granted; (granted = shift.claimNodes(quota)) > 0; ) {
            makeRoom();
            int visited = loop.run(granted, shift.incumbent);
            counters.nodes += visited;
            shift.returnNodes(granted - visited);
            if (frames.finished) {
                return;
            }
            if (shift.incumbent.isHalted()) {
                break;
            }
            long now = System.nanoTime();
            pace(now - before);
            before = now;
            if (bursts % BURSTS_BETWEEN_OFFERS == 0) {
                shift.offerAgain();
            }
            shift.recruit(now);
            for (Branch gift; shift.wantsWork(now) && (gift = split(shift)) != null; ) {
                shift.share(gift);
            }
        }
        suspend(shift);
    }

    private void makeRoom() {
        if (frames.depth > Trail.LONGEST) {
            throw new PuzzleFailure(
                    "a path is longer than " + Trail.LONGEST + " moves, so the moves probably form a cycle: limit their"
                            + " number, or use Instance.deepening with a cost for each move",
                    path(),
                    null);
        }
        frames.reserve(frames.depth);
        if (++bursts % BURSTS_BETWEEN_MOVES == 0) {
            frames.keepYoung();
        }
    }

    /**
     * The first few thousand bursts are kept tiny. The JIT compiler then meets the loop as a method that is called often,
     * and compiles it once, where long bursts have it compiled in mid-call first and as a method afterwards.
     */
    private void pace(long nanos) {
        if (nanos < BURST_NANOS / 2) {
            quota = Math.min(2 * quota, 1 << Math.min(bursts / BURSTS_PER_DOUBLING, LARGEST_QUOTA_BITS));
        } else if (nanos > 2 * BURST_NANOS) {
            quota = Math.max(quota / 2, 1);
        }
    }

    private @Nullable Branch split(Shift shift) {
        Branch branch = frames.split();
        while (branch != null && loop.cuts(branch.bound(), shift.incumbent.need())) {
            branch = frames.split();
        }
        return branch;
    }

    private void suspend(Shift shift) {
        List<Branch> open = new ArrayList<>();
        for (Branch branch; (branch = split(shift)) != null; ) {
            open.add(branch);
        }
        open.add(frames.remainder());
        Collections.reverse(open);
        shift.handBack(open);
    }

    private List<String> path() {
        return Replay.describe(problem, frames.trail(frames.depth));
    }
}
