/** The loop over kept states: a state space searched on one thread, with each state numbered and the rest in primitive arrays. */
@NullMarked
package dev.forkbound.core.internal.graph;

import org.jspecify.annotations.NullMarked;
