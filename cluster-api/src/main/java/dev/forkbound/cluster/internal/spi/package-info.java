/** What the command line asks of the cluster, which it can use without being built against it. */
@NullMarked
package dev.forkbound.cluster.internal.spi;

import org.jspecify.annotations.NullMarked;
