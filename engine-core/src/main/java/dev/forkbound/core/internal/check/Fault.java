package dev.forkbound.core.internal.check;

import dev.forkbound.core.internal.space.StateChangedException;
import java.util.Locale;

/** The ways to break a contract. Their names give the labels, which are promised to users. */
enum Fault {
    STATE_BOUND(
            "a state's bound cuts off a better solution",
            "Loosen bound() or boundAgainst(): no solution at or below a state may beat it, the state's own value included. Have"
                    + " finish() return true only once it has reported all that beats its cutoff. Or, if that was not meant to be a"
                    + " better solution, override sense() (by default larger is better) or isSolution() (by default every state is one)."),
    MOVE_BOUND(
            "a move's bound cuts off a better solution",
            "Loosen the bound passed to add(move, bound) or wants(bound): it must cover the whole value of a solution, the score so"
                    + " far included."),
    END_GAME(
            "finish() reports a false solution",
            "Pass solution() the codes of all moves from the state that finish() was given, and the whole value at their end."),
    DOMINATED_MOVE(
            "a move marked as dominated is needed",
            "List it with add(). Keep addDominated() for a move that this state, or another of its moves, can match."),
    KEY(
            "a key confuses two states",
            "Make key() write everything that decides what can still be done, so that these two states differ. A"
                    + " resource must never be a handicap: if it can be, write it with add(). If the moves made matter, limitsMoves() must be true."),
    CHANGED_PARENT(
            "apply() changes the state it is given",
            "Copy the data first and change the copy. The engine applies every move to the same parent."),
    CHANGED_STATE("a state is changed after it was handed over", StateChangedException.CURE + "."),
    STALE_SPARE(
            "apply() lets old data in the spare show through",
            "Overwrite every field of the spare, caches included. It may be any dead state."),
    SHARED_DATA(
            "two states share mutable data",
            "Make start() and apply() return states with arrays and objects of their own, and keep nothing mutable in"
                    + " the problem."),
    UNSTABLE(
            "results differ between calls",
            "Compute each result from the state alone: no random numbers, no counters, no identity hash order, and no"
                    + " reliance on an earlier call other than moves() before apply()."),
    THREADS(
            "results differ between threads",
            "All workers share the problem and the evaluator. Move their scratch space into the state or a local"
                    + " variable."),
    MOVE_NAME(
            "a move's name does not identify it",
            "Make moveName() give each move of a state a name of its own, with no comma."),
    REPEATED_MOVE("a move is listed twice", "Make moves() add each move once."),
    FALLING_COST(
            "a move lowers the cost in a search for the cheapest solution",
            "Make value() the cost so far, and put the estimate of the rest in bound()."),
    ENDLESS_PATH(
            "a path does not end",
            "The moves probably go round in a cycle. Limit their number, or use Instance.cheapest with a key, or"
                    + " with a cost for every cycle."),
    EXCEPTION(
            "the puzzle threw an exception or returned null",
            "Mend the puzzle at the place shown. Each method must accept every state that legal moves can reach."),
    GENERATOR(
            "the generator made an input that the puzzle refuses",
            "Make generate() and read() agree on the format and the limits.");

    final String label = name().toLowerCase(Locale.ROOT).replace('_', '-');
    final String summary;
    final String advice;

    /** Returns the advice for a puzzle that was written with a {@code StateSpace}, and so has none of the methods named. */
    String adviceForStateSpace() {
        return switch (this) {
            case STATE_BOUND ->
                "Lower the estimate: it must never be above the cheapest cost from that state to a goal.";
            case KEY ->
                "Make the key, or the state if there is none, hold everything that decides what can still be done.";
            case UNSTABLE, THREADS, SHARED_DATA, CHANGED_PARENT ->
                "Compute the moves, the goal and the estimate from the state alone, in one order, and change no state or field.";
            case MOVE_NAME -> "Give each move of a state a name of its own, with no comma.";
            case ENDLESS_PATH -> "The moves probably go round in a cycle. Limit their number with maxMoves.";
            default -> advice;
        };
    }

    Fault(String summary, String advice) {

        this.summary = summary;
        this.advice = advice;
    }
}
