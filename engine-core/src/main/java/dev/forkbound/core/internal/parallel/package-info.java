/** All code that starts or awaits a thread, and the best solution that the workers of a round have found. */
@NullMarked
package dev.forkbound.core.internal.parallel;

import org.jspecify.annotations.NullMarked;
