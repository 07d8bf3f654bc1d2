/** The parts of {@code solve}: its flags, and the ways in which it shows a search and its result. */
@NullMarked
package dev.forkbound.runner.internal.solve;

import org.jspecify.annotations.NullMarked;
