/** The depth-first loop, its stack, its duplicate table, and how its workers share branches. */
@NullMarked
package dev.forkbound.core.internal.depthfirst;

import org.jspecify.annotations.NullMarked;
