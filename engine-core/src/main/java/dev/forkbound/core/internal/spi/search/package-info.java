/** What a search is given, and what it reports. */
@NullMarked
package dev.forkbound.core.internal.spi.search;

import org.jspecify.annotations.NullMarked;
