/** Iterated local search over the best path. It only ever finds solutions, so it can make no bound and no proof wrong. */
@NullMarked
package dev.forkbound.core.internal.strategy.localsearch;

import org.jspecify.annotations.NullMarked;
