package dev.forkbound.core.internal.tree;

import dev.forkbound.api.Evaluator;
import dev.forkbound.api.Instance;
import dev.forkbound.api.Key;
import dev.forkbound.api.SearchProblem;
import dev.forkbound.api.Sense;
import dev.forkbound.api.internal.StateSpaceRules;
import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;

/**
 * An instance as the engine sees it. This is the one place that reads {@link Instance.Kind}.
 *
 * @param pruning the setting of that name
 * @param <S> a position in the puzzle
 */
public record Question<S>(Instance<S> instance, boolean pruning) {
    /** Whether bounds and keys may cut, and dominated moves be skipped. A count never prunes. */
    public boolean prunes() {
        return pruning && !isCount();
    }

    /** Whether it is a count in which states with equal keys may be merged. */
    public boolean isCountByKey() {
        return instance.countsByKey();
    }

    /** Returns the rules. */
    public SearchProblem<S> problem() {
        return instance.problem();
    }

    /** Whether the number of solutions is wanted. */
    public boolean isCount() {
        return instance.kind() == Instance.Kind.COUNTING;
    }

    /** Whether the cheapest solution is wanted: no move raises a score, and paths need not end. */
    public boolean isCheapest() {
        return instance.kind() == Instance.Kind.DEEPENING;
    }

    /** Says what is wanted, for a message. */
    public String wanted() {
        return isCount()
                ? (isCountByKey() ? "a count by key" : "a plain count")
                : isCheapest() ? "the cheapest solution" : "the best value";
    }

    /** Returns its parts of a checkpoint's identity. */
    public Map<String, String> identity() {
        Map<String, String> parts = new LinkedHashMap<>();
        parts.put("kind", instance.kind().name().toLowerCase(Locale.ROOT));
        parts.put("sense", instance.evaluator().sense().name().toLowerCase(Locale.ROOT));
        if (isCountByKey()) {
            parts.put("counting by key", "on");
        }
        parts.put("pruning", pruning ? "on" : "off");
        return parts;
    }

    /** Whether keys are used, and the puzzle has written a method for them. */
    public boolean hasKey() {
        return (prunes() || (pruning && isCountByKey()))
                && overrides(problem(), SearchProblem.class, "key", Object.class, Key.class);
    }

    /** Whether, of two paths to one key, the better is the better however many more moves it makes. */
    public boolean ignoresMovesMade() {
        return problem() instanceof StateSpaceRules rules && !rules.limitsMoves();
    }

    /** Whether the evaluator has guidance other than its bound. */
    public boolean hasGuidance() {
        return overrides(instance.evaluator(), Evaluator.class, "guidance", Object.class);
    }

    /** Whether the evaluator has a bound that takes the cutoff. */
    public boolean hasBoundAgainst() {
        return overrides(instance.evaluator(), Evaluator.class, "boundAgainst", Object.class, long.class);
    }

    private static boolean overrides(Object puzzle, Class<?> api, String method, Class<?>... parameters) {
        try {
            return puzzle.getClass().getMethod(method, parameters).getDeclaringClass() != api;
        } catch (NoSuchMethodException e) {
            throw new LinkageError(api + " has no " + method, e);
        }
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
}
