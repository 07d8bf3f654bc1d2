/** The search on one machine: a crew of fork-join workers, each running the loop. */
@NullMarked
package dev.forkbound.core.internal.local;

import org.jspecify.annotations.NullMarked;
