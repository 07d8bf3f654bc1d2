package dev.forkbound.core.internal.spi.profile;

import static dev.forkbound.core.internal.spi.profile.Scaling.NOTABLE;
import static dev.forkbound.core.internal.spi.profile.Scaling.NOTABLE_PAUSES;

import dev.forkbound.api.Instance;
import dev.forkbound.core.Strategy;
import dev.forkbound.core.internal.spi.profile.Finding.Cause;
import dev.forkbound.core.internal.spi.search.Usage;
import dev.forkbound.core.internal.spi.work.Scores;
import dev.forkbound.core.internal.tree.Question;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.OptionalLong;

/**
 * Reads causes out of the measurements. Efficiency is the product of four shares: workers that have work, that are running, that visit
 * no extra nodes, and that visit them no slower. Where a loss could have several causes, an experiment tells them apart, and a loss that
 * none explains is not named.
 */
final class Diagnosis {
    private static final double SHORTEST_SECONDS = 0.005;
    private static final double LITTLE_PARALLELISM = 4;

    private static final double HEAVY_BYTES_PER_NODE = 256;
    private static final double HEAVY_BYTES_PER_CPU_NANO = 0.25;
    private static final double SOME_BYTES_PER_CPU_NANO = 0.01;
    private static final double FEW_CUTS_PER_NODE = 0.05;
    private static final double WEAK_ESTIMATE = 0.25;

    private final Question<?> question;
    private final Scaling scaling;
    private final ScalingRow base;
    private final ScalingRow wide;
    private final SampleReport report;
    private final boolean depthFirst;
    private final boolean isSpace;
    private final List<Finding> findings = new ArrayList<>();

    Diagnosis(Question<?> question, Scaling scaling, SampleReport report) {
        this.question = question;
        this.scaling = scaling;
        this.base = scaling.base();
        this.wide = scaling.widest();
        this.report = report;
        this.depthFirst = base.mainStrategy().equals(Usage.nameOf(Strategy.DEPTH_FIRST));
        this.isSpace = question.space() != null;
    }

    /** Returns the causes, given what the experiments showed. Call it once. */
    List<Finding> findAll(FirstBound first, Waits waits, Interference others) {
        if (base.seconds() < SHORTEST_SECONDS) {
            add(
                    Cause.TOO_SHORT,
                    "The search is too short to share: it ends before more threads could help. Profile a harder input.");
            return findings;
        }
        idleness();
        nodeCount();
        contention(waits, others);
        garbage();
        bound(first);
        if (findings.isEmpty() && wide.threads() == 1) {
            add(Cause.NONE, "Nothing stands out on one thread, and no more were measured.");
        } else if (findings.isEmpty()) {
            add(
                    Cause.NONE,
                    "No one cause stands out: %d threads run at %.0f%% efficiency.",
                    wide.threads(),
                    100 * scaling.efficiency(wide));
        }
        return findings;
    }

    private void idleness() {
        double parallelism = report.projection().parallelism();
        boolean idle = wide.median(Figure.IDLE_SHARE) >= NOTABLE;
        // Two threads can be busy on a tree that would not keep more of them so.
        boolean chain =
                parallelism < Math.max(LITTLE_PARALLELISM, wide.threads()) && (idle || parallelism >= wide.threads());
        if (chain && scaling.hasOneStrategy()) {
            add(
                    Cause.SERIAL_CHAIN,
                    "A serial chain: %.0f%% of the work must be done one node after another, so no number of cores gives more than %.1f times the speed. %s",
                    100 / parallelism,
                    parallelism,
                    depthFirst
                            ? "Branch earlier, or make the states on the chain cheaper."
                            : "Too few nodes are open at a time to share.");
        } else if (idle && !depthFirst && scaling.hasOneStrategy()) {
            add(
                    Cause.IDLE_WORKERS,
                    "Idle workers: they have no task for %.0f%% of the time on %d threads. Too few nodes are open to share, or they wait for the slowest at the end of a round.",
                    100 * wide.median(Figure.IDLE_SHARE),
                    wide.threads());
        }
        if (wide.threads() > 1 && wide.median(Figure.SERIAL_SHARE) >= NOTABLE) {
            add(
                    Cause.SERIAL_WORK,
                    "Serial work: for %.0f%% of the time on %d threads, the engine is preparing its next step on one of them. More cores do not shorten that part.",
                    100 * wide.median(Figure.SERIAL_SHARE),
                    wide.threads());
        }
    }

    private void nodeCount() {
        double extra = scaling.stopped() ? 0 : scaling.growthOf(Figure.NODES);
        if (extra == 0) {
            return;
        }
        List<Curve.Step> best = report.best();
        double found = best.isEmpty() ? 0 : (double) best.get(best.size() - 1).nanos() / (double) report.nanos();
        String why = "The threads meet solutions and duplicates in another order.";
        if (!scaling.hasOneStrategy()) {
            why =
                    "Several strategies took turns by the clock, and each got to another point. Name one with --strategy to compare like with like.";
        } else if (depthFirst && question.instance().kind() == Instance.Kind.OPTIMIZING && found >= NOTABLE) {
            why += String.format(
                    Locale.ROOT,
                    " One thread finds the best only %.0f%% of the way through; listing the most promising moves first finds it sooner.",
                    100 * found);
        }
        add(
                extra > 0 ? Cause.EXTRA_NODES : Cause.FEWER_NODES,
                extra > 0
                        ? "Extra nodes: %d threads visit %.0f%% more than one. %s"
                        : "Fewer nodes: %d threads visit %.0f%% fewer than one. %s",
                wide.threads(),
                100 * Math.abs(extra),
                why);
    }

    private void contention(Waits waits, Interference others) {
        double slower = scaling.slowerNodes();
        // The share of a running worker's time that goes when it has the puzzle to itself.
        double sharing = Math.max(0, 1 - others.apart() / others.together());
        boolean lock = waits.locked() >= NOTABLE_PAUSES
                || (sharing >= NOTABLE && !waits.place().isEmpty());
        if (lock) {
            add(
                    Cause.LOCK_WAIT,
                    "A lock: workers lose %.0f%% of their time waiting for it or spinning, at %s. Give each thread its own copy of what it guards, or work that out before the search.",
                    100 * (waits.locked() + (1 - waits.locked()) * sharing),
                    waits.place());
        } else if (sharing >= NOTABLE) {
            add(
                    Cause.SHARED_WRITES,
                    "Shared writes: separate searches that use one copy of the puzzle take %.1f times as long for a node as with a copy each. Look for a counter, a cache or a Random that all threads write to, or for slots of one array that lie side by side.",
                    others.together() / others.apart());
        } else if (slower > 0) {
            slowerNodes(slower, others.apart() - 1);
        }
        double waitingForProcessor = wide.range(Figure.WAITING_SHARE).getMin() - waits.locked() - waits.asleep();
        if (waitingForProcessor >= NOTABLE && !lock) {
            // Waiting for a processor also lengthens the gaps between tasks.
            findings.removeIf(finding -> finding.cause() == Cause.IDLE_WORKERS || finding.cause() == Cause.SERIAL_WORK);
            add(
                    Cause.BUSY_PROCESSORS,
                    "Busy processors: workers were ready to run but had no processor for %.0f%% of the time, because %s.",
                    100 * waitingForProcessor,
                    wide.threads() > scaling.processors()
                            ? "there are more threads than processors"
                            : "other programs or the JVM's own threads were using them");
        }
    }

    /** A graph makes the same nodes on any threads. Depth first may visit others, which could simply cost more. */
    private void slowerNodes(double slower, double machine) {
        boolean byMachine = machine >= Math.max(NOTABLE, slower / 2);
        if (byMachine || (!depthFirst && scaling.hasOneStrategy())) {
            add(
                    Cause.SLOWER_NODES,
                    "Slower nodes: each takes %.0f%% more processor time on %d threads than on one. Separate copies of the puzzle slow each other by %.0f%%, so the cause is %s.",
                    100 * slower,
                    wide.threads(),
                    100 * Math.max(0, machine),
                    byMachine
                            ? "the machine, whose cores share caches, memory or execution units"
                            : "the states that the threads pass from one core's cache to another's");
        }
    }

    private void garbage() {
        double bytes = base.median(Figure.GARBAGE_PER_NODE);
        double rate = bytes / Math.max(1, base.median(Figure.CPU_NANOS_PER_NODE));
        boolean heavy = bytes >= HEAVY_BYTES_PER_NODE && rate >= HEAVY_BYTES_PER_CPU_NANO;
        if (heavy || (rate >= SOME_BYTES_PER_CPU_NANO && wide.median(Figure.GC_SHARE) >= NOTABLE_PAUSES)) {
            add(
                    Cause.GARBAGE,
                    "Garbage: each node allocates %,.0f bytes beyond what the engine keeps, and collection stops the search for %.1f%% of the time. %s",
                    bytes,
                    100 * wide.median(Figure.GC_SHARE),
                    isSpace
                            ? "Make the states smaller, such as a record of a few numbers, and build no lists in moves. Name a move with next.by(label, state), which makes no text until it is shown."
                            : "Have apply fill its spare state, and allocate nothing else for a node.");
        }
    }

    /** A search for the cheapest path leaves nodes open and does not cut them, so there the estimate is judged by what it foresees. */
    private void bound(FirstBound first) {
        OptionalLong proven = base.middleOutcome().result().bound();
        SampleReport.Level total = report.total();
        double cuts = (double) total.cuts() / (double) total.nodes();
        if (question.prunes() && question.isCheapest()) {
            double foreseen = proven.isPresent() ? first.shareOf(proven.getAsLong() ^ question.flip()) : 1;
            if (foreseen < WEAK_ESTIMATE) {
                add(
                        Cause.WEAK_BOUND,
                        "A weak bound: near the start it foresees only %.0f%% of the cost that is proven to remain. %s could save more than any number of cores.",
                        100 * foreseen,
                        isSpace ? "A higher estimate(...) that never exceeds that cost" : "A tighter Evaluator.bound");
            }
        } else if (question.prunes()
                && cuts < FEW_CUTS_PER_NODE
                && ((depthFirst && scaling.hasOneStrategy()) || first.bound() == Scores.UNLIMITED)) {
            add(
                    Cause.WEAK_BOUND,
                    "The bound cuts little: %.1f branches for every 100 nodes. %s could save more than any number of cores.",
                    100 * cuts,
                    isSpace ? "A tight gainAtMost(...)" : "A tighter Evaluator.bound, or bounds on moves,");
        }
    }

    @SuppressWarnings("AnnotateFormatMethod") // That annotation would be a new dependency.
    private void add(Cause cause, String format, Object... figures) {
        findings.add(new Finding(cause, String.format(Locale.ROOT, format, figures)));
    }
}
