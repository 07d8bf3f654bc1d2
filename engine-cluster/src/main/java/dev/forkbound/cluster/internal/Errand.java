package dev.forkbound.cluster.internal;

import static java.util.Objects.requireNonNull;

import org.apache.ignite.Ignite;
import org.apache.ignite.lang.IgniteCallable;
import org.apache.ignite.resources.IgniteInstanceResource;
import org.jspecify.annotations.Nullable;

/**
 * The one kind of job that a coordinator has Ignite run on a worker. Its name, its form and that of {@link Kind#ENLIST} are what
 * lets two releases tell that they differ, so they must not change.
 */
final class Errand implements IgniteCallable<byte[]> {
    private static final long serialVersionUID = 1L;

    /** What is asked. */
    enum Kind {
        /** Load a bundle, which follows the coordinator's release. The answer is a refusal, or empty text. */
        ENLIST,
        /** Read a job. The answer is a failure, or the worker's threads. */
        PREPARE,
        /** Search a task. The answer is a failure, or a result. */
        SEARCH
    }

    private final String kind;
    private final byte[] request;

    @IgniteInstanceResource
    private transient @Nullable Ignite node;

    Errand(Kind kind, byte[] request) {
        this.kind = kind.name();
        this.request = request;
    }

    @Override
    public byte[] call() {
        return WorkerEndpoint.of(requireNonNull(node)).answer(Kind.valueOf(kind), request);
    }
}
