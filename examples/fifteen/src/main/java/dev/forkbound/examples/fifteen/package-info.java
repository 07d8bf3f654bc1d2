/** Deepening with a bound that is updated move by move, and an option. */
@NullMarked
package dev.forkbound.examples.fifteen;

import org.jspecify.annotations.NullMarked;
