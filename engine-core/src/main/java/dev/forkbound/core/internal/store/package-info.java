/**
 * The nodes that a search keeps, and their expansion on all threads.
 *
 * <p>A node is its parent and its move, with a <i>label</i>: key, score, depth and resources. Those live in the
 * {@code NodeStore}, which all threads share. A node's state is only a cache of its path, and never leaves the thread that
 * made it; any other thread replays the path. Each {@code StoreWorker} has a {@code Frontier} of the nodes that it is to
 * expand, and that alone decides the order of the search.
 *
 * <p>A search is a series of <i>steps</i>. In a step the workers expand nodes, take no lock and grow no shared array.
 * Between steps only the first worker runs: it makes room, and lets the strategy choose what comes next.
 */
@NullMarked
package dev.forkbound.core.internal.store;

import org.jspecify.annotations.NullMarked;
