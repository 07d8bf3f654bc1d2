/** One class for each algorithm, and the choice among them. */
@NullMarked
package dev.forkbound.core.internal.strategy;

import org.jspecify.annotations.NullMarked;
