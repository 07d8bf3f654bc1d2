/** Models for OR-Tools CP-SAT, as a baseline. */
@NullMarked
package dev.forkbound.cpsat.internal;

import org.jspecify.annotations.NullMarked;
