/** What {@code --deterministic} adds to any strategy: once the answer is proven, finding the first path to it. */
@NullMarked
package dev.forkbound.core.internal.strategy.firstpath;

import org.jspecify.annotations.NullMarked;
