/**
 * What all parts of a search share: paths, open branches, solutions and move lists. Values appear here as
 * <i>scores</i>, of which larger is always better; see {@link dev.forkbound.core.internal.spi.work.Scores}.
 */
@NullMarked
package dev.forkbound.core.internal.tree;

import org.jspecify.annotations.NullMarked;
