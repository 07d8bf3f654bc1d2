package dev.forkbound.core.internal.space;

/** A state of a {@code StateSpace} no longer has the key that it had when it was handed over. */
public final class StateChangedException extends IllegalStateException {
    private static final long serialVersionUID = 1L;

    /** What the puzzle's author should do about it. */
    public static final String CURE = "Give each move a new copy, and change no state after that, in any"
            + " function; clone() does not copy the rows of an array of arrays";

    public static final String AFTER_HANDING_OVER = "a state was changed after it was given to next or to from(...)";

    public static final String BY_MOVES = "moves(...) changed the state that it was given";

    private final String mistake;

    /** Is given one of the mistakes above. */
    public StateChangedException(String mistake) {
        super(mistake + ". " + CURE);
        this.mistake = mistake;
    }

    /** Returns what was changed, without the cure. */
    public String mistake() {
        return mistake;
    }
}
