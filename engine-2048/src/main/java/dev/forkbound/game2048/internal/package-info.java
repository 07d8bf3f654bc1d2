/** The 2048 puzzle. It is reached through {@link java.util.ServiceLoader}; nothing here is promised to callers. */
@NullMarked
package dev.forkbound.game2048.internal;

import org.jspecify.annotations.NullMarked;
