package dev.forkbound.core.internal.driver;

import dev.forkbound.api.Instance;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * What to search and when to stop. The limits apply to this run alone, also when it resumes another.
 *
 * @param nodeLimit {@link Long#MAX_VALUE} for none
 */
public record Plan(
        Instance<?> instance,
        boolean pruning,
        boolean deterministic,
        long nodeLimit,
        @Nullable Duration timeLimit,
        @Nullable Saving saving) {

    /** Returns a plan to search to the end, with no checkpoint. */
    public static Plan of(Instance<?> instance, boolean pruning, boolean deterministic) {
        return new Plan(instance, pruning, deterministic, Long.MAX_VALUE, null, null);
    }

    /**
     * Where and how often to write a checkpoint.
     *
     * @param identity by name, whatever sets this instance apart from others
     */
    public record Saving(Path file, Map<String, String> identity, Duration every) {
        /** The interval unless another is asked for. */
        public static final Duration DEFAULT_INTERVAL = Duration.ofSeconds(60);
    }
}
