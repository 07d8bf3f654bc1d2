/** Depth-first work as values that can be saved or sent: paths, branches and rounds. */
@NullMarked
package dev.forkbound.core.internal.spi.work;

import org.jspecify.annotations.NullMarked;
