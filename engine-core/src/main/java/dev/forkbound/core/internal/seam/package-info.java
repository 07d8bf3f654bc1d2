/** What the command line and the cluster need of a search beyond its public methods. */
@NullMarked
package dev.forkbound.core.internal.seam;

import org.jspecify.annotations.NullMarked;
