package dev.forkbound.cluster.internal.schedule;

import dev.forkbound.core.internal.spi.work.Scores;
import java.io.Serializable;

/**
 * A message to a worker about one task. It may arrive before the task, after it, out of order or never.
 *
 * @param score that of the best solution found anywhere, or {@link Scores#LOWEST} to say nothing
 * @param halt whether to hand back what is left at once
 */
public record TaskUpdate(long task, long score, boolean halt) implements Serializable {
    /** Returns the newer of two, or all that both say if they are about one task. */
    TaskUpdate and(TaskUpdate other) {
        if (task != other.task) {
            return task > other.task ? this : other;
        }
        return new TaskUpdate(task, Math.max(score, other.score), halt || other.halt);
    }
}
