/** The strategies that go depth by depth: beam search, and the count by key. */
@NullMarked
package dev.forkbound.core.internal.strategy.layered;

import org.jspecify.annotations.NullMarked;
