/** Checkpoint files. Their format is documented in docs/checkpoints.md, and every released version must keep opening. */
@NullMarked
package dev.forkbound.core.internal.checkpoint;

import org.jspecify.annotations.NullMarked;
