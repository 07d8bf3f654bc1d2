package dev.forkbound.core.internal.strategy.localsearch;

import com.google.common.primitives.Ints;
import dev.forkbound.api.SearchProblem;
import dev.forkbound.core.internal.space.SpaceRules;
import dev.forkbound.core.internal.tree.MoveList;
import dev.forkbound.core.internal.tree.Question;
import java.util.HashMap;
import java.util.Map;

/**
 * The moves of one state, each with an <i>identity</i> that names the thing chosen, whatever the state. That stands for a problem's code, and
 * for a space's label, since the codes of a space are only places in a list.
 *
 * @param <S> a position in the puzzle
 */
final class Choices<S> {
    /** Any further labels share one identity. They are probably never met again. */
    private static final int MOST_IDENTITIES = 1 << 16;

    int size;

    private final SearchProblem<S> problem;
    private final boolean labelled;
    private final MoveList moves;
    private final Map<Object, Integer> numbers = new HashMap<>();

    /** The identities of small codes, which are the commonest, or 0. */
    private final int[] byCode = new int[1 << 12];

    private int[] identities = {};

    Choices(Question<S> question) {
        this.problem = question.problem();
        this.labelled = question.space() != null;
        this.moves = MoveList.of(question.flip(), true);
    }

    /** Lists the moves of a state, and returns how many there are. */
    int list(S state) {
        size = moves.list(problem, state);
        identities = Ints.ensureCapacity(identities, size, size);
        for (int place = 0; place < size; place++) {
            identities[place] = identityOf(state, code(place));
        }
        return size;
    }

    int identityOf(S state, int code) {
        if (labelled) {
            return numberOf(((SpaceRules.Node<?>) state).labelOf(code));
        } else if (code < 0 || code >= byCode.length) {
            return numberOf(code);
        } else if (byCode[code] == 0) {
            byCode[code] = numberOf(code);
        }
        return byCode[code];
    }

    private int numberOf(Object label) {
        Integer number = numbers.get(label);
        if (number == null && numbers.size() < MOST_IDENTITIES) {
            numbers.put(label, numbers.size() + 1);
        }
        return number == null ? numbers.size() : number;
    }

    int code(int place) {
        return moves.code(place * MoveList.STRIDE);
    }

    long bound(int place) {
        return moves.bound(place * MoveList.STRIDE);
    }

    int identity(int place) {
        return identities[place];
    }

    /** Whether one of the moves has an identity. */
    boolean has(int identity) {
        for (int place = 0; place < size; place++) {
            if (identities[place] == identity) {
                return true;
            }
        }
        return false;
    }

    void release() {
        moves.release();
    }
}
