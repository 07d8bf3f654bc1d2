package dev.forkbound.core.internal.graph;

import static java.util.Objects.requireNonNull;

import dev.forkbound.api.internal.KeyBuffer;
import dev.forkbound.core.internal.run.StateGauge;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Gives each distinct state a number, its <i>node</i>, and holds the state for as long as it is needed. An algorithm keeps what else
 * it knows of a node in arrays of its own.
 *
 * @param <S> a position in the puzzle
 */
final class StateGraph<S> {
    static final int NONE = -1;
    static final int[] NO_INTS = {};
    static final long[] NO_LONGS = {};

    /** The fewest states that are held between two looks at the memory that they take. */
    private static final int STATES_PER_LOOK = 64;

    private final GraphMemory memory;

    /** Whether the moves made are part of a state. If not, all depths are 0. */
    private final boolean byDepth;

    /**
     * An open-addressed table, at most half full. The low bits of a slot hold its node plus 1, and the bits that no node needs hold
     * more of the hash, so that few other keys are read on the way to the right one.
     */
    private int[] slots = new int[128];

    private int crowdedAt = slots.length / 4;

    private long[] keys = NO_LONGS;
    private int[] depths = NO_INTS;
    private @Nullable Object[] states = {};
    private int size;

    private @Nullable StateGauge gauge;
    private long everHeld;
    private long nextLook = STATES_PER_LOOK;
    private int held;
    private long heldBytes;

    StateGraph(GraphMemory memory, boolean byDepth) {
        this.memory = memory;
        this.byDepth = byDepth;
    }

    int size() {
        return size;
    }

    long low(int node) {
        return keys[2 * node];
    }

    long high(int node) {
        return keys[2 * node + 1];
    }

    /** Returns the moves made before a node, if they matter. {@link #NONE} stands one move before the starts. */
    int depth(int node) {
        return node == NONE ? -1 : byDepth ? depths[node] : 0;
    }

    private long hash(long low, long high, int depth) {
        return KeyBuffer.hash(low, high) + (byDepth ? depth * 0x9E3779B97F4A7C15L : 0);
    }

    /** Returns the place of the slot that holds a key, or else of the empty one that would. */
    private int placeOf(long hash, long low, long high, int depth) {
        int mask = slots.length - 1;
        for (int place = (int) (hash >>> 32) & mask; ; place = (place + 1) & mask) {
            int slot = slots[place];
            int node = (slot & mask) - 1;
            if (slot == 0
                    || (((slot ^ (int) hash) & ~mask) == 0
                            && low(node) == low
                            && high(node) == high
                            && (!byDepth || depths[node] == depth))) {
                return place;
            }
        }
    }

    /** Returns the node that has a key, or else a new one. The caller can tell which by the size before. */
    int findOrAdd(long low, long high, int depth) {
        long hash = hash(low, high, depth);
        int place = placeOf(hash, low, high, depth);
        if (slots[place] != 0) {
            return (slots[place] & (slots.length - 1)) - 1;
        } else if (size == states.length || size == crowdedAt) {
            return add(low, high, depth);
        }
        slots[place] = slotOf(hash, size);
        return append(low, high, depth);
    }

    /** Returns the node that has a key, or {@link #NONE}. */
    int find(long low, long high, int depth) {
        return (slots[placeOf(hash(low, high, depth), low, high, depth)] & (slots.length - 1)) - 1;
    }

    /** Returns a new node for a key. An earlier node with that key is no longer found. */
    int add(long low, long high, int depth) {
        if (size == states.length) {
            states = memory.grow(states, size + 1L);
            keys = memory.grow(keys, 2L * states.length);
            depths = byDepth ? memory.grow(depths, states.length) : depths;
        }
        if (size == crowdedAt) {
            growTable();
        }
        int node = append(low, high, depth);
        enter(node);
        return node;
    }

    private int append(long low, long high, int depth) {
        keys[2 * size] = low;
        keys[2 * size + 1] = high;
        if (byDepth) {
            depths[size] = depth;
        }
        return size++;
    }

    private int slotOf(long hash, int node) {
        return ((int) hash & -slots.length) | (node + 1);
    }

    private void enter(int node) {
        long hash = hash(low(node), high(node), depth(node));
        slots[placeOf(hash, low(node), high(node), depth(node))] = slotOf(hash, node);
    }

    private void growTable() {
        // While a table fits the processor's cache, room costs less than collisions do.
        boolean small = slots.length < 1 << 16;
        int length = slots.length * (small ? 4 : 2);
        if (length < 0) {
            throw new OutOfMemoryError("the graph has outgrown its table");
        }
        // The keys say where each node goes, so the old table can go first.
        memory.replace(0, (long) (length - slots.length) * Integer.BYTES);
        slots = NO_INTS;
        slots = new int[length];
        crowdedAt = length / (small ? 4 : 2);
        for (int node = 0; node < size; node++) {
            enter(node);
        }
    }

    /** Returns the state of a node that holds one. */
    @SuppressWarnings("unchecked") // Only states are held.
    S state(int node) {
        return (S) requireNonNull(states[node]);
    }

    void hold(int node, S state) {
        held += states[node] == null ? 1 : 0;
        states[node] = state;
        if (++everHeld == nextLook) {
            nextLook += Math.max(STATES_PER_LOOK, held / 16);
            gauge = gauge == null ? new StateGauge() : gauge;
            long bytes = held * gauge.stateBytes(everHeld, memory.budget(), this::addNewest);
            memory.addObjects(bytes - heldBytes);
            heldBytes = bytes;
        }
    }

    void release(int node) {
        held -= states[node] == null ? 0 : 1;
        states[node] = null;
    }

    private void addNewest(List<Object> sample) {
        int oldest = Math.max(0, size - STATES_PER_LOOK * StateGauge.STATES_SAMPLED);
        for (int node = size - 1; node >= oldest && sample.size() < StateGauge.STATES_SAMPLED; node--) {
            if (states[node] != null) {
                sample.add(state(node));
            }
        }
    }
}
