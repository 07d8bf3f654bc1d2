package dev.forkbound.cluster.internal;

import java.util.UUID;
import java.util.function.BiConsumer;
import org.apache.ignite.Ignite;
import org.apache.ignite.IgniteException;
import org.apache.ignite.cluster.ClusterGroup;
import org.slf4j.LoggerFactory;

/** The topics of the messages that need no answer. */
final class Topics {
    /** From a worker that is ready for errands: its address and its process id. */
    static final String HELLO = "hello";

    /** From a worker: a better solution. */
    static final String FIND = "find";

    /** To a worker: an update on a task. */
    static final String UPDATE = "advice";

    /** To a worker: the session is over. */
    static final String FAREWELL = "farewell";

    private Topics() {}

    static void listen(Ignite node, String topic, BiConsumer<UUID, byte[]> listener) {
        node.message().localListen(topic, (UUID sender, byte[] message) -> {
            listener.accept(sender, message);
            return true;
        });
    }

    /** Sends a message that can be done without: a node that cannot be reached is about to be reported lost. */
    static void offer(Ignite node, ClusterGroup receiver, String topic, byte[] message) {
        try {
            node.message(receiver).send(topic, message);
        } catch (IgniteException | IllegalStateException e) {
            LoggerFactory.getLogger(Topics.class).debug("Dropped a message on '{}': {}", topic, e.toString());
        }
    }
}
