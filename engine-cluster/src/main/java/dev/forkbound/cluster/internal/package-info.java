/**
 * The cluster on Apache Ignite. The coordinator is the only server node and each worker is a client of it, so a worker
 * listens on no port, and one that fails holds up no other's connection.
 */
@NullMarked
package dev.forkbound.cluster.internal;

import org.jspecify.annotations.NullMarked;
