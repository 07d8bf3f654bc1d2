package dev.forkbound.core.internal.space;

import java.util.List;

/**
 * Which bits one part of a packed state takes. A shape is a plain value, so the code that is made for it can serve the next search. No
 * number lies across two words.
 */
sealed interface Shape {
    /** A whole number, a character or a boolean, or the box of one. */
    record Scalar(Class<?> type, int bit, int width) implements Shape {}

    /** A string or an array of whole numbers, of one length. Each item is stored as its distance above the least. */
    record Items(Class<?> type, int bit, int width, long least, int length) implements Shape {}

    /** A record, or an array of objects of one length. */
    record Tuple(Class<?> type, List<Shape> parts) implements Shape {}

    /** One of a few objects, which stay themselves. It is stored as its place in a table. */
    record Shared(int table, int bit, int width) implements Shape {}

    /** Where a whole number lies, whether it is a part or an item of one. */
    record Place(int bit, int width, boolean signed) {}
}
