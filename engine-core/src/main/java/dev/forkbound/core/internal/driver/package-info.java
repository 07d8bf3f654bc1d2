/** Runs a search from start to answer as a series of rounds, whoever explores them. */
@NullMarked
package dev.forkbound.core.internal.driver;

import org.jspecify.annotations.NullMarked;
