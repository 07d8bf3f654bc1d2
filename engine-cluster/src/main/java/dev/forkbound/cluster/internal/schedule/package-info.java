/**
 * Who searches what, and what happens when a worker is lost. It knows nothing of the network: a {@code Coordinator}
 * talks to each worker's {@code TaskRunner} through a {@code Remote}.
 */
@NullMarked
package dev.forkbound.cluster.internal.schedule;

import org.jspecify.annotations.NullMarked;
