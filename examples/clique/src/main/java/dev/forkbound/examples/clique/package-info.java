/** Branch and bound with bounds on moves, a state that caches work, and a format with keywords. */
@NullMarked
package dev.forkbound.examples.clique;

import org.jspecify.annotations.NullMarked;
