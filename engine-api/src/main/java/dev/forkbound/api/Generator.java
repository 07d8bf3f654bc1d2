package dev.forkbound.api;

import java.util.List;
import java.util.Random;

/**
 * Makes inputs for a puzzle. What a size means is up to the puzzle: the side of a board, say, or a number of items.
 *
 * <p>{@code check} and {@code stress} use the sizes from {@link #minSize} to {@link #maxSize}. Inputs of those sizes
 * should be quick to solve and, if the puzzle comes from a judge, inside that judge's limits.
 */
public interface Generator {
    /** Returns the smallest size to test with. */
    int minSize();

    /** Returns the largest size to test with, which is also the default size of {@code generate}. */
    int maxSize();

    /**
     * Returns the text of an input, drawing on nothing but {@code random}.
     *
     * @param size any size the user asks for, which may lie outside the sizes to test with
     * @throws IllegalArgumentException if the puzzle has no input of that size
     */
    String generate(int size, Random random);

    /**
     * Returns inputs that are a little simpler than a valid one, the boldest first, all inside the judge's limits.
     * Repeated shrinking must come to an end. Default: none.
     */
    default List<String> shrink(Input input) {
        return List.of();
    }
}
