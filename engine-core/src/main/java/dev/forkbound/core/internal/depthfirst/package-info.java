/** The depth-first loop, its stack and its duplicate table. */
@NullMarked
package dev.forkbound.core.internal.depthfirst;

import org.jspecify.annotations.NullMarked;
