package dev.forkbound.api;

/**
 * What a solver of your own is given in {@link Evaluator#finish}. It is valid only during that call, and on that thread.
 *
 * <pre>{@code
 * public boolean finish(Bag bag, EndGame out) {
 *     if (bag.next() != items.size() - 1 || !out.mayVisit(1)) {
 *         return false;
 *     }
 *     Item last = items.get(bag.next());
 *     if (last.weight() <= bag.room() && bag.worth() + last.worth() > out.cutoff()) {
 *         out.solution(bag.worth() + last.worth(), TAKE);
 *     }
 *     return true;
 * }
 * }</pre>
 */
public interface EndGame {
    /** Returns the value that a solution has to beat. It may improve during the call, as this thread or another finds solutions. */
    long cutoff();

    /**
     * Asks to make some states, which then count as nodes. Ask every millisecond or so: that is also when this thread hands other work
     * to idle ones. A refusal means that the search is stopping, so return false.
     */
    boolean mayVisit(int states);

    /**
     * Reports a solution, which stands whatever the call returns. One that does not beat the cutoff is ignored.
     *
     * @param moves the codes of the moves to it from the state that is being finished. The engine replays them, and keeps no reference
     */
    void solution(long value, int... moves);
}
