/**
 * The engine as a library: {@link dev.forkbound.core.Search} solves an instance, and {@code Check} tests its rules. The
 * public types of this package keep working in every later release; those under {@code internal} promise nothing.
 */
@NullMarked
package dev.forkbound.core;

import org.jspecify.annotations.NullMarked;
