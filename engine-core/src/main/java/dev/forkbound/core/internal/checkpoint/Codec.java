package dev.forkbound.core.internal.checkpoint;

import dev.forkbound.core.internal.tree.Branch;
import dev.forkbound.core.internal.tree.Solution;
import dev.forkbound.core.internal.tree.Tally;
import dev.forkbound.core.internal.tree.Trail;
import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The bytes of a search's parts. They belong to checkpoint format 1, so a change here needs a new format version. */
public final class Codec {
    private Codec() {}

    static void writeSnapshot(DataOutput out, Snapshot snapshot) throws IOException {
        out.writeLong(snapshot.ceiling());
        out.writeLong(snapshot.bestCut());
        out.writeBoolean(snapshot.settling());
        out.writeBoolean(snapshot.cutByTable());
        writeSolution(out, snapshot.best());
        writeBranches(out, snapshot.open());
        writeTally(out, snapshot.tally());
        out.writeLong(snapshot.nanos());
    }

    static Snapshot readSnapshot(DataInput in) throws IOException {
        return new Snapshot(
                in.readLong(),
                in.readLong(),
                in.readBoolean(),
                in.readBoolean(),
                readSolution(in),
                readBranches(in),
                readTally(in),
                in.readLong());
    }

    /** Writes a solution, or that there is none. */
    public static void writeSolution(DataOutput out, @Nullable Solution solution) throws IOException {
        out.writeBoolean(solution != null);
        if (solution != null) {
            out.writeLong(solution.score());
            writeTrail(out, solution.trail(), Trail.START);
        }
    }

    /** Reads what {@link #writeSolution} wrote. */
    public static @Nullable Solution readSolution(DataInput in) throws IOException {
        return in.readBoolean() ? new Solution(in.readLong(), readTrail(in, Trail.START)) : null;
    }

    /** Writes branches, each path as its difference from the one before. */
    public static void writeBranches(DataOutput out, List<Branch> branches) throws IOException {
        out.writeInt(branches.size());
        Trail previous = Trail.START;
        for (Branch branch : branches) {
            writeTrail(out, branch.trail(), previous);
            out.writeLong(branch.bound());
            out.writeDouble(branch.share());
            previous = branch.trail();
        }
    }

    /** Reads what {@link #writeBranches} wrote. */
    public static List<Branch> readBranches(DataInput in) throws IOException {
        List<Branch> branches = new ArrayList<>();
        Trail trail = Trail.START;
        for (int left = in.readInt(); left > 0; left--) {
            trail = readTrail(in, trail);
            branches.add(new Branch(trail, in.readLong(), in.readDouble()));
        }
        return branches;
    }

    /** Writes a tally. */
    public static void writeTally(DataOutput out, Tally tally) throws IOException {
        out.writeLong(tally.nodes());
        out.writeLong(tally.leaves());
        out.writeLong(tally.pruned());
        out.writeLong(tally.duplicates());
        out.writeLong(tally.steals());
        out.writeLong(tally.solutions());
    }

    /** Reads what {@link #writeTally} wrote. */
    public static Tally readTally(DataInput in) throws IOException {
        return new Tally(in.readLong(), in.readLong(), in.readLong(), in.readLong(), in.readLong(), in.readLong());
    }

    private static void writeTrail(DataOutput out, Trail trail, Trail previous) throws IOException {
        int shared = trail.sharedLength(previous);
        out.writeInt(shared);
        out.writeInt(trail.length() - shared);
        for (Trail step : trail.stepsAfter(shared)) {
            out.writeInt(step.move());
            out.writeInt(step.rank());
        }
    }

    private static Trail readTrail(DataInput in, Trail previous) throws IOException {
        Trail trail = previous.prefix(in.readInt());
        for (int left = in.readInt(); left > 0; left--) {
            trail = trail.then(in.readInt(), in.readInt());
        }
        return trail;
    }
}
