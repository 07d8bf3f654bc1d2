package dev.forkbound.core.internal.check;

import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.PriorityQueue;
import java.util.Queue;
import java.util.Random;
import java.util.Set;

/** Picks paths worth a close look. Bounds and keys serve only as hints here, so wrong ones do no harm. */
final class PathSampler<S> {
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
    private static final int MOST_OPEN = 30_000;

    private final CheckedInstance<S> subject;
    private final Random random;

    PathSampler(CheckedInstance<S> subject, Random random) {
        this.subject = subject;
        this.random = random;
    }

    /**
     * Goes down to a state with no move. A space of cheapest solutions may have none, so there it stops after some
     * moves that are paid or keyed: a key lets the search see a free cycle.
     */
    NamedPath dive(Style style) {
        int paidMovesLeft = 1 + random.nextInt(60);
        int freeMoves = 0;
        PathStep<S> place = subject.visitStart();
        while (!place.moves().isEmpty() && paidMovesLeft > 0) {
            PathStep<S> next = choose(place, style);
            if (subject.cheapest
                    && (next.value() != place.value()
                            || !next.observation().key().isEmpty())) {
                paidMovesLeft--;
                freeMoves = 0;
            } else if (++freeMoves > NamedPath.LONGEST) {
                if (!subject.refuses(next.path())) {
                    return next.path();
                }
                throw next.path()
                        .endless("The path is still going after " + NamedPath.LONGEST
                                + (subject.cheapest ? " moves that cost nothing" : " moves"));
            }
            place = next;
        }
        return place.path();
    }

    private PathStep<S> choose(PathStep<S> place, Style style) {
        List<Observation.Move> moves = place.moves();
        return switch (style) {
            case FIRST -> child(place, moves.get(0));
            case LAST -> child(place, moves.get(moves.size() - 1));
            case RANDOM -> anyChild(place);
            case PROMISING, LASTING -> {
                PathStep<S> chosen = anyChild(place);
                for (int i = 1; i < MOVES_SAMPLED && moves.size() > 1; i++) {
                    PathStep<S> rival = anyChild(place);
                    chosen = prefers(style, rival.observation(), chosen.observation()) ? rival : chosen;
                }
                yield chosen;
            }
        };
    }

    private boolean prefers(Style style, Observation rival, Observation chosen) {
        if (style == Style.PROMISING) {
            return rival.bound() == chosen.bound()
                    ? subject.better(rival.value(), chosen.value())
                    : subject.better(rival.bound(), chosen.bound());
        }
        return chosen.moves().isEmpty() || (!rival.moves().isEmpty() && rival.value() < chosen.value());
    }

    /**
     * Looks for any solution where the cheapest is wanted, by greedy best-first search. Solutions there lie too deep for a full
     * walk, and are too rare for a random one.
     */
    Optional<NamedPath> findAnySolution(long budget) {
        return findAnySolution(subject.visitStart(), budget);
    }

    /** Leaves the path to a known solution at some point, and looks for another from there. */
    Optional<NamedPath> detour(NamedPath solution, long budget) {
        List<PathStep<S>> steps = subject.follow(solution);
        PathStep<S> place = steps.get(random.nextInt(steps.size()));
        for (int i = random.nextInt(LONGEST_DETOUR); i >= 0 && !place.moves().isEmpty(); i--) {
            place = anyChild(place);
        }
        return findAnySolution(place, budget);
    }

    /** A wrong key can wall off every solution, so a second try does without it. */
    private Optional<NamedPath> findAnySolution(PathStep<S> from, long budget) {
        return findAnySolution(from, true, subject.counts.states + budget * 3 / 4)
                .or(() -> findAnySolution(from, false, subject.counts.states + budget / 4));
    }

    private Optional<NamedPath> findAnySolution(PathStep<S> from, boolean keyed, long until) {
        Queue<PathStep<S>> open =
                new PriorityQueue<>(Comparator.comparingDouble(place -> urgency(place.observation())));
        Set<StateKey> seen = new HashSet<>();
        open.add(from);
        while (!open.isEmpty() && subject.counts.states < until && open.size() < MOST_OPEN) {
            PathStep<S> place = open.remove();
            for (Observation.Move move : place.moves()) {
                PathStep<S> child = child(place, move);
                if (child.observation().solution()) {
                    return Optional.of(child.path());
                }
                if (!keyed
                        || child.observation().key().isEmpty()
                        || seen.add(child.observation().key())) {
                    open.add(child);
                }
            }
        }
        return Optional.empty();
    }

    private static double urgency(Observation observation) {
        return observation.value() + 4 * Math.max(0, (double) observation.bound() - observation.value());
    }

    private PathStep<S> anyChild(PathStep<S> parent) {
        List<Observation.Move> moves = parent.moves();
        return child(parent, moves.get(random.nextInt(moves.size())));
    }

    private PathStep<S> child(PathStep<S> parent, Observation.Move move) {
        NamedPath step = parent.path().then(move);
        S child = subject.apply(parent.state(), step, null);
        // A dive comes first of all, and could otherwise ruin a shared start state with nobody watching.
        parent.expectUnchanged(subject, Fault.CHANGED_PARENT, "after " + move.name() + " is applied to it");
        return subject.visit(child, step);
    }
}
