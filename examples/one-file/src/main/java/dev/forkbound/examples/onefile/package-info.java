/** Plug-ins of one file each. No file needs another, so each also loads alone with {@code --plugins File.java}. */
@NullMarked
package dev.forkbound.examples.onefile;

import org.jspecify.annotations.NullMarked;
