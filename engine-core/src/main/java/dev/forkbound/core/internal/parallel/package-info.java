/** The worker threads of one process, how they share branches, and the best solution that they have found. */
@NullMarked
package dev.forkbound.core.internal.parallel;

import org.jspecify.annotations.NullMarked;
