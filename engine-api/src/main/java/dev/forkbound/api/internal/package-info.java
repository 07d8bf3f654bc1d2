/** What the API's classes and the engine share. Nothing here is promised. */
@NullMarked
package dev.forkbound.api.internal;

import org.jspecify.annotations.NullMarked;
