package dev.forkbound.core.internal.space;

import static java.util.Objects.requireNonNull;

import dev.forkbound.api.StateSpace;
import dev.forkbound.api.internal.Definition;
import dev.forkbound.api.internal.SpaceEngine.Aim;
import dev.forkbound.core.internal.spi.work.Scale;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.BiConsumer;
import java.util.function.Predicate;
import java.util.function.ToDoubleFunction;
import java.util.function.ToLongFunction;
import org.jspecify.annotations.Nullable;

/**
 * A {@link StateSpace} made ready for one question. It is all that the engine knows of the user's functions.
 *
 * <p>A state that could be changed is <i>guarded</i>. Its key is read as it is handed over, and read again after each use of it: the
 * goal, the estimate and its moves. So the engine never acts on what a changed state has said.
 *
 * @param <S> a position in the puzzle
 */
public final class Space<S> {
    /** As a cost or an estimate: out of reach. */
    public static final long NEVER = Long.MAX_VALUE;

    private static final String[] FIRST_NAMES = {"#0", "#1", "#2", "#3", "#4", "#5", "#6", "#7"};

    public final Definition<S> definition;
    public final Aim aim;
    public final Scale scale;

    /** Whether it has an estimate, or a limit on gains, that its question uses. */
    public final boolean estimates;

    /** Whether it stands for the part of a space that paths to a goal {@link #within} some cost can pass through. */
    public final boolean isPart;

    /** The most that a path may cost. */
    public final long maxCost;

    /** A start that equals an earlier one is null, so that the others keep their places. */
    public final List<@Nullable Keyed<S>> starts;

    /** The one goal, if it was given as a state. */
    public final @Nullable Keyed<S> goalState;

    /** Whether a dearer path is one that the user has ruled out, and not one that overflows. */
    private final boolean limitsCost;

    private final BiConsumer<S, StateSpace.Next<S>> moves;
    private final BiConsumer<S, StateSpace.Next<S>> movesBack;
    private final ContentKey keys;
    private final OrderBlindMatch match;
    private final Set<Object> deadEnds = ConcurrentHashMap.newKeySet();
    private volatile boolean hasDeadEnds;
    private volatile boolean overflowed;

    /** The class of the first start, which most states have too, and what is otherwise looked up for each. */
    private final @Nullable Class<?> usualClass;

    private final boolean usualCanChange;
    private final ContentKey.@Nullable Type usualType;

    /**
     * A state, with the halves of the key that it had when it was handed over.
     *
     * @param <S> a position in the puzzle
     */
    public record Keyed<S>(S state, long low, long high) {}

    /**
     * Reads the keys of the starts and the goal, so that a state that has none is refused at once.
     *
     * @throws IllegalStateException if the settings do not suit the question
     */
    public Space(Definition<S> definition, Aim aim) {
        this(definition, aim, null);
    }

    private Space(Definition<S> definition, Aim aim, @Nullable Long partCost) {
        Suitability.require(definition, aim);
        this.definition = definition;
        this.aim = aim;
        this.scale = Scale.of(definition.decimals);
        this.estimates = aim == Aim.BEST
                ? definition.gainAtMost != null || definition.realGainAtMost != null
                : aim == Aim.CHEAPEST && (definition.estimate != null || definition.realEstimate != null);
        this.isPart = partCost != null;
        this.moves = requireNonNull(definition.moves);
        this.movesBack = definition.movesBack == null ? moves : definition.movesBack;
        this.keys = new ContentKey(new Numbering(definition.byIdentity), false);
        this.match = new OrderBlindMatch(keys.numbers);
        S first = definition.starts.isEmpty() ? null : definition.starts.get(0);
        this.usualClass = first == null ? null : first.getClass();
        this.usualCanChange = first != null && !ValueTypes.isImmutable(first.getClass());
        this.usualType = first == null || definition.key != null ? null : ContentKey.typeOf(first);
        long most =
                partCost != null ? partCost : definition.maxCost == null ? NEVER : scale.unitsOf(definition.maxCost);
        this.maxCost = Math.min(most, NEVER - 1);
        this.limitsCost = definition.maxCost != null && !(scale.isReal() && most == Scale.TOO_LARGE);
        this.goalState = definition.goalState == null ? null : keyed(definition.goalState);
        this.starts = definition.choosesStart ? distinctStarts() : List.of(keyed(definition.starts.get(0)));
    }

    /** Returns this space with no goal, and with only the states whose cost and estimate add up to so many units at most. */
    public Space<S> within(long cost) {
        Definition<S> part = definition.copy();
        part.goal = state -> false;
        part.goalState = null;
        part.movesBack = null;
        return new Space<>(part, aim, cost);
    }

    private List<@Nullable Keyed<S>> distinctStarts() {
        Set<List<Long>> seen = new HashSet<>();
        List<@Nullable Keyed<S>> distinct = new ArrayList<>();
        for (S state : definition.starts) {
            Keyed<S> start = keyed(state);
            distinct.add(seen.add(List.of(start.low, start.high)) ? start : null);
        }
        if (mixesOrders()) {
            groupsOf(
                    distinct.stream().filter(Objects::nonNull).map(Keyed::state).toList());
        }
        return distinct;
    }

    /** Whether there is a most number of moves. */
    public boolean limitsMoves() {
        return definition.maxMoves != Integer.MAX_VALUE;
    }

    /** Whether the cheapest path can be sought from its goal too. The two ends meet by their keys, so those must tell all. */
    public boolean hasTwoEnds() {
        return (definition.reversible || definition.movesBack != null)
                && goalState != null
                && definition.key == null
                && !limitsMoves()
                && !mixesOrders();
    }

    /**
     * Whether the states seen so far, the goal among them, hold collections both with and without an order. Two states may then be the
     * same though their keys differ. Only {@link #isSame} can tell, and {@link #groupsOf} says which to ask it about.
     */
    public boolean mixesOrders() {
        return keys.mixesOrders();
    }

    /** Whether two states are the same. The order of a collection counts only if both have one. */
    public boolean isSame(S a, S b) {
        return match.matches(identityOf(a), identityOf(b));
    }

    /** Returns what all the states that could be the same as this one share. */
    public Object groupOf(S state) {
        return match.groupOf(identityOf(state));
    }

    /**
     * Sorts states with different keys by {@link #groupOf}.
     *
     * @throws IllegalArgumentException if two are the same, since they have been taken for two
     */
    public Map<Object, List<S>> groupsOf(Iterable<S> states) {
        Map<Object, List<S>> groups = new HashMap<>();
        for (S state : states) {
            List<S> group = groups.computeIfAbsent(groupOf(state), first -> new ArrayList<>(1));
            if (!group.isEmpty() && isSame(group.get(0), state)) {
                throw new IllegalArgumentException("two states differ only in that a collection has an order or a"
                        + " class of its own in one of them, so they may or may not be the same: "
                        + ContentText.of(state) + ". Use one kind of collection in both, or have StateSpace.key"
                        + " give a plain value, such as Set.copyOf(set)");
            }
            group.add(state);
        }
        return groups;
    }

    /** Whether a checkpoint of format 3 or less may have taken two of these states for one, or one for two. */
    public boolean wasComparedOtherwise() {
        List<S> sought = new ArrayList<>(definition.starts.size() > 1 ? definition.starts : List.of());
        if (goalState != null) {
            sought.add(goalState.state);
        }
        Predicate<Object> ownEquals = part -> part instanceof Record && ContentKey.isByEquals(part);
        return definition.starts.stream().anyMatch(state -> OrderBlindMatch.holds(identityOf(state), ownEquals))
                || sought.stream()
                        .anyMatch(state ->
                                OrderBlindMatch.holds(identityOf(state), ownEquals.or(CollectionKey::mayLackOrder)));
    }

    private @Nullable Object identityOf(S state) {
        return definition.key == null ? state : definition.key.apply(state);
    }

    /** Whether a state must be guarded. */
    public boolean canChange(S state) {
        return state.getClass() == usualClass ? usualCanChange : !ValueTypes.isImmutable(state.getClass());
    }

    /**
     * Writes a state's key.
     *
     * @throws IllegalArgumentException if the state cannot be compared rightly
     */
    public void writeKey(S state, Fingerprint out) {
        Object value = identityOf(state);
        if (value == null) {
            out.begin(0);
            return;
        }
        ContentKey.Type type =
                usualType != null && value.getClass() == usualClass ? usualType : ContentKey.typeOf(value);
        try {
            type.contents().write(value, out.begin(type.tag()), keys);
        } catch (StackOverflowError e) {
            throw new IllegalArgumentException("a state of " + value.getClass().getName() + " contains itself, or is"
                    + " nested too deeply to read. Give it an equals and a hashCode that do not follow its links, or"
                    + " have StateSpace.key give a plain value that identifies the state");
        }
    }

    /** Reads a state's key. */
    public Keyed<S> keyed(S state) {
        Fingerprint key = new Fingerprint();
        writeKey(state, key);
        return new Keyed<>(state, key.low(), key.high());
    }

    /** Throws a {@link StateChangedException} unless a state still has this key. */
    public void requireUnchanged(S state, long low, long high) {
        requireKey(state, low, high, StateChangedException.AFTER_HANDING_OVER);
    }

    /** Does the same for a state that comes with its key. */
    public void requireUnchanged(Keyed<S> keyed) {
        requireUnchanged(keyed.state, keyed.low, keyed.high);
    }

    private void requireKey(S state, long low, long high, String mistake) {
        if (canChange(state)) {
            Keyed<S> now = keyed(state);
            if (now.low != low || now.high != high) {
                throw new StateChangedException(mistake);
            }
        }
    }

    /** Lists the moves of a state that has this key, after so many moves. */
    public void list(S state, long low, long high, int depth, Listing<S> out) {
        if (depth < definition.maxMoves) {
            requireUnchanged(state, low, high);
            (out.backward ? movesBack : moves).accept(state, out);
            requireKey(state, low, high, StateChangedException.BY_MOVES);
        }
    }

    /** Does the same for a caller that guards the state itself. */
    public void listUnguarded(S state, int depth, Listing<S> out) {
        if (depth < definition.maxMoves) {
            (out.backward ? movesBack : moves).accept(state, out);
        }
    }

    /** Lists the starts, as if one free move led to each. */
    public void listStarts(Listing<S> out) {
        for (Keyed<S> start : starts) {
            if (start == null) {
                out.skip();
            } else {
                requireUnchanged(start);
                out.to(start.state, definition.amountsAreWays ? 1 : 0);
            }
        }
    }

    /** Whether a path may end at a state, which has this key if there is a {@link #goalState}. */
    public boolean isGoal(S state, long low, long high) {
        if (goalState != null) {
            return (low == goalState.low && high == goalState.high)
                    || (mixesOrders() && isSame(state, goalState.state));
        }
        return definition.goal == null || definition.goal.test(state);
    }

    /** Returns the memory of the objects that are kept because only their {@code equals} tells them apart. */
    public long numberedBytes() {
        return keys.numbers.bytes();
    }

    /** Whether every path has to end by itself. */
    public boolean mustEnd() {
        return (aim == Aim.COUNT || aim == Aim.BEST) && !limitsMoves();
    }

    /** Notes that no goal can be reached from a state, and returns whether that is news. */
    public boolean addDeadEnd(S state) {
        hasDeadEnds = true;
        return deadEnds.add(keyOfPart(identityOf(state)));
    }

    /** Whether a state has been noted as a dead end, so that its moves need not be followed. */
    public boolean isDeadEnd(S state) {
        return hasDeadEnds && deadEnds.contains(keyOfPart(identityOf(state)));
    }

    /** Returns what a value shares with those that are the same. */
    Object keyOfPart(@Nullable Object value) {
        Fingerprint key = new Fingerprint();
        keys.write(value, key);
        return List.of(key.low(), key.high());
    }

    /** Whether an object is one of the starts, or the goal, itself. */
    @SuppressWarnings("ReferenceEquality") // That is the question.
    boolean isRoot(Object state) {
        return state == definition.goalState || definition.starts.stream().anyMatch(start -> start == state);
    }

    /** Returns the least cost, or the most gain, that is still to come after a state. */
    public long estimate(S state) {
        if (!estimates) {
            return aim == Aim.BEST ? Long.MAX_VALUE : 0;
        }
        ToLongFunction<S> whole = aim == Aim.BEST ? definition.gainAtMost : definition.estimate;
        ToDoubleFunction<S> real = aim == Aim.BEST ? definition.realGainAtMost : definition.realEstimate;
        long units = whole != null
                ? scale.unitsOf(whole.applyAsLong(state))
                : scale.unitsOf(requireNonNull(real).applyAsDouble(state), aim == Aim.BEST);
        return aim != Aim.BEST
                ? Math.max(0, units)
                : scale.isReal() && units == Scale.TOO_LARGE ? Long.MAX_VALUE : units;
    }

    /** Adds two costs, and returns {@link #NEVER} if no path may cost so much. */
    public long addCosts(long cost, long more) {
        if (more <= maxCost - cost) {
            return cost + more;
        } else if (more != NEVER && !limitsCost) {
            overflowed = true;
        }
        return NEVER;
    }

    /** Returns the total of a path after one more move. A count has none. */
    public long totalAfter(long total, long amount) {
        return aim == Aim.CHEAPEST ? addCosts(total, amount) : aim == Aim.BEST ? addGains(total, amount) : 0;
    }

    /** Returns the total that no path through a state beats, from its total so far and its estimate. */
    public long bound(long total, long estimate) {
        if (aim != Aim.BEST) {
            return addCosts(total, estimate);
        } else if (estimate == Long.MAX_VALUE || estimate == Long.MIN_VALUE) {
            return estimate;
        }
        // A sum that does not fit stops at the nearest long.
        return estimate > 0
                ? Math.min(total, Long.MAX_VALUE - estimate) + estimate
                : Math.max(total, Long.MIN_VALUE - estimate) + estimate;
    }

    /** Adds two gains, or throws an {@link ArithmeticException}. */
    public static long addGains(long gain, long more) {
        long sum = gain + more;
        if (((gain ^ sum) & (more ^ sum)) < 0 || sum == Long.MIN_VALUE) {
            throw new ArithmeticException("the total of a path overflows a long");
        }
        return sum;
    }

    /** Whether a path has been dropped because its cost does not fit a long. That matters only if no other reaches a goal. */
    public boolean hasOverflowed() {
        return overflowed;
    }

    /** Returns the label of the move at this place in its list. One that has none is given a name. */
    public static Object labelOf(@Nullable Object label, int place) {
        return label != null ? label : place < FIRST_NAMES.length ? FIRST_NAMES[place] : "#" + place;
    }
}
