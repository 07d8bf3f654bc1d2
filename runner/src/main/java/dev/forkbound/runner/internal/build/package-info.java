/** What the build runs on the finished jar. It is no part of that jar. */
@NullMarked
package dev.forkbound.runner.internal.build;

import org.jspecify.annotations.NullMarked;
