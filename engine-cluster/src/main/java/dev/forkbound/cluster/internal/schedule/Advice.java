package dev.forkbound.cluster.internal.schedule;

import java.util.OptionalLong;
import java.util.stream.LongStream;

/**
 * Word to a worker about one task. It may arrive before the task, after it, out of order or never.
 *
 * @param score that of the best solution found anywhere, if any
 * @param halt whether to hand back what is left at once
 */
public record Advice(long task, OptionalLong score, boolean halt) {
    /** Returns the newer of two, or all that both say if they are about one task. */
    Advice and(Advice other) {
        if (task != other.task) {
            return task > other.task ? this : other;
        }
        return new Advice(
                task, LongStream.concat(score.stream(), other.score.stream()).max(), halt || other.halt);
    }
}
