package dev.forkbound.core.internal.profile;

import dev.forkbound.core.internal.profile.Finding.Cause;
import dev.forkbound.core.internal.run.Settings;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.OptionalDouble;

/**
 * Reads causes out of the measurements. Efficiency is the product of four shares: workers that have work, that have a
 * processor, that visit no extra nodes, and that visit them no slower. Each is tested by itself, and where it can be by
 * counts, bytes and processor time, which other programs on the machine disturb least.
 */
final class Diagnosis {
    /** A smaller loss than this is within the noise of most machines. */
    private static final double NOTABLE = 0.15;

    private static final double SHORTEST_WORK_SECONDS = 0.005;
    private static final double LITTLE_PARALLELISM = 4;
    private static final double NOTABLE_GC_SHARE = 0.05;
    private static final double HEAVY_BYTES_PER_NODE = 256;
    private static final double HEAVY_BYTES_PER_CPU_NANO = 0.25;
    private static final double SOME_BYTES_PER_CPU_NANO = 0.01;
    private static final double FEW_CUTS_PER_NODE = 0.05;

    private final Scaling scaling;
    private final ScalingRow base;
    private final ScalingRow wide;
    private final SampleReport report;
    private final List<Finding> findings = new ArrayList<>();

    private Diagnosis(Scaling scaling, SampleReport report) {
        this.scaling = scaling;
        this.base = scaling.base();
        this.wide = scaling.widest();
        this.report = report;
    }

    /** {@code apart} is what {@link Interference} measured, if it did. */
    static List<Finding> of(Settings settings, Scaling scaling, SampleReport report, OptionalDouble apart) {
        Diagnosis diagnosis = new Diagnosis(scaling, report);
        if (report.projection().workSeconds() < SHORTEST_WORK_SECONDS) {
            return List.of(
                    new Finding(
                            Cause.TOO_SHORT,
                            "The search is too short to share: it ends before more threads could help. Profile a harder input."));
        }
        diagnosis.idleness();
        diagnosis.nodeCount();
        diagnosis.nodeSpeed(apart);
        diagnosis.garbage();
        if (settings.question().prunes()) {
            diagnosis.bound();
        }
        if (diagnosis.findings.isEmpty()) {
            diagnosis.nothing();
        }
        return List.copyOf(diagnosis.findings);
    }

    private void idleness() {
        Projection projection = report.projection();
        if (projection.parallelism() < Math.max(LITTLE_PARALLELISM, wide.threads())) {
            add(
                    Cause.SERIAL_CHAIN,
                    "A serial chain leaves workers idle: %.0f%% of the work must be done one step after another, so no"
                            + " number of cores gives more than %.1f times the speed. Branch earlier, or make the states"
                            + " on the chain cheaper.",
                    100 / projection.parallelism(),
                    projection.parallelism());
        } else if (wide.threads() > 1 && wide.idleShare() >= NOTABLE) {
            add(
                    Cause.IDLE_WORKERS,
                    "Idle workers: they have no work for %.0f%% of the time on %d threads, although the tree has enough for %.0f. Starting"
                            + " and waking them takes that time; a longer search hides it.",
                    100 * wide.idleShare(),
                    wide.threads(),
                    projection.parallelism());
        }
    }

    private void nodeCount() {
        double extra = scaling.extraNodes(wide).orElse(0);
        if (extra >= NOTABLE) {
            add(
                    Cause.EXTRA_NODES,
                    "Extra nodes: %d threads visit %.0f%% more than one. They search branches that one thread cuts, or"
                            + " never reaches, because it has found a better solution by then. Listing the most promising"
                            + " moves first finds it sooner.",
                    wide.threads(),
                    100 * extra);
        } else if (extra <= -NOTABLE) {
            add(
                    Cause.FEWER_NODES,
                    "Fewer nodes: %d threads visit %.0f%% fewer than one, because a later branch holds a good solution."
                            + " That part of the speed-up is luck, and a better order of moves would give it to one"
                            + " thread too.",
                    wide.threads(),
                    -100 * extra);
        }
    }

    static boolean hasSlowerNodes(Scaling scaling) {
        double alone = scaling.base().cpuNanosPerNode();
        return alone > 0 && scaling.widest().cpuNanosPerNode() >= (1 + NOTABLE) * alone;
    }

    private void nodeSpeed(OptionalDouble apart) {
        if (hasSlowerNodes(scaling)) {
            double loss = wide.cpuNanosPerNode() / base.cpuNanosPerNode() - 1;
            String cause = apart.isEmpty()
                    ? "The threads compete for caches, memory or the halves of one core."
                    : String.format(
                                    Locale.ROOT,
                                    "As many separate searches slow each other by %.0f%%, so ",
                                    100 * Math.max(0, apart.getAsDouble() - 1))
                            + (apart.getAsDouble() - 1 >= loss / 2
                                    ? "the cause is the machine, whose cores share caches or memory, or a puzzle that writes to shared data."
                                    : "the cause is what the threads of one search share: its table or kept nodes, and the work.");
            add(
                    Cause.SLOWER_NODES,
                    "Slower nodes: each takes %,.0f ns of processor time on %d threads and %,.0f ns on one. %s",
                    wide.cpuNanosPerNode(),
                    wide.threads(),
                    base.cpuNanosPerNode(),
                    cause);
        }
        if (wide.waitingShare() >= NOTABLE) {
            add(
                    Cause.BUSY_PROCESSORS,
                    "Busy processors: workers that had work were not running for %.0f%% of the time, because %s.",
                    100 * wide.waitingShare(),
                    wide.threads() > scaling.processors()
                            ? "there are more threads than processors"
                            : "other programs are using the processors, or the puzzle waits for a lock or a file");
        }
    }

    private void garbage() {
        double bytes = base.bytesPerNode();
        double rate = bytes / Math.max(1, base.cpuNanosPerNode());
        boolean heavy = bytes >= HEAVY_BYTES_PER_NODE && rate >= HEAVY_BYTES_PER_CPU_NANO;
        if (heavy || (rate >= SOME_BYTES_PER_CPU_NANO && wide.gcShare() >= NOTABLE_GC_SHARE)) {
            add(
                    Cause.GARBAGE,
                    "Garbage: each node allocates %,.0f bytes, which all threads push through the same memory, and"
                            + " collection stops them for %.1f%% of the time. Have apply fill its spare state instead of"
                            + " making a new one.",
                    bytes,
                    100 * wide.gcShare());
        }
    }

    private void bound() {
        SampleReport.Level total = report.total();
        if (total.nodes() > 0 && (double) total.cuts() < FEW_CUTS_PER_NODE * (double) total.nodes()) {
            add(
                    Cause.WEAK_BOUND,
                    "The bound cuts little: %.1f branches for every 100 nodes. A tighter Evaluator.bound, or bounds on"
                            + " moves, could save more than any number of cores.",
                    100 * (double) total.cuts() / (double) total.nodes());
        }
    }

    private void nothing() {
        if (wide.threads() == 1) {
            findings.add(new Finding(Cause.NONE, "Nothing stands out on one thread, and no more were measured."));
        } else {
            add(
                    Cause.NONE,
                    "No one cause stands out: %d threads run at %.0f%% efficiency.",
                    wide.threads(),
                    100 * scaling.efficiency(wide));
        }
    }

    @SuppressWarnings("AnnotateFormatMethod") // That annotation would be a new dependency.
    private void add(Cause cause, String format, Object... figures) {
        findings.add(new Finding(cause, String.format(Locale.ROOT, format, figures)));
    }
}
