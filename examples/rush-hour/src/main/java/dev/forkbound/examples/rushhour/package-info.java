/** Deepening with a key, in a space where many paths lead to each state. */
@NullMarked
package dev.forkbound.examples.rushhour;

import org.jspecify.annotations.NullMarked;
