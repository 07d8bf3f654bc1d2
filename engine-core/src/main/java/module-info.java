/** The search and the rule checker. */
module dev.forkbound.core {
    requires transitive dev.forkbound.api;
    requires com.google.common;
    requires jdk.jfr;
    requires jdk.management;
    requires org.slf4j;
    requires static org.jspecify;

    exports dev.forkbound.core;

    provides dev.forkbound.api.internal.SpaceEngine with
            dev.forkbound.core.internal.space.Spaces;
}
