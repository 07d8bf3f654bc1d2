package dev.forkbound.core.internal.tree;

import dev.forkbound.api.Key;
import dev.forkbound.api.SearchProblem;
import dev.forkbound.api.internal.Replay;
import dev.forkbound.core.internal.space.KeyBuffer;
import dev.forkbound.core.internal.spi.work.MovePath;
import dev.forkbound.core.internal.spi.work.Scores;
import java.util.Arrays;

/** A state's key, with its resources apart. One object is filled again and again. */
public final class Label implements Key {
    /** Stands between a key's own words and the count that is added to an irregular key. Any unlikely word would do. */
    private static final long IRREGULAR = 0x6A09E667F3BCC909L;

    static final int MOST_RESOURCES = 256;
    private static final int STATES_PROBED = 8;

    public final KeyBuffer key = new KeyBuffer();

    /** Each is flipped if need be, so that more is better. */
    public final long[] resources;

    public boolean hasKey;
    public long score;
    private int written;

    /** Makes a label with room for so many resources. Any more are treated as plain words, which is always sound. */
    public Label(int resources) {
        this.resources = new long[resources];
    }

    /** Returns the most resources among the first few states of a puzzle's first path. */
    public static <S> int resourcesOf(Question<S> question) {
        Label label = new Label(0);
        int most = 0;
        MovePath path = MovePath.START;
        try {
            for (Replay<S> replay = new Replay<>(question.problem()); ; replay.play(path.move())) {
                label.readKey(question.problem(), replay.state());
                most = Math.max(most, label.written);
                if (path.length() == STATES_PROBED
                        || question.bound(replay.state()) == Scores.LOWEST
                        || replay.moves().isEmpty()) {
                    break;
                }
                path = path.then(replay.moves().get(0), 0);
            }
        } catch (Throwable e) {
            throw Failures.thrown(e, question.problem(), path);
        }
        return Math.min(most, MOST_RESOURCES);
    }

    /** Asks a state for its key. */
    public <S> void readKey(SearchProblem<S> problem, S state) {
        key.clear();
        written = 0;
        problem.key(state, this);
        hasKey = !key.isEmpty() || written > 0;
        if (hasKey && (written != resources.length || key.isEmpty())) {
            Arrays.fill(resources, Math.min(written, resources.length), resources.length, 0);
            key.add(IRREGULAR);
            key.add(written);
        }
    }

    @Override
    public void add(long word) {
        key.add(word);
    }

    @Override
    public void lessIsBetter(long amount) {
        moreIsBetter(~amount);
    }

    @Override
    public void moreIsBetter(long amount) {
        if (written < resources.length) {
            resources[written] = amount;
        } else {
            key.moreIsBetter(amount);
        }
        written++;
    }

    /** Whether it has another's key, and at least as much of each resource. */
    public boolean hasResourcesOf(Label other) {
        boolean has = hasKey && other.hasKey && key.matches(other.key);
        for (int i = 0; has && i < resources.length; i++) {
            has = resources[i] >= other.resources[i];
        }
        return has;
    }
}
