/** The results of {@code profile} as text, as JSON and as a page. */
@NullMarked
package dev.forkbound.runner.internal.profile;

import org.jspecify.annotations.NullMarked;
