package dev.forkbound.core.internal.check;

import com.google.common.primitives.ImmutableLongArray;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.PriorityQueue;
import java.util.Queue;
import java.util.Random;
import java.util.Set;

/** Picks paths worth a close look. Bounds and keys serve only as hints here, so wrong ones do no harm. */
final class Dives<S> {
    enum Style {
        /** The engine's own first path. */
        FIRST,
        RANDOM,
        /** Towards good solutions, which are the ones that break a bound. */
        PROMISING,
        /** Away from dead ends, and so into any cycle. */
        LASTING,
        LAST
    }

    private static final int MOVES_SAMPLED = 4;
    private static final int LONGEST_DETOUR = 8;
    private static final int MOST_SCOUTED = 30_000;

    private record Place<S>(S state, Route route, Look look) {}

    private final Subject<S> subject;
    private final Meter meter;
    private final Random random;

    Dives(Subject<S> subject, Meter meter, Random random) {
        this.subject = subject;
        this.meter = meter;
        this.random = random;
    }

    /** Goes down to a state with no move. A deepening space may have none, so there it stops after some paid moves. */
    Route dive(Style style) {
        int paidMovesLeft = 1 + random.nextInt(60);
        int freeMoves = 0;
        Place<S> place = place(subject.start(), Route.START);
        while (!place.look.moves().isEmpty() && paidMovesLeft > 0) {
            Place<S> next = choose(place, style);
            if (subject.deepening && next.look.value() != place.look.value()) {
                paidMovesLeft--;
                freeMoves = 0;
            } else if (++freeMoves > Route.LONGEST) {
                throw next.route.endless("The path is still going after " + Route.LONGEST
                        + (subject.deepening ? " moves that cost nothing" : " moves"));
            }
            place = next;
        }
        return place.route;
    }

    private Place<S> choose(Place<S> place, Style style) {
        List<Look.Move> moves = place.look.moves();
        return switch (style) {
            case FIRST -> child(place, moves.get(0));
            case LAST -> child(place, moves.get(moves.size() - 1));
            case RANDOM -> anyChild(place);
            case PROMISING, LASTING -> {
                Place<S> chosen = anyChild(place);
                for (int i = 1; i < MOVES_SAMPLED && moves.size() > 1; i++) {
                    Place<S> rival = anyChild(place);
                    chosen = prefers(style, rival.look, chosen.look) ? rival : chosen;
                }
                yield chosen;
            }
        };
    }

    private boolean prefers(Style style, Look rival, Look chosen) {
        if (style == Style.PROMISING) {
            return rival.bound() == chosen.bound()
                    ? subject.better(rival.value(), chosen.value())
                    : subject.better(rival.bound(), chosen.bound());
        }
        return chosen.moves().isEmpty() || (!rival.moves().isEmpty() && rival.value() < chosen.value());
    }

    /**
     * Looks for any solution of a deepening space, by greedy best-first search. Solutions there lie too deep for a full
     * walk, and are too rare for a random one.
     */
    Optional<Route> scout(long budget) {
        return scout(place(subject.start(), Route.START), budget);
    }

    /** Leaves the path to a known solution at some point, and looks for another from there. */
    Optional<Route> detour(Route solution, long budget) {
        Place<S> place = place(subject.start(), Route.START);
        for (Route step : solution.steps().subList(0, random.nextInt(solution.length + 1))) {
            Optional<Look.Move> move = place.look.move(step.move);
            place = move.isPresent() ? child(place, move.get()) : place;
        }
        for (int i = random.nextInt(LONGEST_DETOUR);
                i >= 0 && !place.look.moves().isEmpty();
                i--) {
            place = anyChild(place);
        }
        return scout(place, budget);
    }

    /** A wrong key can wall off every solution, so a second try does without it. */
    private Optional<Route> scout(Place<S> from, long budget) {
        return scout(from, true, meter.states + budget * 3 / 4).or(() -> scout(from, false, meter.states + budget / 4));
    }

    private Optional<Route> scout(Place<S> from, boolean keyed, long until) {
        Queue<Place<S>> open = new PriorityQueue<>(Comparator.comparingDouble(place -> urgency(place.look)));
        Set<ImmutableLongArray> seen = new HashSet<>();
        open.add(from);
        while (!open.isEmpty() && meter.states < until && open.size() < MOST_SCOUTED) {
            Place<S> place = open.remove();
            for (Look.Move move : place.look.moves()) {
                Place<S> child = child(place, move);
                if (child.look.solution()) {
                    return Optional.of(child.route);
                }
                if (!keyed || child.look.key().isEmpty() || seen.add(child.look.key())) {
                    open.add(child);
                }
            }
        }
        return Optional.empty();
    }

    private static double urgency(Look look) {
        return look.value() + 4 * Math.max(0, (double) look.bound() - look.value());
    }

    private Place<S> anyChild(Place<S> parent) {
        List<Look.Move> moves = parent.look.moves();
        return child(parent, moves.get(random.nextInt(moves.size())));
    }

    private Place<S> child(Place<S> parent, Look.Move move) {
        Route step = parent.route.then(move);
        S child = subject.apply(parent.state, step, null);
        // A dive comes first of all, and could otherwise ruin a shared start state with nobody watching.
        try {
            parent.look.require(subject.look(parent.state, parent.route), parent.route);
        } catch (Finding change) {
            throw change.suspect(Fault.CHANGED_PARENT, "after " + move.name() + " is applied to it");
        }
        return place(child, step);
    }

    private Place<S> place(S state, Route route) {
        meter.spend(1);
        return new Place<>(state, route, subject.look(state, route));
    }
}
