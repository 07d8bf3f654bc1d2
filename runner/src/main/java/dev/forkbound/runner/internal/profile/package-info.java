/** The flags of {@code profile}, and its results as text, as JSON and as a page. */
@NullMarked
package dev.forkbound.runner.internal.profile;

import org.jspecify.annotations.NullMarked;
