package dev.forkbound.core.internal.strategy.localsearch;

import dev.forkbound.api.Evaluator;
import dev.forkbound.api.SearchProblem;
import dev.forkbound.api.internal.Heartbeat;
import dev.forkbound.core.internal.parallel.Incumbent;
import dev.forkbound.core.internal.spi.work.MovePath;
import dev.forkbound.core.internal.spi.work.Scores;
import dev.forkbound.core.internal.tree.Failures;
import dev.forkbound.core.internal.tree.Label;
import dev.forkbound.core.internal.tree.MoveList;
import dev.forkbound.core.internal.tree.Question;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.BooleanSupplier;

/**
 * Holds one solution with its states, and tries random edits of it.
 *
 * <p>An edit is played only until its key shows that it has rejoined the old path, whose rest is then taken over. Equal keys do not
 * promise equal moves, so the path in hand is only a guess until {@link #load} has played it whole.
 *
 * @param <S> a position in the puzzle
 */
final class PathEditor<S> {
    /** The score of a path that holds no solution. */
    static final long FAILED = Scores.LOWEST;

    /** The states made, replays aside. */
    long nodes;

    long score = FAILED;
    int length;

    private final Question<S> question;
    private final SearchProblem<S> problem;
    private final Evaluator<S> evaluator;
    private final long flip;
    private final boolean keyed;

    /** The codes of a state space are places in a list, so its moves are matched by name. */
    private final boolean matchesNames;

    private final SplittableRandom random;
    private final MoveList moves;
    private final Plan plan = new Plan();
    private final Trail<S> path = new Trail<>();
    private final Trail<S> candidate = new Trail<>();

    /** The label of each state of the path, if there is a key. */
    private final List<Label> labels = new ArrayList<>();

    private final Label label;

    /** How many of the plan's first moves an edit has disturbed. */
    private int disturbed;

    // What the last play gave: its score, the depth up to which the candidate holds it, and whether the old path goes
    // on from there.
    private long candidateScore;
    private int candidateEnd;
    private boolean rejoined;

    PathEditor(Question<S> question, int resources, SplittableRandom random) {
        this.question = question;
        this.problem = question.problem();
        this.evaluator = question.instance().evaluator();
        this.flip = question.flip();
        this.keyed = question.hasKey();
        this.matchesNames = question.space() != null;
        this.random = random;
        this.moves = MoveList.of(flip, true);
        this.label = new Label(resources);
    }

    /** Gives up the room that it needs only during a turn. */
    void release() {
        moves.release();
    }

    int[] codes() {
        return Arrays.copyOf(path.codes, length);
    }

    /** Plays moves from the start for as long as they are legal, and keeps the first of the best solutions on the way. */
    void load(int[] codes, BooleanSupplier stopping) {
        MoveList all = MoveList.of(flip, false);
        score = FAILED;
        length = 0;
        path.reach(codes.length);
        int depth = 0;
        try {
            for (S state = problem.start();
                    !stopping.getAsBoolean();
                    state = problem.apply(state, codes[depth++], null)) {
                Heartbeat.beat();
                path.put(depth, state);
                noteLabel(depth);
                if (question.score(state) > score && problem.isSolution(state)) {
                    score = question.score(state);
                    length = depth;
                }
                path.choices[depth] = all.list(problem, state);
                if (depth == codes.length || all.find(codes[depth]) == all.end()) {
                    break;
                }
                path.codes[depth] = codes[depth];
                path.identities[depth] = identityOf(state, codes[depth]);
            }
        } catch (RuntimeException | Error e) {
            throw Failures.thrown(e, problem, MovePath.of(Arrays.copyOf(codes, depth)));
        }
    }

    private void noteLabel(int depth) {
        if (keyed) {
            if (depth == labels.size()) {
                labels.add(new Label(label.resourceCount()));
            }
            labels.get(depth).readKey(problem, path.state(depth));
            labels.get(depth).score = question.score(path.state(depth));
        }
    }

    private int identityOf(S state, int code) {
        return matchesNames ? problem.moveName(state, code).hashCode() : code;
    }

    /**
     * Makes one random edit, and keeps it if its score is at least {@code least}.
     *
     * @param mostNodes the count of {@link #nodes} at which to give it up
     * @return whether it was kept
     */
    boolean tryEdit(long least, long mostNodes, Incumbent round) {
        // A solution need not be a leaf, so an edit may also go on from its end.
        int from = random.nextInt(length + 1);
        if (from < length && path.choices[from] < 2) {
            return false;
        }
        candidateEnd = from;
        try {
            if (moves.list(problem, path.state(from)) == 0 || !edit(from)) {
                return false;
            }
            play(from, least, mostNodes, round);
            if (candidateScore >= least) {
                accept(from);
            }
            return candidateScore >= least;
        } catch (RuntimeException | Error e) {
            int[] tried = Arrays.copyOf(path.codes, candidateEnd);
            for (int depth = from; depth < candidateEnd; depth++) {
                tried[depth] = candidate.codes[depth];
            }
            throw Failures.thrown(e, problem, MovePath.of(tried));
        }
    }

    /** Plans the path from a depth on, whose moves have been listed, with one change. Returns false if that changes nothing. */
    private boolean edit(int from) {
        plan.reset(path.identities, from, length);
        disturbed = 1;
        if (plan.size() > 1 && random.nextBoolean()) {
            // The first move, or a block that begins with it, is delayed.
            disturbed = 1 + somePlace();
            plan.bringForward(random.nextBoolean() ? 1 : 1 + random.nextInt(disturbed - 1), disturbed);
            return true;
        }
        int other = someLegalMove(path.state(from));
        int place = plan.find(other);
        if (place == 0 && plan.size() > 0) {
            return false;
        }
        // Another move takes the first place. The old first move goes to the second, to where the other was, or
        // nowhere.
        int kind = random.nextInt(5);
        disturbed = place < plan.size() && kind < 4 ? place + 1 : 1;
        if (kind < 2) {
            plan.set(place, other);
            plan.bringForward(place, place + 1);
        } else {
            plan.set(disturbed - 1, plan.get(0));
            plan.set(0, other);
        }
        return true;
    }

    /** Returns a place after the plan's first. Half the time a near one is likelier, since most good edits are short. */
    private int somePlace() {
        return random.nextBoolean()
                ? Math.max(1, (int) Math.pow(plan.size(), random.nextDouble()))
                : 1 + random.nextInt(plan.size() - 1);
    }

    private int someLegalMove(S state) {
        if (plan.size() > 1 && random.nextBoolean()) {
            int planned = plan.get(somePlace());
            for (int at = 0; at < moves.end(); at += MoveList.STRIDE) {
                if (identityOf(state, moves.code(at)) == planned) {
                    return planned;
                }
            }
        }
        return identityOf(state, moves.code(someAddress()));
    }

    private int someAddress() {
        return random.nextInt(moves.end() / MoveList.STRIDE) * MoveList.STRIDE;
    }

    /** Plays the plan from a depth whose moves have been listed, until it ends, rejoins the path or is seen to fall short. */
    private void play(int from, long least, long mostNodes, Incumbent round) {
        plan.index();
        candidateScore = FAILED;
        rejoined = false;
        int end = from;
        long needed = least;
        S state = path.state(from);
        // A bound can be costly, and an edit that has passed it once will mostly pass it again, so it is asked ever
        // more seldom.
        int nextBound = from + disturbed;
        int longest = Math.min(2 * length + 2, MovePath.LONGEST);
        for (int depth = from; moves.end() > 0 && depth < longest && nodes < mostNodes && !round.isHalted(); ) {
            int at = choose(state);
            if (moves.bound(at) < needed) {
                break;
            }
            state = step(state, depth++, moves.code(at));
            long value = evaluator.value(state) ^ flip;
            if (value >= needed && problem.isSolution(state)) {
                candidateScore = value;
                end = depth;
                needed = Scores.above(value);
            }
            if (keyed && depth >= from + disturbed && depth < length && isSettledByKey(state, depth, value, needed)) {
                end = rejoined ? depth : end;
                break;
            } else if (depth >= nextBound) {
                nextBound = 2 * depth - from - disturbed + 2;
                if ((evaluator.boundAgainst(state, Scores.below(needed) ^ flip) ^ flip) < needed) {
                    break;
                }
            }
            moves.list(problem, state);
        }
        candidateEnd = end;
    }

    /** Returns the address of the legal move that is first in the plan, or else of any. */
    private int choose(S state) {
        int chosen = 0;
        int first = Plan.ABSENT;
        for (int at = 0; at < moves.end(); at += MoveList.STRIDE) {
            int place = plan.placeOf(identityOf(state, moves.code(at)));
            if (place < first) {
                first = place;
                chosen = at;
            }
        }
        if (first == Plan.ABSENT) {
            return someAddress();
        }
        plan.play(first);
        return chosen;
    }

    private S step(S state, int depth, int code) {
        candidate.reach(depth + 1);
        candidate.codes[depth] = code;
        candidate.identities[depth] = identityOf(state, code);
        candidate.choices[depth] = moves.end() / MoveList.STRIDE;
        candidateEnd = depth + 1;
        S next = problem.apply(state, code, candidate.spare(depth + 1));
        candidate.put(depth + 1, next);
        nodes++;
        return next;
    }

    /** Whether the path has a state with this key at this depth that is the same, or that is better where a tie is needed. */
    private boolean isSettledByKey(S state, int depth, long value, long needed) {
        Label old = labels.get(depth);
        label.readKey(problem, state);
        if (!old.hasResourcesOf(label) || value > old.score) {
            return false;
        }
        rejoined = value == old.score && label.hasResourcesOf(old) && score >= needed;
        candidateScore = rejoined ? score : candidateScore;
        return rejoined || (value < old.score && needed >= score);
    }

    private void accept(int from) {
        for (int depth = from; depth < candidateEnd; depth++) {
            path.takeStep(candidate, depth);
            noteLabel(depth + 1);
        }
        length = rejoined ? length : candidateEnd;
        score = candidateScore;
    }
}
