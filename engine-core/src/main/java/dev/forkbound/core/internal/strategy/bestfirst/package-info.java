/** Best-first search (A*), and the heap that orders its nodes. */
@NullMarked
package dev.forkbound.core.internal.strategy.bestfirst;

import org.jspecify.annotations.NullMarked;
