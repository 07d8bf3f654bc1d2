package dev.forkbound.core.internal.check;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Replays a path several times, each trial taking one more of the liberties that the contracts allow the engine. The
 * first trial in which a state looks different names the fault. Fields are never inspected, because a cache may change
 * and a table that nobody writes may be shared.
 */
final class ReplayCheck<S> {
    private static final int CONTROLS = 24;

    /** A way to look at each state of a path, and to make the next. */
    private record Trial<S>(
            Fault fault, String circumstance, BiConsumer<S, PathStep<S>> visit, BiFunction<S, PathStep<S>, S> move) {}

    private final List<Trial<S>> trials = List.of(
            new Trial<>(Fault.UNSTABLE, "when the same moves are played again", this::expect, this::advance),
            new Trial<>(
                    Fault.UNSTABLE, "when other calls are skipped or reordered", this::askInAnyOrder, this::advance),
            new Trial<>(
                    Fault.CHANGED_PARENT, "when all moves are applied along the way", this::applyAll, this::advance),
            new Trial<>(Fault.SHARED_DATA, "when other states are in use as well", this::useRelative, this::advance),
            new Trial<>(
                    Fault.SHARED_DATA,
                    "when other states are reused as spares",
                    this::reuseRelative,
                    this::advanceAndReuse),
            new Trial<>(Fault.STALE_SPARE, "when apply() is given a spare", this::expect, this::advanceIntoSpare));

    private final CheckedInstance<S> subject;
    private final Random random;

    /** Live states with moves, from this path and the one before, whose children fill spares with foreign data. */
    private List<PathStep<S>> donors = List.of();

    private List<PathStep<S>> pathSteps = List.of();
    private @Nullable S spare;

    ReplayCheck(CheckedInstance<S> subject, Random random) {
        this.subject = subject;
        this.random = random;
    }

    /** Runs every trial on a path, and returns its states. */
    List<PathStep<S>> probe(NamedPath path) {
        return probe(path, trials);
    }

    private List<PathStep<S>> probe(NamedPath path, List<Trial<S>> tried) {
        List<PathStep<S>> previous = pathSteps;
        pathSteps = trace(path);
        donors = Stream.concat(previous.stream(), pathSteps.stream())
                .filter(at -> !at.moves().isEmpty())
                .toList();
        for (int i = 0; i < tried.size(); i++) {
            try {
                play(tried.get(i));
            } catch (Violation symptom) {
                // The control: a trial is not to blame for what happens without it, which the earlier ones may have
                // missed by chance.
                for (int again = 0; again < CONTROLS; again++) {
                    probe(again == 0 ? symptom.path : path, tried.subList(0, i));
                }
                throw symptom.isBlamed() ? symptom : symptom.blame(tried.get(i).fault, tried.get(i).circumstance);
            }
        }
        return pathSteps;
    }

    private void play(Trial<S> trial) {
        subject.counts.spend(pathSteps.size());
        S state = subject.start();
        trial.visit.accept(state, pathSteps.get(0));
        for (PathStep<S> at : pathSteps.subList(1, pathSteps.size())) {
            state = trial.move.apply(state, at);
            trial.visit.accept(state, at);
        }
    }

    /** Follows a path for as long as its moves are legal. */
    private List<PathStep<S>> trace(NamedPath path) {
        List<PathStep<S>> trace = new ArrayList<>();
        PathStep<S> at = pathStepAt(subject.start(), NamedPath.START);
        trace.add(at);
        for (NamedPath step : path.steps()) {
            if (at.observation().move(step.move).isEmpty()) {
                break;
            }
            S next = subject.apply(at.state(), step, null);
            try {
                expect(at.state(), at);
            } catch (Violation change) {
                // Answers that vary by themselves are no fault of apply().
                for (int again = 0; again < CONTROLS && change.fault == Fault.UNSTABLE; again++) {
                    pathStepAt(at.state(), at.path());
                }
                throw change.blame(Fault.CHANGED_PARENT, "after " + step.name + " is applied to it");
            }
            at = pathStepAt(next, step);
            trace.add(at);
        }
        return trace;
    }

    private PathStep<S> pathStepAt(S state, NamedPath path) {
        PathStep<S> at = subject.visit(state, path);
        expect(state, at, Fault.UNSTABLE, "when it is asked again");
        return at;
    }

    private void expect(S state, PathStep<S> at) {
        at.expect(state, subject);
    }

    /** A second call of moves() could rebuild a damaged cache and so hide the damage from the next move. */
    private void perhapsExpect(S state, PathStep<S> at) {
        if (at.path().length == pathSteps.size() - 1 || random.nextBoolean()) {
            expect(state, at);
        }
    }

    private S advance(S state, PathStep<S> next) {
        return subject.apply(state, next.path(), null);
    }

    private void askInAnyOrder(S state, PathStep<S> at) {
        Observation again = random.nextBoolean()
                ? subject.observeInAnyOrder(state, at.path(), random)
                : at.observation().withMoves(subject.moves(state, at.path()));
        at.observation().requireSame(again, at.path());
    }

    private void applyAll(S state, PathStep<S> at) {
        expect(state, at);
        for (Observation.Move move : at.moves()) {
            subject.apply(state, at.path().then(move), null);
        }
        perhapsExpect(state, at);
    }

    private void useRelative(S state, PathStep<S> at) {
        expect(state, at);
        if (!at.moves().isEmpty()) {
            NamedPath step = anyStep(at);
            subject.observe(subject.apply(state, step, null), step);
            perhapsExpect(state, at);
        }
    }

    private void reuseRelative(S state, PathStep<S> at) {
        expect(state, at);
        if (at.path().length == 0) {
            overwrite(subject.start());
            expect(state, at);
        }
        if (!at.moves().isEmpty()) {
            overwrite(subject.apply(state, anyStep(at), null));
            perhapsExpect(state, at);
        }
    }

    private S advanceAndReuse(S state, PathStep<S> next) {
        S child = advance(state, next);
        overwrite(state);
        return child;
    }

    /** The parent becomes the next spare, so spares gather a history as they do in a search. */
    private S advanceIntoSpare(S state, PathStep<S> next) {
        S dead = spare == null ? overwrite(subject.start()) : spare;
        spare = null;
        S child = subject.apply(state, next.path(), dead);
        expect(child, next);
        expect(state, pathSteps.get(next.path().length - 1), Fault.CHANGED_PARENT, "after apply() is given a spare");
        spare = random.nextBoolean() ? overwrite(state) : state;
        expect(child, next, Fault.SHARED_DATA, "after its parent is reused as a spare");
        return child;
    }

    private void expect(S state, PathStep<S> at, Fault fault, String circumstance) {
        try {
            expect(state, at);
        } catch (Violation change) {
            throw change.blame(fault, circumstance);
        }
    }

    /** Hands a dead state to apply() as the spare for an unrelated one, and returns that one, its caches perhaps full. */
    private S overwrite(S dead) {
        if (donors.isEmpty()) {
            return dead;
        }
        PathStep<S> donor = donors.get(random.nextInt(donors.size()));
        NamedPath step = anyStep(donor);
        try {
            S made = subject.apply(donor.state(), step, dead);
            if (random.nextBoolean()) {
                subject.observe(made, step);
            }
            return made;
        } catch (Violation symptom) {
            trace(step);
            throw symptom.blame(Fault.STALE_SPARE, "when apply() is given a spare");
        }
    }

    private NamedPath anyStep(PathStep<S> at) {
        List<Observation.Move> moves = at.moves();
        return at.path().then(moves.get(random.nextInt(moves.size())));
    }
}
