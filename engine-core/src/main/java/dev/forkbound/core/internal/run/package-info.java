/** The settings of a search, and the driver that runs it as a series of rounds. */
@NullMarked
package dev.forkbound.core.internal.run;

import org.jspecify.annotations.NullMarked;
