package dev.forkbound.core.internal.depthfirst;

import dev.forkbound.api.internal.Heartbeat;
import dev.forkbound.core.internal.parallel.Counters;
import dev.forkbound.core.internal.parallel.Sampler;
import dev.forkbound.core.internal.parallel.Trace;
import dev.forkbound.core.internal.space.KeyBuffer;
import dev.forkbound.core.internal.spi.work.Branch;
import dev.forkbound.core.internal.spi.work.MovePath;
import dev.forkbound.core.internal.tree.Cycles;
import dev.forkbound.core.internal.tree.Failures;
import dev.forkbound.core.internal.tree.Question;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One thread's part in a search. It runs the loop in short bursts, and between them shares work and obeys limits. */
final class DepthFirstWorker<S> {
    /** A burst lasts about this long, whatever a node costs: an idle thread waits little, and the pause costs little. */
    private static final long BURST_NANOS = 40_000;

    private static final int LARGEST_QUOTA_BITS = 14;
    private static final int BURSTS_PER_DOUBLING = 512;
    private static final int BURSTS_BETWEEN_OFFERS = 8;
    private static final int BURSTS_BETWEEN_COPIES = 256;

    final Frames<S> frames;

    final Counters counters = new Counters();
    private final Question<S> question;
    private final @Nullable DuplicateTable table;

    private SearchLoop loop;
    private boolean watching;
    private int quota = 1;
    private long bursts;

    /** The depth at which a space is next looked at for cycles. */
    private int nextCycleCheck = Cycles.FIRST_DEPTH;

    DepthFirstWorker(Question<S> question, int mostSingles, @Nullable DuplicateTable table, @Nullable Sampler sampler) {
        this.table = table;

        this.question = question;
        this.frames = new Frames<>(
                question.problem(), question.flip(), question.prunes(), mostSingles, new EndGameCall<>(this, question));
        SearchLoop plain = LoopSpecializer.create(question, 0, frames, counters, table, Trace.UNUSED);
        this.loop = sampler == null
                ? plain
                : new SampledLoop(
                        plain,
                        LoopSpecializer.create(
                                question, LoopSpecializer.TRACED, frames, counters, table, sampler.trace()),
                        frames,
                        sampler);
    }

    /**
     * Searches a branch, and may give parts of it to other workers. If the round is halted, returns the parts that are left,
     * in the reverse of their order.
     */
    List<Branch> search(Branch branch, ParallelRound round) {
        if (!watching && question.isCount() && round.incumbent.round().watchesSolutions()) {
            loop = LoopSpecializer.create(question, LoopSpecializer.WATCHING, frames, counters, null, Trace.UNUSED);
            watching = true;
        }
        if (loop.cuts(branch, round.incumbent.cutoff())) {
            return List.of();
        }
        try {

            int replayedFrom = frames.load(branch);
            if (table != null
                    && question.isCheapest()
                    && !round.incumbent.round().isolated()) {
                enterAncestors(table, replayedFrom);
            }
            return descend(round);
        } catch (Throwable e) {
            throw Failures.thrown(e, question.problem(), frames.path(frames.depth));
        }
    }

    /** After a resume, or on another machine, the table lacks the states above a branch, and cycles would lead back into them. */
    private void enterAncestors(DuplicateTable known, int from) {
        KeyBuffer key = new KeyBuffer();
        for (int depth = from; depth < frames.depth; depth++) {
            Heartbeat.beat();
            S state = frames.at(depth).state;
            question.problem().key(state, key.clear());
            if (!key.isEmpty()) {
                known.enterAncestor(key, depth, question.score(state));
            }
        }
    }

    private List<Branch> descend(ParallelRound round) {
        frames.endGame.round = round;
        long before = System.nanoTime();
        for (int granted; (granted = round.claimNodes(quota)) > 0; ) {
            makeRoom();
            frames.endGame.reset();
            int visited = loop.run(granted, round.incumbent);
            counters.nodes += visited;
            round.returnNodes(granted - visited);
            if (frames.finished) {
                return List.of();
            }
            if (round.incumbent.haltIfDue()) {
                break;
            }
            long now = System.nanoTime();
            pace(now - before);
            before = now;
            if (bursts % BURSTS_BETWEEN_OFFERS == 0 || frames.endGame.used) {
                round.offerAgain();
            }
            share(round, now);
        }
        return suspend(round);
    }

    /** While a puzzle's own solver has the state in hand, the frames are as they are between bursts, so their moves can be given away. */
    void shareDuringCall(ParallelRound round) {
        if (round.hasIdleThread() && !round.incumbent.isHalted()) {
            share(round, System.nanoTime());
        }
    }

    private void share(ParallelRound round, long now) {
        round.startWaiting(now);
        for (Branch part; round.wantsWork(now) && (part = split(round, false)) != null; ) {
            round.share(part);
        }
    }

    private void makeRoom() {
        if (frames.depth > MovePath.LONGEST) {
            throw Failures.tooLong("", Failures.namesOf(question.problem(), frames.path(frames.depth)));
        }
        if (frames.depth >= nextCycleCheck && question.space() != null) {
            boolean found = Cycles.checkAlong(question, frames.path(frames.depth));
            nextCycleCheck = found ? nextCycleCheck : 2 * frames.depth;
        }
        frames.reserve(frames.depth);
        if (++bursts % BURSTS_BETWEEN_COPIES == 0) {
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

    private @Nullable Branch split(ParallelRound round, boolean all) {
        Branch branch = frames.split(all);
        while (branch != null && loop.cuts(branch, round.incumbent.cutoff())) {
            branch = frames.split(all);
        }
        return branch;
    }

    /** Written out, because the class-data archive cannot hold the comparators that the JDK composes. */
    private static int byDepthThenLastFirst(Branch a, Branch b) {
        int byDepth = Integer.compare(a.path().length(), b.path().length());
        return byDepth != 0
                ? byDepth
                : Integer.compare(b.path().rank(), a.path().rank());
    }

    private List<Branch> suspend(ParallelRound round) {
        List<Branch> open = new ArrayList<>();
        for (Branch branch; (branch = split(round, true)) != null; ) {
            open.add(branch);
        }
        // They came shallowest first, but in move order at each depth.
        open.sort(DepthFirstWorker::byDepthThenLastFirst);
        open.add(frames.remainder());
        return open;
    }
}
