/** What makes a {@code StateSpace} searchable: comparing, packing and guarding its states. */
@NullMarked
package dev.forkbound.core.internal.space;

import org.jspecify.annotations.NullMarked;
