package dev.forkbound.core.internal.check;

import com.google.common.collect.EvictingQueue;
import dev.forkbound.core.internal.check.PathSampler.Style;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Queue;
import java.util.Random;

/** Spends a budget on one instance: on its whole tree if that fits, then on random paths, and last on two threads. */
final class InstanceCheck<S> {
    private static final List<Style> STYLES =
            List.of(Style.RANDOM, Style.LASTING, Style.LAST, Style.PROMISING, Style.RANDOM, Style.PROMISING);
    private static final int RACED_PATHS = 8;
    private static final int DIAGNOSIS_STATES = 5_000;

    private final CheckedInstance<S> subject;
    private final CheckCounts counts;
    private final Random random;
    private final TreeWalk<S> walk;
    private final PathSampler<S> dives;
    private final ReplayCheck<S> replays;
    private final Queue<List<PathStep<S>>> probed = EvictingQueue.create(RACED_PATHS);

    InstanceCheck(CheckedInstance<S> subject, long seed) {
        this.subject = subject;
        this.counts = subject.counts;
        this.random = new Random(seed);
        this.walk = new TreeWalk<>(subject);
        this.dives = new PathSampler<>(subject, random);
        this.replays = new ReplayCheck<>(subject, random);
    }

    /** Throws a {@link Violation} for the first fault. A path is always followed to its end, even past the budget. */
    void run(long budget) {
        long begin = counts.states;
        try {
            explore(budget);
        } catch (Violation violation) {
            diagnose(violation);
            throw violation;
        }
        // On a busy machine a race waits for the scheduler, which thousands of tiny inputs cannot all afford.
        if (subject.parallel && (counts.inputs <= 50 || counts.inputs % 32 == 0)) {
            long raced = (counts.states - begin) / 10;
            counts.spend(raced);
            ThreadCheck.run(subject, List.copyOf(probed), raced);
        }
    }

    private void explore(long budget) {
        long begin = counts.states;
        NamedPath first = dives.dive(Style.FIRST);
        probe(first);
        SubtreeSummary walked =
                walkFromTheStart(first, subject.cheapest && subject.keyed ? budget / 5 : budget * 2 / 5);
        boolean whole = walked.whole();
        Optional<NamedPath> solution = Optional.ofNullable(walked.best()).map(SubtreeSummary.Solution::path);
        boolean solutionsAreRare = subject.cheapest && !whole;
        if (solutionsAreRare && subject.keyed) {
            Optional<NamedPath> met = new GraphKeyCheck<>(subject).run(budget * 2 / 5);
            solution = solution.isPresent() ? solution : met;
        }
        if (solutionsAreRare && solution.isEmpty()) {
            solution = dives.findAnySolution(subject.keyed ? budget / 5 : budget / 3);
        }
        solution.ifPresent(path -> walkRound(path, whole ? 0 : budget / 16));
        long end = begin + Math.min(budget * 9 / 10, whole ? (counts.states - begin) * 3 : Long.MAX_VALUE);
        for (int i = 0; counts.states < end || (i < STYLES.size() / 2 && !whole); i++) {
            NamedPath path = dives.dive(STYLES.get(i % STYLES.size()));
            if (whole) {
                probe(path);
                continue;
            }
            // Many small walks reach many parts of the tree; a few large ones judge states far from the leaves.
            long share = Math.min(budget >> (4 + random.nextInt(8)), end - counts.states);
            walkRound(path, solutionsAreRare ? 0 : share);
            if (solutionsAreRare && solution.isPresent() && share > 0) {
                dives.detour(solution.get(), budget / 16).ifPresent(other -> walkRound(other, share));
            }
        }
        counts.wholeTrees += whole ? 1 : 0;
    }

    private SubtreeSummary walkFromTheStart(NamedPath first, long budget) {
        long until = counts.states + budget;
        if (!subject.cheapest) {
            return walk.run(first, Integer.MAX_VALUE, until);
        }
        SubtreeSummary met = walk.run(NamedPath.START, 1, until);
        for (int depth = 2; !met.whole() && counts.states < until; depth += 1 + depth / 8) {
            SubtreeSummary deeper = walk.run(NamedPath.START, depth, until);
            // The last walk may be cut short before it comes to a solution that an earlier one met.
            met = deeper.whole() ? deeper : met.merge(deeper, subject);
        }
        return met;
    }

    private void walkRound(NamedPath path, long budget) {
        probe(path);
        if (subject.cheapest) {
            // A tight limit lets the walk climb further up the path; a loose one proves more about its end.
            walk.run(path, path.length, counts.states + path.length + budget / 2);
            walk.run(path, path.length + 3, counts.states + path.length + budget / 2);
        } else {
            walk.run(path, Integer.MAX_VALUE, counts.states + path.length + budget);
        }
    }

    private void probe(NamedPath path) {
        List<PathStep<S>> pathSteps = replays.probe(path);
        PathStep<S> last = pathSteps.get(pathSteps.size() - 1);
        subject.draw(last.state(), last.path());
        probed.add(pathSteps);
    }

    /**
     * A state that was damaged also seems to break a bound or a key, or throws. So the paths of a finding go through
     * the replays, and what those find takes its place.
     */
    private void diagnose(Violation violation) {
        if (violation.fault == Fault.ENDLESS_PATH || violation.isBlamed()) {
            return;
        }
        List<NamedPath> paths = new ArrayList<>(violation.witnesses);
        paths.add(violation.path);
        for (long until = counts.states + DIAGNOSIS_STATES; counts.states < until; ) {
            paths.forEach(replays::probe);
        }
    }
}
