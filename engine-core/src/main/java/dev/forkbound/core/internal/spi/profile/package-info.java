/** The profiler, and the figures that it returns. */
@NullMarked
package dev.forkbound.core.internal.spi.profile;

import org.jspecify.annotations.NullMarked;
