package dev.forkbound.core.internal.check;

import com.google.common.collect.EvictingQueue;
import dev.forkbound.core.internal.check.Dives.Style;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Queue;
import java.util.Random;

/** Spends a budget on one instance: on its whole tree if that fits, then on random paths, and last on two threads. */
final class Inspection<S> {
    private static final List<Style> STYLES =
            List.of(Style.RANDOM, Style.LASTING, Style.LAST, Style.PROMISING, Style.RANDOM, Style.PROMISING);
    private static final int RACED_PATHS = 8;
    private static final int DIAGNOSIS_STATES = 5_000;

    private final Subject<S> subject;
    private final Meter meter;
    private final Random random;
    private final Walk<S> walk;
    private final Dives<S> dives;
    private final Replays<S> replays;
    private final Queue<List<Stop<S>>> probed = EvictingQueue.create(RACED_PATHS);

    Inspection(Subject<S> subject, Meter meter, long seed) {
        this.subject = subject;
        this.meter = meter;
        this.random = new Random(seed);
        this.walk = new Walk<>(subject, meter);
        this.dives = new Dives<>(subject, meter, random);
        this.replays = new Replays<>(subject, meter, random);
    }

    /** Throws a {@link Finding} for the first fault. A path is always followed to its end, even past the budget. */
    void run(long budget) {
        long begin = meter.states;
        try {
            explore(budget);
        } catch (Finding finding) {
            diagnose(finding);
            throw finding;
        }
        // On a busy machine a race waits for the scheduler, which thousands of tiny inputs cannot all afford.
        if (meter.inputs <= 50 || meter.inputs % 32 == 0) {
            long raced = (meter.states - begin) / 10;
            meter.spend(raced);
            Race.run(subject, List.copyOf(probed), raced);
        }
    }

    private void explore(long budget) {
        long begin = meter.states;
        Route first = dives.dive(Style.FIRST);
        probe(first);
        Reach.Solution best = walkFromTheStart(first, budget * 2 / 5).best();
        boolean whole = walk.wasWhole();
        Optional<Route> solution = Optional.ofNullable(best).map(Reach.Solution::route);
        boolean solutionsAreRare = subject.deepening && !whole;
        if (solutionsAreRare && solution.isEmpty()) {
            solution = dives.scout(budget / 3);
        }
        solution.ifPresent(route -> walkRound(route, whole ? 0 : budget / 16));
        long end = begin + Math.min(budget * 9 / 10, whole ? (meter.states - begin) * 3 : Long.MAX_VALUE);
        for (int i = 0; meter.states < end || (i < STYLES.size() / 2 && !whole); i++) {
            Route route = dives.dive(STYLES.get(i % STYLES.size()));
            if (whole) {
                probe(route);
                continue;
            }
            // Many small walks reach many parts of the tree; a few large ones judge states far from the leaves.
            long share = Math.min(budget >> (4 + random.nextInt(8)), end - meter.states);
            walkRound(route, solutionsAreRare ? 0 : share);
            if (solutionsAreRare && solution.isPresent() && share > 0) {
                dives.detour(solution.get(), budget / 16).ifPresent(other -> walkRound(other, share));
            }
        }
        meter.wholeTrees += whole ? 1 : 0;
    }

    private Reach walkFromTheStart(Route first, long budget) {
        long until = meter.states + budget;
        if (!subject.deepening) {
            return walk.run(first, Integer.MAX_VALUE, until);
        }
        Reach reach = new Reach(null, subject.worst());
        int depth = 0;
        do {
            depth += 1 + depth / 8;
            reach = reach.merge(walk.run(Route.START, depth, until), subject);
        } while (!walk.wasWhole() && meter.states < until);
        return reach;
    }

    private void walkRound(Route route, long budget) {
        probe(route);
        if (subject.deepening) {
            // A tight limit lets the walk climb further up the path; a loose one proves more about its end.
            walk.run(route, route.length, meter.states + route.length + budget / 2);
            walk.run(route, route.length + 3, meter.states + route.length + budget / 2);
        } else {
            walk.run(route, Integer.MAX_VALUE, meter.states + route.length + budget);
        }
    }

    private void probe(Route route) {
        List<Stop<S>> stops = replays.probe(route);
        Stop<S> last = stops.get(stops.size() - 1);
        subject.draw(last.state(), last.route());
        probed.add(stops);
    }

    /**
     * A state that was damaged also seems to break a bound or a key, or throws. So the paths of a finding go through
     * the replays, and what those find takes its place.
     */
    private void diagnose(Finding finding) {
        if (finding.fault == Fault.ENDLESS_PATH || finding.isBlamed()) {
            return;
        }
        List<Route> routes = new ArrayList<>(finding.witnesses);
        routes.add(finding.route);
        for (long until = meter.states + DIAGNOSIS_STATES; meter.states < until; ) {
            routes.forEach(replays::probe);
        }
    }
}
