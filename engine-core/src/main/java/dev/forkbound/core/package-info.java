/**
 * The engine as a library: {@link dev.forkbound.core.Search} solves an instance, and {@code Check} tests its rules. A program that
 * follows a release's manual keeps working in later ones, or the changelog gives the step that upgrades it. The packages under
 * {@code internal} are no part of that.
 */
@NullMarked
package dev.forkbound.core;

import org.jspecify.annotations.NullMarked;
