/** Measures how a search scales, samples where its time goes, and says why. It prints nothing. */
@NullMarked
package dev.forkbound.core.internal.profile;

import org.jspecify.annotations.NullMarked;
