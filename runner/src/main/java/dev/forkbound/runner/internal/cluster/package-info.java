/** The command line's side of the cluster. A run on one machine only declares its flags. */
@NullMarked
package dev.forkbound.runner.internal.cluster;

import org.jspecify.annotations.NullMarked;
