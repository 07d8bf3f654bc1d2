/** Writes a new plug-in project, from the templates among this package's resources. */
@NullMarked
package dev.forkbound.runner.internal.scaffold;

import org.jspecify.annotations.NullMarked;
