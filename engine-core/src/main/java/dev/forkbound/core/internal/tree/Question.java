package dev.forkbound.core.internal.tree;

import dev.forkbound.api.Instance;
import dev.forkbound.api.SearchProblem;
import dev.forkbound.api.Sense;
import dev.forkbound.api.internal.Overrides;
import dev.forkbound.api.internal.SpaceEngine.Aim;
import dev.forkbound.core.Strategy;
import dev.forkbound.core.internal.space.Space;
import dev.forkbound.core.internal.space.SpaceRules;
import dev.forkbound.core.internal.spi.work.Scale;
import dev.forkbound.core.internal.spi.work.Scores;
import java.math.BigInteger;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * An instance as the engine sees it.
 *
 * @param pruning the setting of that name
 * @param <S> a position in the puzzle
 */
public record Question<S>(Instance<S> instance, boolean pruning) {
    /** Whether bounds and keys may cut, and dominated moves be skipped. A count never prunes. */
    public boolean prunes() {
        return pruning && !isCount();
    }

    /** Returns the rules. */
    public SearchProblem<S> problem() {
        return instance.problem();
    }

    /** Returns the rules if they were written as a state space.  */
    public @Nullable SpaceRules<?> spaceRules() {
        // A program may take the problem out of a space's instance, and ask something else of it.
        return problem() instanceof SpaceRules<?> rules
                        && (isCount() ? rules.space.aim == Aim.COUNT : rules.equals(instance.evaluator()))
                ? rules
                : null;
    }

    /** Returns this question for one thread that only proposes paths. */
    public Question<?> unguarded() {
        SpaceRules<?> rules = spaceRules();
        return rules == null ? this : askedOf(rules.unguarded());
    }

    private <T> Question<?> askedOf(SpaceRules<T> rules) {
        return new Question<>(
                isCheapest() ? Instance.cheapest(rules, rules) : Instance.optimizing(rules, rules), pruning);
    }

    /** Returns that space, if there is one. */
    public @Nullable Space<?> space() {
        SpaceRules<?> rules = spaceRules();
        return rules == null ? null : rules.space;
    }

    /** Returns the number by which a count is divided, if only its remainder is wanted. */
    public @Nullable BigInteger modulus() {
        Space<?> space = space();
        return space == null ? null : space.definition.modulus;
    }

    /** Returns the fixed point of its values. */
    public Scale scale() {
        Space<?> space = space();
        return space == null ? Scale.WHOLE : space.scale;
    }

    /** Whether the number of solutions is wanted. */
    public boolean isCount() {
        return instance.kind().isCount();
    }

    /** Whether it is a count in which states with equal keys may be merged. */
    public boolean isCountByKey() {
        return instance.kind() == Instance.Kind.COUNTING_BY_KEY;
    }

    /** Whether the cheapest solution is wanted: no move raises a score, and paths need not end. */
    public boolean isCheapest() {
        return instance.kind() == Instance.Kind.CHEAPEST;
    }

    /** Whether a strategy can answer it. */
    public boolean isAnsweredBy(Strategy strategy) {
        return switch (strategy) {
            case AUTO, DEPTH_FIRST -> true;
            case BEST_FIRST, BEAM -> !isCount();
            case BREADTH_FIRST -> isCountByKey() || (space() != null && !isCheapest());
        };
    }

    /** Says what is wanted, for a message. */
    public String wanted() {
        return switch (instance.kind()) {
            case OPTIMIZING -> "the best value";
            case CHEAPEST -> "the cheapest solution";
            case COUNTING -> "a plain count";
            case COUNTING_BY_KEY -> "a count by key";
        };
    }

    /** Returns its parts of a checkpoint's identity. Stored files hold these words. */
    public Map<String, String> identity() {
        Map<String, String> parts = new LinkedHashMap<>();
        parts.put("kind", isCount() ? "counting" : isCheapest() ? "deepening" : "optimizing");
        parts.put("sense", flip() == 0 ? "maximize" : "minimize");
        if (isCountByKey()) {
            parts.put("counting by key", "on");
        }
        BigInteger modulus = modulus();
        if (modulus != null) {
            parts.put("modulus", modulus.toString());
        }
        Space<?> space = space();
        if (space != null && space.scale.isReal()) {
            parts.put("decimals", Integer.toString(space.scale.places()));
        }
        if (space != null && space.definition.amountsAreWays) {
            parts.put("amounts are ways", "on");
        }
        if (space != null && space.definition.byIdentity) {
            parts.put("by identity", "on");
        }
        if (space != null && space.definition.movesBack != null) {
            parts.put("moves back", "on");
        }
        parts.put("pruning", pruning ? "on" : "off");
        return parts;
    }

    /** Whether keys are used, and the puzzle has written a method for them. */
    public boolean hasKey() {
        return pruning && instance.kind() != Instance.Kind.COUNTING && Overrides.has(problem(), "key");
    }

    /** Whether the evaluator has guidance other than its bound. */
    public boolean hasGuidance() {
        return Overrides.has(instance.evaluator(), "guidance");
    }

    /** Whether the evaluator has a solver of its own, which may be used. */
    public boolean hasEndGame() {
        return prunes() && Overrides.has(instance.evaluator(), "finish");
    }

    /** Whether a key may have resources. */
    public boolean mayHaveResources() {
        return prunes() && hasKey() && space() == null;
    }

    /** Whether the puzzle is known to be safe on many threads. A {@code SearchProblem} must be. */
    public boolean isParallel() {
        return !(problem() instanceof SpaceRules<?> rules) || rules.space.definition.parallel;
    }

    /** Whether this process has dropped a path because its cost does not fit a long. */
    public boolean hasOverflowed() {
        Space<?> space = space();
        return space != null && space.hasOverflowed();
    }

    /** Returns where the puzzle's libraries should look for their resources. */
    public @Nullable ClassLoader classLoader() {
        return space() != null
                ? Thread.currentThread().getContextClassLoader()
                : problem().getClass().getClassLoader();
    }

    /** Returns the mask whose exclusive or turns a value into a score, and back. */
    public long flip() {
        return instance.evaluator().sense() == Sense.MINIMIZE ? -1 : 0;
    }

    /** Returns a state's score. */
    public long score(S state) {
        return instance.evaluator().value(state) ^ flip();
    }

    /** Returns a score that no solution at or below a state beats. */
    public long bound(S state) {
        long bound = isCheapest() ? score(state) : Scores.UNLIMITED;
        return prunes() ? Math.min(bound, instance.evaluator().bound(state) ^ flip()) : bound;
    }

    /** Returns how promising one of the problem's states is, as a score. */
    @SuppressWarnings("unchecked") // It is given only those.
    public long guidance(Object state) {
        return instance.evaluator().guidance((S) state) ^ flip();
    }
}
