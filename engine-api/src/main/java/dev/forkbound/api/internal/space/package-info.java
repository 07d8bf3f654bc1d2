/** What turns the plain values and lambdas of a {@code StateSpace} into rules that the engine can search. */
@NullMarked
package dev.forkbound.api.internal.space;

import org.jspecify.annotations.NullMarked;
