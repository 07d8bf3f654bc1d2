/** The shark puzzle. It is reached through {@link java.util.ServiceLoader}; nothing here is promised to callers. */
@NullMarked
package dev.forkbound.shark.internal;

import org.jspecify.annotations.NullMarked;
