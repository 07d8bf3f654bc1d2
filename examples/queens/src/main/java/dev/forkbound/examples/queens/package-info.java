/** Counting, and a state that is reused so that the search allocates nothing. */
@NullMarked
package dev.forkbound.examples.queens;

import org.jspecify.annotations.NullMarked;
