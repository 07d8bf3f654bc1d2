/** The choice among the algorithms, the depth-first ones, and the portfolio. The others have packages of their own. */
@NullMarked
package dev.forkbound.core.internal.strategy;

import org.jspecify.annotations.NullMarked;
