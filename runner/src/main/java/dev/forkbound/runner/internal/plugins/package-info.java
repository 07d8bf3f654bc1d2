/** Finds puzzles: the built-in ones, and those in the user's jars and source files. */
@NullMarked
package dev.forkbound.runner.internal.plugins;

import org.jspecify.annotations.NullMarked;
