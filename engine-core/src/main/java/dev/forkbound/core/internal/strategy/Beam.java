package dev.forkbound.core.internal.strategy;

import dev.forkbound.core.Strategy;
import dev.forkbound.core.internal.checkpoint.WorkSection;
import dev.forkbound.core.internal.graph.BeamPass;
import dev.forkbound.core.internal.run.SearchStrategy;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Beam search of doubling width. Each pass may improve the best solution and the bound, and the first that drops nothing of
 * interest completes the proof.
 */
final class Beam implements SearchStrategy {
    private final Task task;
    private long width = 1;
    private boolean proven;
    private boolean outOfMemory;

    /** Made when it is first needed, since the memory of the last must be free by then. */
    private @Nullable BeamPass pass;

    /** Goes on with a saved section, or else starts from the top. */
    Beam(Task task, @Nullable WorkSection saved) {
        this.task = task;
        if (saved != null) {
            width = saved.number(0);
            pass = BeamPass.resume(task.crew().graphs(), task.state(), saved);
        }
    }

    @Override
    public List<WorkSection> save() {
        return pass == null ? List.of(BeamPass.between(width)) : pass.save();
    }

    @Override
    public boolean isFinished() {
        return proven || task.state().isAtCeiling();
    }

    /** Runs one round, which ends with the pass at the latest. */
    @Override
    public void search(long nodes, long nanos) {
        if (pass == null) {
            task.state().tally.beginIteration(Strategy.BEAM);
            pass = new BeamPass(task.crew().graphs(), task.state(), task.roots(), width);
        }
        BeamPass running = pass;
        running.search(nodes, nanos);
        outOfMemory = !running.canRun();
        if (running.isExhausted()) {
            proven = !running.hasDroppedOfInterest();
            width *= 2;
        }
        if (outOfMemory || running.isExhausted()) {
            close();
        }
    }

    @Override
    public boolean canRun() {
        return !outOfMemory;
    }

    @Override
    public boolean isInFirstPass() {
        return width == 1 && pass != null;
    }

    /** Hears that another graph has let go of its memory. */
    void tryAgain() {
        outOfMemory = false;
    }

    @Override
    public void close() {
        if (pass != null) {
            pass.close();
            pass = null;
        }
    }
}
