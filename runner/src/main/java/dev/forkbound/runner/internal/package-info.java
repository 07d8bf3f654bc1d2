/** The commands. Each parses, calls the core and prints. The command line is promised; these types are not. */
@NullMarked
package dev.forkbound.runner.internal;

import org.jspecify.annotations.NullMarked;
