package dev.forkbound.core.internal.check;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Replays a path several times, each trial taking one more of the liberties that the contracts allow the engine. The
 * first trial in which a state looks different names the fault. Fields are never inspected, because a cache may change
 * and a table that nobody writes may be shared.
 */
final class Replays<S> {
    private static final int CONTROLS = 24;

    private final Subject<S> subject;
    private final Meter meter;
    private final Random random;

    /** Live states with moves, from this path and the one before, whose children fill spares with foreign data. */
    private List<Stop<S>> donors = List.of();

    private List<Stop<S>> stops = List.of();
    private @Nullable S spare;

    Replays(Subject<S> subject, Meter meter, Random random) {
        this.subject = subject;
        this.meter = meter;
        this.random = random;
    }

    /** Runs every trial on a path, and returns its states. */
    List<Stop<S>> probe(Route route) {
        List<Stop<S>> previous = stops;
        stops = trace(route);
        donors = Stream.concat(previous.stream(), stops.stream())
                .filter(stop -> !stop.look().moves().isEmpty())
                .toList();
        tryWithoutSpare();
        try {
            trial(Fault.STALE_SPARE, "when apply() is given a spare", this::expect, this::advanceIntoSpare);
        } catch (Finding finding) {
            // Sharing upsets this trial too, and the earlier ones may have missed it by chance.
            for (int i = 0; i < CONTROLS; i++) {
                tryWithoutSpare();
            }
            throw finding;
        }
        return stops;
    }

    /** The trials in which no state of the path is itself made from a spare. */
    private void tryWithoutSpare() {
        trial(Fault.UNSTABLE, "when the same moves are played again", this::expect, this::advance);
        trial(Fault.UNSTABLE, "when other calls are skipped or reordered", this::askInAnyOrder, this::advance);
        trial(Fault.CHANGED_PARENT, "when all moves are applied along the way", this::applyAll, this::advance);
        trial(Fault.SHARED_DATA, "when other states are in use as well", this::useRelative, this::advance);
        trial(Fault.SHARED_DATA, "when other states are reused as spares", this::reuseRelative, this::advanceAndReuse);
    }

    /** Follows a path for as long as its moves are legal. */
    private List<Stop<S>> trace(Route route) {
        List<Stop<S>> trace = new ArrayList<>();
        Stop<S> stop = stop(subject.start(), Route.START);
        trace.add(stop);
        for (Route step : route.steps()) {
            if (stop.look().move(step.move).isEmpty()) {
                break;
            }
            S next = subject.apply(stop.state(), step, null);
            expectSteady(stop, Fault.CHANGED_PARENT, "after " + step.name + " is applied to it");
            stop = stop(next, step);
            trace.add(stop);
        }
        return trace;
    }

    private Stop<S> stop(S state, Route route) {
        meter.spend(1);
        Stop<S> stop = new Stop<>(state, route, subject.look(state, route));
        expectSteady(stop, Fault.UNSTABLE, "when it is asked again");
        return stop;
    }

    private void expectSteady(Stop<S> stop, Fault fault, String circumstance) {
        try {
            expect(stop.state(), stop);
        } catch (Finding change) {
            Set<Look> looks = new HashSet<>();
            for (int i = 0; i < CONTROLS && change.fault == Fault.UNSTABLE; i++) {
                looks.add(subject.look(stop.state(), stop.route()));
            }
            throw looks.size() > 1
                    ? change.blame(Fault.UNSTABLE, "when it is asked again")
                    : change.blame(fault, circumstance);
        }
    }

    private void trial(Fault fault, String circumstance, BiConsumer<S, Stop<S>> visit, BiFunction<S, Stop<S>, S> move) {
        meter.spend(stops.size());
        try {
            S state = subject.start();
            visit.accept(state, stops.get(0));
            for (Stop<S> stop : stops.subList(1, stops.size())) {
                state = move.apply(state, stop);
                visit.accept(state, stop);
            }
        } catch (Finding symptom) {
            if (symptom.isBlamed()) {
                throw symptom;
            }
            throw varies(symptom.route)
                    ? symptom.blame(Fault.UNSTABLE, "when the same moves are played again")
                    : symptom.blame(fault, circumstance);
        }
    }

    /** The control: a trial is not to blame for what happens without it. A fault of the plain replay is thrown. */
    private boolean varies(Route route) {
        Set<Look> looks = new HashSet<>();
        for (int i = 0; i < CONTROLS; i++) {
            List<Stop<S>> trace = trace(route);
            looks.add(trace.get(trace.size() - 1).look());
        }
        return looks.size() > 1;
    }

    private void expect(S state, Stop<S> stop) {
        stop.expect(state, subject);
    }

    /** A second call of moves() could rebuild a damaged cache and so hide the damage from the next move. */
    private void perhapsExpect(S state, Stop<S> stop) {
        if (stop.route().length == stops.size() - 1 || random.nextBoolean()) {
            expect(state, stop);
        }
    }

    private S advance(S state, Stop<S> next) {
        return subject.apply(state, next.route(), null);
    }

    private void askInAnyOrder(S state, Stop<S> stop) {
        Look look = stop.look();
        Look again = random.nextBoolean()
                ? subject.lookInAnyOrder(state, stop.route(), random)
                : new Look(look.solution(), look.value(), look.bound(), look.key(), subject.moves(state, stop.route()));
        look.require(again, stop.route());
    }

    private void applyAll(S state, Stop<S> stop) {
        expect(state, stop);
        for (Look.Move move : stop.look().moves()) {
            subject.apply(state, stop.route().then(move), null);
        }
        perhapsExpect(state, stop);
    }

    private void useRelative(S state, Stop<S> stop) {
        expect(state, stop);
        if (!stop.look().moves().isEmpty()) {
            Route step = anyStep(stop);
            subject.look(subject.apply(state, step, null), step);
            perhapsExpect(state, stop);
        }
    }

    private void reuseRelative(S state, Stop<S> stop) {
        expect(state, stop);
        if (stop.route().length == 0) {
            overwrite(subject.start());
            expect(state, stop);
        }
        if (!stop.look().moves().isEmpty()) {
            overwrite(subject.apply(state, anyStep(stop), null));
            perhapsExpect(state, stop);
        }
    }

    private S advanceAndReuse(S state, Stop<S> next) {
        S child = advance(state, next);
        overwrite(state);
        return child;
    }

    /** The parent becomes the next spare, so spares gather a history as they do in a search. */
    private S advanceIntoSpare(S state, Stop<S> next) {
        S dead = spare == null ? overwrite(subject.start()) : spare;
        spare = null;
        S child = subject.apply(state, next.route(), dead);
        expect(child, next);
        expect(state, stops.get(next.route().length - 1), Fault.CHANGED_PARENT, "after apply() is given a spare");
        spare = random.nextBoolean() ? overwrite(state) : state;
        expect(child, next, Fault.SHARED_DATA, "after its parent is reused as a spare");
        return child;
    }

    private void expect(S state, Stop<S> stop, Fault fault, String circumstance) {
        try {
            expect(state, stop);
        } catch (Finding change) {
            throw change.blame(fault, circumstance);
        }
    }

    /** Hands a dead state to apply() as the spare for an unrelated one, and returns that one, its caches perhaps full. */
    private S overwrite(S dead) {
        if (donors.isEmpty()) {
            return dead;
        }
        Stop<S> donor = donors.get(random.nextInt(donors.size()));
        Route step = anyStep(donor);
        try {
            S made = subject.apply(donor.state(), step, dead);
            if (random.nextBoolean()) {
                subject.look(made, step);
            }
            return made;
        } catch (Finding symptom) {
            trace(step);
            throw symptom.blame(Fault.STALE_SPARE, "when apply() is given a spare");
        }
    }

    private Route anyStep(Stop<S> stop) {
        List<Look.Move> moves = stop.look().moves();
        return stop.route().then(moves.get(random.nextInt(moves.size())));
    }
}
