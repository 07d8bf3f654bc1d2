/** The duplicate table that the workers of one process share. */
@NullMarked
package dev.forkbound.core.internal.table;

import org.jspecify.annotations.NullMarked;
