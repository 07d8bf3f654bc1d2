/** The benchmark behind {@code benchmarks/run}. Nothing here is promised to users. */
@NullMarked
package dev.forkbound.benchmarks.internal;

import org.jspecify.annotations.NullMarked;
