package dev.forkbound.core.internal.store;
/**
 * The open nodes of one worker, in the order in which it is to expand them. Some of them are <i>ready</i>: the strategy
 * wants them expanded in the current step.
 *
 * <p>A node whose expansion was cut short is held as its complement, which is negative.
 */
public interface Frontier {
    /** Receives open nodes. */
    interface Visitor {
        void visit(int node, long bound);
    }

    /** Returns the node that an entry stands for. */
    static int nodeOf(int entry) {
        return entry < 0 ? ~entry : entry;
    }

    /** Whether it needs the rank in each label. */
    default boolean ranks() {
        return false;
    }

    /** Whether it has a place for a state, which has yet to be looked up. It may set the label's tie. */
    default boolean admits(Label label, long bound) {
        return true;
    }

    /** Whether a new state should be expanded before nodes that have been polled, the best of which has the given bound. */
    default boolean overtakes(Label label, long bound, long polled) {
        return false;
    }

    /** Adds a node. */
    void add(int node, long bound, Label label);

    /** Adds a node that was polled, ahead of its equals. */
    void putBack(int node, long bound, long score, int depth);

    /** Removes and returns the next ready node, or {@link NodeStore#NONE}. It may pass over those below the cutoff. */
    int poll(long cutoff);

    /** Returns the bound of the node last polled. */
    long polledBound();

    /** Returns how many nodes are ready, counting no further than {@code most}. */
    int ready(int most);

    /** Returns how many nodes are open. */
    int size();

    void forEach(Visitor visitor);

    long bytes();
}
