/** What a command needs of the process around it: streams, files, flags, exit codes and signals. */
@NullMarked
package dev.forkbound.runner.internal.shell;

import org.jspecify.annotations.NullMarked;
