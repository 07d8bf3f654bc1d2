/** What a puzzle implements. */
@SuppressWarnings("module") // The core is compiled after this module.
module dev.forkbound.api {
    requires static org.jspecify;

    exports dev.forkbound.api;
    exports dev.forkbound.api.internal to
            dev.forkbound.core;
    exports dev.forkbound.api.internal.space to
            dev.forkbound.core;
}
