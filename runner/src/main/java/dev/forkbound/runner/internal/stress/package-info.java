/** Tests another program against the engine. */
@NullMarked
package dev.forkbound.runner.internal.stress;

import org.jspecify.annotations.NullMarked;
