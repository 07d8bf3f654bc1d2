package dev.forkbound.cluster.internal;

import static org.assertj.core.api.Assertions.assertThat;

import java.net.InetAddress;
import java.util.List;
import java.util.Map;
import org.apache.ignite.internal.IgniteNodeAttributes;
import org.junit.jupiter.api.Test;

/** Nothing here opens a socket or looks up a name. */
class PrivacyTest {
    @Test
    void nodeKeepsItsJvmArgumentsToItself() {
        assertThat(IgniteSettings.withoutJvmArguments(
                        Map.of(IgniteNodeAttributes.ATTR_JVM_ARGS, "-Dpassword=x", "other", 1)))
                .containsOnly(Map.entry(IgniteNodeAttributes.ATTR_JVM_ARGS, ""), Map.entry("other", 1));
    }

    @Test
    void onlyAHostsOwnNameLeadsToLoopbackUnasked() {
        Address loopback = new Address(InetAddress.getLoopbackAddress(), 47500, 47501);

        assertThat(loopback.isLoopbackUnasked("desk")).isTrue();
        assertThat(List.of("localhost", "127.0.1.1", "::1", "[::1]")).noneMatch(loopback::isLoopbackUnasked);
    }
}
