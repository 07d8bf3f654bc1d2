/** The one interface through which the runner and the cluster reach into the core. It may change in any release. */
@NullMarked
package dev.forkbound.core.internal.spi;

import org.jspecify.annotations.NullMarked;
