package dev.forkbound.core.internal.strategy.localsearch;

import dev.forkbound.api.Evaluator;
import dev.forkbound.api.SearchProblem;
import dev.forkbound.api.internal.Heartbeat;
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
import org.jspecify.annotations.Nullable;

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

    /** One edit in so many forgets moves. That kind is rare, since its repair judges every move of a state. */
    private static final int EDITS_PER_FORGETTING = 12;

    private static final int MOST_FORGOTTEN = 4;

    /** The states made, replays aside. */
    long nodes;

    /** Those, and the moves that it has listed. */
    long effort;

    long score = FAILED;
    int length;

    private final Question<S> question;
    private final SearchProblem<S> problem;
    private final Evaluator<S> evaluator;
    private final long flip;
    private final boolean keyed;

    private final SplittableRandom random;
    private final BooleanSupplier stopping;
    private final PairTable pairs;
    private final Choices<S> moves;
    private final Plan plan = new Plan();
    private final Trail<S> path = new Trail<>();
    private final Trail<S> candidate = new Trail<>();

    /** The label of each state of the path, if there is a key. */
    private final List<Label> labels = new ArrayList<>();

    private final Label label;

    /** How many of the plan's first moves an edit has disturbed. */
    private int disturbed;

    /** Whether a step for which the plan has no legal move takes the most promising one, or any. */
    private boolean repairsGreedily;

    private long mostNodes;
    private boolean isGuess;

    // What the last play gave: its score, the depth up to which the candidate holds it, and whether the old path goes
    // on from there.
    private long candidateScore;
    private int candidateEnd;
    private boolean rejoined;

    PathEditor(
            Question<S> question, int resources, PairTable pairs, SplittableRandom random, BooleanSupplier stopping) {
        this.question = question;
        this.problem = question.problem();
        this.evaluator = question.instance().evaluator();
        this.flip = question.flip();
        this.keyed = question.hasKey();
        this.pairs = pairs;
        this.stopping = stopping;
        this.random = random;
        this.moves = new Choices<>(question);
        this.label = new Label(resources);
    }

    /** Begins a turn of at most so many nodes. */
    void allow(long most) {
        nodes = 0;
        mostNodes = most;
    }

    /** Gives up the room that it needs only during a turn. */
    void release() {
        moves.release();
    }

    int[] codes() {
        return Arrays.copyOf(path.codes, length);
    }

    int[] identities() {
        return Arrays.copyOf(path.identities, length);
    }

    /** Plays the path whole, if it is a guess. */
    void confirm() {
        if (isGuess) {
            load(codes());
        }
    }

    /** Plays moves from the start for as long as they are legal, and keeps the first of the best solutions on the way. */
    void load(int[] codes) {
        isGuess = false;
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
                path.identities[depth] = moves.identityOf(state, codes[depth]);
                int before = depth == 0 ? PairTable.END : path.identities[depth - 1];
                if (pairs.lacks(before, path.identities[depth])) {
                    moves.list(state);
                    teach(state, before, path.identities[depth]);
                }
                effort += 1 + path.choices[depth];
            }
        } catch (RuntimeException | Error e) {
            throw Failures.thrown(e, problem, MovePath.of(Arrays.copyOf(codes, depth)));
        }
    }

    private void noteLabel(int depth) {
        if (keyed) {
            if (depth == labels.size()) {
                labels.add(new Label(label.resources.length));
            }
            labels.get(depth).readKey(problem, path.state(depth));
            labels.get(depth).score = question.score(path.state(depth));
        }
    }

    /** Makes one random edit, and keeps it if its score is at least {@code least}. Returns whether it was kept. */
    boolean tryEdit(long least) {
        effort++;
        // A solution need not be a leaf, so an edit may also go on from its end.
        int from = random.nextInt(length + 1);
        return (from == length || path.choices[from] > 1) && tryFrom(from, least, null);
    }

    /** Does the same with the path's own moves in another order. */
    boolean tryPlan(int[] identities, long least) {
        int from = Arrays.mismatch(identities, 0, length, path.identities, 0, length);
        return from >= 0 && tryFrom(from, least, identities);
    }

    private boolean tryFrom(int from, long least, int @Nullable [] identities) {
        candidateEnd = from;
        repairsGreedily = false;
        plan.reset(identities == null ? path.identities : identities, from, length);
        disturbed = identities == null ? 1 : disturbedBy(identities, from);
        try {
            if (moves.list(path.state(from)) == 0 || (identities == null && !edit())) {
                return false;
            }
            play(from, least);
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

    /** A path that rejoins has to be played again before it counts, so a plan that changes most of the rest is played to its end. */
    private int disturbedBy(int[] identities, int from) {
        int end = length;
        while (identities[end - 1] == path.identities[end - 1]) {
            end--;
        }
        return end - from > length - end ? length - from : end - from;
    }

    /** Changes the plan, whose first state's moves have been listed. Returns false if that changes nothing. */
    private boolean edit() {
        if (plan.size() > 1 && random.nextInt(EDITS_PER_FORGETTING) == 0) {
            // A few moves are forgotten, so that the repair chooses afresh.
            plan.remove(0);
            for (int left = random.nextInt(Math.min(MOST_FORGOTTEN, plan.size())); left > 0; left--) {
                plan.remove(random.nextInt(plan.size()));
            }
            repairsGreedily = true;
            return true;
        }
        if (plan.size() > 1 && random.nextBoolean()) {
            // The first move, or a block that begins with it, is delayed.
            disturbed = 1 + somePlace();
            plan.bringForward(random.nextBoolean() ? 1 : 1 + random.nextInt(disturbed - 1), disturbed);
            return true;
        }
        int other = someLegalMove();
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

    private int someLegalMove() {
        int planned = plan.size() > 1 && random.nextBoolean() ? plan.get(somePlace()) : PairTable.END;
        return moves.has(planned) ? planned : moves.identity(random.nextInt(moves.size));
    }

    /** Plays the plan from a depth whose moves have been listed, until it ends, rejoins the path or is seen to fall short. */
    private void play(int from, long least) {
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
        for (int depth = from; moves.size > 0 && depth < longest && nodes < mostNodes && !stopping.getAsBoolean(); ) {
            Heartbeat.beat();
            int at = choose(state);
            if (moves.bound(at) < needed) {
                break;
            }
            state = step(state, depth++, at, depth == from + 1 ? path : candidate);
            long value = evaluator.value(state) ^ flip;
            if (value >= needed && problem.isSolution(state)) {
                candidateScore = value;
                end = depth;
                needed = Scores.above(value);
            }
            if (value < needed && question.isCheapest()) {
                break;
            } else if (keyed
                    && depth >= from + disturbed
                    && depth < length
                    && isSettledByKey(state, depth, value, needed)) {
                end = rejoined ? depth : end;
                break;
            } else if (depth >= nextBound) {
                nextBound = 2 * depth - from - disturbed + 2;
                if ((evaluator.boundAgainst(state, Scores.below(needed) ^ flip) ^ flip) < needed) {
                    break;
                }
            }
            moves.list(state);
        }
        candidateEnd = end;
    }

    /** Returns the place of the legal move that is first in the plan, or else of the one that repairs it. */
    private int choose(S state) {
        int chosen = 0;
        int first = Plan.ABSENT;
        for (int at = 0; at < moves.size; at++) {
            int place = plan.placeOf(moves.identity(at));
            if (place < first) {
                first = place;
                chosen = at;
            }
        }
        effort += 1 + moves.size;
        if (first == Plan.ABSENT) {
            return repairsGreedily && moves.size > 1 ? mostPromising(state) : random.nextInt(moves.size);
        }
        plan.play(first);
        return chosen;
    }

    private int mostPromising(S state) {
        int chosen = 0;
        long best = Scores.LOWEST;
        for (int at = 0; at < moves.size && !stopping.getAsBoolean(); at++) {
            S child = problem.apply(state, moves.code(at), null);
            long guidance = question.guidance(child);
            long rank = guidance == Scores.UNLIMITED ? question.score(child) : guidance;
            chosen = rank > best ? at : chosen;
            best = Math.max(best, rank);
        }
        effort += moves.size;
        return chosen;
    }

    /** Makes the move at a place. The trail holds the move that led to the state. */
    private S step(S state, int depth, int at, Trail<S> trail) {
        candidate.reach(depth + 1);
        candidate.codes[depth] = moves.code(at);
        candidate.identities[depth] = moves.identity(at);
        candidate.choices[depth] = moves.size;
        candidateEnd = depth + 1;
        S next = problem.apply(state, moves.code(at), candidate.spare(depth + 1));
        candidate.put(depth + 1, next);
        nodes++;
        teach(state, depth == 0 ? PairTable.END : trail.identities[depth - 1], moves.identity(at));
        return next;
    }

    /** Shows the pair table what the listed moves cost: those that are new to it, and the one that is played as a check. */
    private void teach(S state, int before, int played) {
        for (int at = 0; pairs.isAlive() && at < moves.size; at++) {
            if (moves.identity(at) == played || pairs.lacks(before, moves.identity(at))) {
                S child = problem.apply(state, moves.code(at), null);
                float cost = (float) (question.score(state) - question.score(child));
                pairs.learn(before, moves.identity(at), cost, problem.isSolution(child));
            }
        }
    }

    /** Whether the path has a state with this key at this depth that is the same, or that is better by more than may be lost. */
    private boolean isSettledByKey(S state, int depth, long value, long needed) {
        Label old = labels.get(depth);
        label.readKey(problem, state);
        if (!old.hasResourcesOf(label) || value > old.score) {
            return false;
        }
        rejoined = value == old.score && label.hasResourcesOf(old) && score >= needed;
        candidateScore = rejoined ? score : candidateScore;
        return rejoined || (value < old.score && (needed >= score || old.score - value > score - needed));
    }

    private void accept(int from) {
        for (int depth = from; depth < candidateEnd; depth++) {
            path.takeStep(candidate, depth);
            noteLabel(depth + 1);
        }
        isGuess |= rejoined;
        length = rejoined ? length : candidateEnd;
        score = candidateScore;
    }
}
