package dev.forkbound.core.internal.store;

import dev.forkbound.api.Key;
import dev.forkbound.api.SearchProblem;
import dev.forkbound.core.internal.tree.KeyBuffer;
import java.util.Arrays;

/** What decides whether one state makes another needless. A worker fills its few labels again and again. */
final class Label implements Key {
    /** Stands between a key's own words and the count that is added to an irregular key. Any unlikely word would do. */
    private static final long IRREGULAR = 0x6A09E667F3BCC909L;

    final KeyBuffer key = new KeyBuffer();

    /** Each is flipped if need be, so that more is better. */
    final long[] resources;

    boolean hasKey;
    long score;
    int depth;
    private int written;
    private long hash;

    /** Makes a label with room for so many resources. Any more are treated as plain words, which is always sound. */
    Label(int resources) {
        this.resources = new long[resources];
    }

    /** Asks a state for its key. */
    <S> void readKey(SearchProblem<S> problem, S state) {
        key.clear();
        written = 0;
        problem.key(state, this);
        hasKey = !key.isEmpty() || written > 0;
        if (hasKey && (written != resources.length || key.isEmpty())) {
            Arrays.fill(resources, Math.min(written, resources.length), resources.length, 0);
            key.add(IRREGULAR);
            key.add(written);
        }
        hash = KeyBuffer.hash(key.low(), key.high());
    }

    @Override
    public void add(long word) {
        key.add(word);
    }

    long hash() {
        return hash;
    }
}
