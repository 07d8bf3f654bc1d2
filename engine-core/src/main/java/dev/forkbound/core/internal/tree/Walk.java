package dev.forkbound.core.internal.tree;

import dev.forkbound.core.internal.spi.work.Scale;
import java.util.Arrays;
import java.util.List;

/**
 * A path through a space that has been played, as a {@code Route} shows it.
 *
 * @param states its start, and the state after each move
 * @param amounts in the units of the scale, as the total is
 * @param <S> a position in the puzzle
 */
public record Walk<S>(long total, List<S> states, List<Object> labels, List<Long> amounts, Scale scale) {
    /** Copies the lists. */
    public Walk {
        states = List.copyOf(states);
        labels = List.copyOf(labels);
        amounts = List.copyOf(amounts);
    }

    public S end() {
        return states.get(states.size() - 1);
    }

    public List<String> names() {
        String[] names = new String[labels.size()];
        Arrays.setAll(names, move -> labels.get(move).toString());
        return List.of(names);
    }
}
