package dev.forkbound.core.internal.checkpoint;

import dev.forkbound.core.internal.tree.Branch;
import dev.forkbound.core.internal.tree.Counts;
import dev.forkbound.core.internal.tree.MovePath;
import dev.forkbound.core.internal.tree.Solution;
import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The bytes of a search's parts. They belong to checkpoint format 1, so a change here needs a new format version. */
final class Codec {
    private Codec() {}

    static void writeSnapshot(DataOutput out, Snapshot snapshot) throws IOException {
        out.writeLong(snapshot.ceiling());
        out.writeLong(snapshot.pass().bestCut());
        out.writeBoolean(snapshot.settling());
        out.writeBoolean(snapshot.pass().cutByTable());
        writeSolution(out, snapshot.best());
        writeBranches(out, snapshot.pass().open());
        writeCounts(out, snapshot.counts());
        out.writeLong(snapshot.nanos());
    }

    static Snapshot readSnapshot(DataInput in) throws IOException {
        long ceiling = in.readLong();
        long bestCut = in.readLong();
        boolean settling = in.readBoolean();
        boolean cutByTable = in.readBoolean();
        Solution best = readSolution(in);
        Snapshot.Pass pass = new Snapshot.Pass(bestCut, cutByTable, readBranches(in));
        return new Snapshot(ceiling, settling, best, pass, readCounts(in), in.readLong());
    }

    private static void writeSolution(DataOutput out, @Nullable Solution solution) throws IOException {
        out.writeBoolean(solution != null);
        if (solution != null) {
            out.writeLong(solution.score());
            writePath(out, solution.path(), MovePath.START);
        }
    }

    private static @Nullable Solution readSolution(DataInput in) throws IOException {
        return in.readBoolean() ? new Solution(in.readLong(), readPath(in, MovePath.START)) : null;
    }

    /** Writes branches, each path as its difference from the one before. */
    private static void writeBranches(DataOutput out, List<Branch> branches) throws IOException {
        out.writeInt(branches.size());
        MovePath previous = MovePath.START;
        for (Branch branch : branches) {
            writePath(out, branch.path(), previous);
            out.writeLong(branch.bound());
            out.writeDouble(branch.share());
            previous = branch.path();
        }
    }

    private static List<Branch> readBranches(DataInput in) throws IOException {
        List<Branch> branches = new ArrayList<>();
        MovePath path = MovePath.START;
        for (int left = in.readInt(); left > 0; left--) {
            path = readPath(in, path);
            branches.add(new Branch(path, in.readLong(), in.readDouble()));
        }
        return branches;
    }

    private static void writeCounts(DataOutput out, Counts counts) throws IOException {
        out.writeLong(counts.nodes());
        out.writeLong(counts.leaves());
        out.writeLong(counts.pruned());
        out.writeLong(counts.duplicates());
        out.writeLong(counts.steals());
        out.writeLong(counts.solutions());
    }

    private static Counts readCounts(DataInput in) throws IOException {
        return new Counts(in.readLong(), in.readLong(), in.readLong(), in.readLong(), in.readLong(), in.readLong());
    }

    private static void writePath(DataOutput out, MovePath path, MovePath previous) throws IOException {
        int shared = path.sharedLength(previous);
        out.writeInt(shared);
        out.writeInt(path.length() - shared);
        for (MovePath step : path.stepsAfter(shared)) {
            out.writeInt(step.move());
            out.writeInt(step.rank());
        }
    }

    private static MovePath readPath(DataInput in, MovePath previous) throws IOException {
        MovePath path = previous.prefix(in.readInt());
        for (int left = in.readInt(); left > 0; left--) {
            path = path.then(in.readInt(), in.readInt());
        }
        return path;
    }
}
