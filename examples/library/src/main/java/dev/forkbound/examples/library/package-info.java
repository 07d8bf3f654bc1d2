/** Everyday jobs, each in one call of {@code Solve}. */
@NullMarked
package dev.forkbound.examples.library;

import org.jspecify.annotations.NullMarked;
