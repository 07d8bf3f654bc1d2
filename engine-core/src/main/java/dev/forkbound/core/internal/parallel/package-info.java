/** All code that starts, pins or awaits a thread; how depth-first workers share branches; and the best solution that they have found. */
@NullMarked
package dev.forkbound.core.internal.parallel;

import org.jspecify.annotations.NullMarked;
