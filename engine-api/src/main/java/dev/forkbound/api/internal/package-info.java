/** What the engine may know of the API's own classes. Nothing here is promised. */
@NullMarked
package dev.forkbound.api.internal;

import org.jspecify.annotations.NullMarked;
