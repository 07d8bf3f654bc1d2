package dev.forkbound.core.internal.strategy.localsearch;

import static java.util.Objects.requireNonNull;

import com.google.common.math.LongMath;
import com.google.common.primitives.Ints;
import dev.forkbound.core.internal.parallel.Incumbent;
import dev.forkbound.core.internal.spi.work.MovePath;
import dev.forkbound.core.internal.spi.work.Solution;
import dev.forkbound.core.internal.tree.Question;
import java.util.SplittableRandom;
import java.util.function.BooleanSupplier;

/**
 * One thread's simulated annealing (Kirkpatrick, Gelatt and Vecchi, 1983). Each <i>cooling</i> starts from the best path, takes worse ones
 * ever less readily, and ends at a temperature of zero. If it gains nothing, the next starts cooler if this one got lost, and otherwise
 * hotter. Coolings are measured in effort and not by the clock, so a search under a node limit can be repeated.
 */
public final class Annealer {
    /** The least effort of a cooling. It is also at least that of playing the path a few times. */
    private static final long SHORTEST_COOLING = 100_000;

    private static final int FEW_PLAYS = 4;

    /** A cooling takes this part of the effort so far, so the last one is long whenever the search is stopped. */
    private static final int COOLINGS_IN_EFFORT = 4;

    /** The first temperature, as a share of what the mean move is worth. */
    private static final double FIRST_HEAT = 0.5;

    /** While the pair table is borne out for so many edits at once, no other edit can keep up with it. */
    private static final int TRUSTED_BATCH = 16;

    private static final int LARGEST_BATCH = 1 << 20;

    /** A batch ends when it has judged this many edits for each that it was to take. */
    private static final int TRIES_PER_EDIT = 100;

    /** The edits that the pair table judges between two looks at the clock. */
    private static final int TRIES_AT_ONCE = 1024;

    /** A node limit has to end it too, so every edit counts as a node at least, and so do this many on the pair table. */
    private static final int TRIES_PER_NODE = 32;

    private final PathEditor<?> editor;
    private final PairTable pairs;
    private final SplittableRandom random;

    private double heat;
    private long coolingEnd;
    private long coolingLength;
    private long shortestCooling;
    /** The score of the path at which this cooling began, and the best that it has had. */
    private long firstScore;

    private long bestScore;

    private int coolings;

    /** How many edits are made on the pair table before their outcome is played. */
    private int batch;

    // What is left of the batch under way, and the effort at which it ends anyway.
    private int editsLeft;
    private long batchEnd;

    /** Prepares to edit the paths of a question that no other thread uses, whose keys have so many resources. */
    public Annealer(Question<?> question, int resources, long seed, BooleanSupplier stopping) {
        this.random = new SplittableRandom(seed);
        this.pairs = new PairTable(random);
        this.editor = new PathEditor<>(question, resources, pairs, random, stopping);
    }

    /** Whether it has begun its first cooling, and not yet its second. */
    public boolean isInFirstCooling() {
        return coolings == 1;
    }

    private long effort() {
        return editor.effort + pairs.tries;
    }

    /** Searches until the round ends, and returns the states made. */
    public long run(Solution known, long mostNodes, Incumbent round) {
        editor.allow(mostNodes);
        do {
            if (effort() >= coolingEnd || editor.score == PathEditor.FAILED) {
                beginCooling(requireNonNull(Solution.better(round.best(), known)));
            }
            long nodes = editor.nodes;
            long tries = pairs.tries;
            if (editor.score != PathEditor.FAILED && tryEdit()) {
                publish(round);
            }
            editor.nodes =
                    Math.min(mostNodes, Math.max(editor.nodes, nodes + 1 + (pairs.tries - tries) / TRIES_PER_NODE));
        } while (editor.nodes < mostNodes && !round.haltIfDue());
        editor.release();
        return editor.nodes;
    }

    private void beginCooling(Solution best) {
        if (coolings > 0 && bestScore == firstScore) {
            heat *= editor.score < firstScore ? 2.0 / 3 : 2;
        }
        // A path that is as good as the best is kept, so that the search can drift across a plateau.
        if (editor.score < best.score()) {
            editor.load(Ints.toArray(best.path().moves()));
        }
        if (coolings++ == 0) {
            batch = editor.length + 1;
            shortestCooling = Math.max(SHORTEST_COOLING, FEW_PLAYS * effort());
            heat = FIRST_HEAT * Math.max(1, Math.abs((double) editor.score)) / (editor.length + 1);
        }
        heat = Math.min(heat, Math.max(1, Math.abs((double) editor.score)));
        firstScore = editor.score;
        bestScore = editor.score;
        coolingLength = Math.max(shortestCooling, effort() / COOLINGS_IN_EFFORT);
        coolingEnd = effort() + coolingLength;
    }

    /** It falls as a square, since the last small gains take many edits. */
    private double temperature() {
        double left = (double) Math.max(0, coolingEnd - effort()) / (double) coolingLength;
        return heat * left * left;
    }

    /** Draws the most that an edit may lose. That comes first, so that playing the edit can be given up early. */
    private long someLoss() {
        return (long) (-temperature() * Math.log(1 - random.nextDouble()));
    }

    /** Tries one edit by playing it, or else goes on with a batch on the pair table. Returns whether the path has changed. */
    private boolean tryEdit() {
        if (editsLeft == 0) {
            if (!pairs.isUseful()
                    || (batch <= TRUSTED_BATCH && random.nextBoolean())
                    || !pairs.covers(editor.identities())) {
                return editor.tryEdit(worseBy(someLoss()));
            }
            pairs.begin(editor.identities());
            editsLeft = batch;
            batchEnd = Math.min(coolingEnd, effort() + TRIES_AT_ONCE + (long) TRIES_PER_EDIT * batch);
        }
        editsLeft -= pairs.anneal(editsLeft, TRIES_AT_ONCE, temperature());
        if (editsLeft > 0 && effort() < batchEnd) {
            return false;
        }
        // The batch shrinks where the table meets rules that it cannot see, such as a capacity.
        editsLeft = 0;
        boolean kept = editor.tryPlan(pairs.path(), worseBy(Math.max(someLoss(), Math.round(pairs.loss))));
        batch = kept && pairs.loss != 0 ? Math.min(4 * batch, LARGEST_BATCH) : Math.max(1, batch / 4);
        return kept;
    }

    private long worseBy(long loss) {
        return Math.max(PathEditor.FAILED + 1, LongMath.saturatedSubtract(editor.score, loss));
    }

    private void publish(Incumbent round) {
        if (editor.score >= round.cutoff() && editor.score > bestScore) {
            editor.confirm();
            if (editor.score >= round.cutoff()) {
                round.offer(new Solution(editor.score, MovePath.of(editor.codes())));
            }
        }
        bestScore = Math.max(bestScore, editor.score);
    }
}
