package dev.forkbound.cluster.internal.schedule;

import java.util.OptionalLong;
import java.util.stream.LongStream;

/**
 * A message to a worker about one task. It may arrive before the task, after it, out of order or never.
 *
 * @param score that of the best solution found anywhere, if any
 * @param halt whether to hand back what is left at once
 */
public record TaskUpdate(long task, OptionalLong score, boolean halt) {
    /** Returns the newer of two, or all that both say if they are about one task. */
    TaskUpdate and(TaskUpdate other) {
        if (task != other.task) {
            return task > other.task ? this : other;
        }
        return new TaskUpdate(
                task, LongStream.concat(score.stream(), other.score.stream()).max(), halt || other.halt);
    }
}
