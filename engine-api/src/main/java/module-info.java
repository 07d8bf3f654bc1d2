/** What a puzzle implements. */
@SuppressWarnings("module") // The core is compiled after this module.
module dev.forkbound.api {
    requires static org.jspecify;

    exports dev.forkbound.api;
    exports dev.forkbound.api.internal to
            dev.forkbound.core;

    uses dev.forkbound.api.internal.SpaceEngine;
}
