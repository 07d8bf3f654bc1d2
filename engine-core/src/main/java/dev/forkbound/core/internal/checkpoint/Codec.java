package dev.forkbound.core.internal.checkpoint;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.forkbound.core.internal.tree.Branch;
import dev.forkbound.core.internal.tree.Counts;
import dev.forkbound.core.internal.tree.MovePath;
import dev.forkbound.core.internal.tree.Solution;
import dev.forkbound.core.internal.tree.Usage;
import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The bytes of a snapshot. Released files hold them, so any change needs a new format number. */
final class Codec {
    private Codec() {}

    static void writeSnapshot(DataOutput out, Snapshot snapshot) throws IOException {
        out.writeLong(snapshot.ceiling());
        out.writeBoolean(snapshot.settling());
        writeSolution(out, snapshot.best());
        out.writeInt(snapshot.work().size());
        for (Section section : snapshot.work()) {
            writeText(out, section.name());
            out.writeInt(section.numbers().size());
            for (long number : section.numbers()) {
                out.writeLong(number);
            }
            writeBranches(out, section.branches());
            writeBytes(out, section.nodes());
        }
        writeCounts(out, snapshot.counts());
        writeBytes(out, snapshot.mergedCount().toByteArray());
        out.writeInt(snapshot.usage().size());
        for (Usage usage : snapshot.usage()) {
            writeText(out, usage.strategy());
            out.writeLong(usage.nodes());
            out.writeLong(usage.iterations());
            out.writeLong(usage.peakBytes());
            out.writeLong(usage.improvedNanos());
        }
        out.writeLong(snapshot.nanos());
    }

    static Snapshot readSnapshot(DataInput in) throws IOException {
        return new Snapshot(
                in.readLong(),
                in.readBoolean(),
                readSolution(in),
                readList(
                        in,
                        () -> new Section(
                                readText(in), readList(in, in::readLong), readBranches(in, true), readBytes(in))),
                readCounts(in),
                new BigInteger(readBytes(in)),
                readList(in, () -> new Usage(readText(in), in.readLong(), in.readLong(), in.readLong(), in.readLong())),
                in.readLong());
    }

    /** Format 1 held one depth-first pass. If that is an iteration of deepening, its threshold is the ceiling. */
    static Snapshot readFormatOne(DataInput in, boolean cheapest) throws IOException {
        long ceiling = in.readLong();
        long bestCut = in.readLong();
        boolean settling = in.readBoolean();
        boolean cutByTable = in.readBoolean();
        Solution best = readSolution(in);
        List<Branch> open = readBranches(in, false);
        Counts counts = readCounts(in);
        List<Section> work = new ArrayList<>();
        if (!open.isEmpty()) {
            if (cheapest && !settling) {
                work.add(Section.of(Section.DEEPENING, List.of(), ceiling, ceiling, 0, 0, 0, 0));
            }
            work.add(Section.of(Section.PASS, open, bestCut, cutByTable ? 1 : 0));
        }
        Usage usage = new Usage("depth-first", counts.nodes(), 1, 0, Usage.NEVER);
        return new Snapshot(ceiling, settling, best, work, counts, BigInteger.ZERO, List.of(usage), in.readLong());
    }

    private interface Reader<T> {
        T read() throws IOException;
    }

    private static <T> List<T> readList(DataInput in, Reader<T> element) throws IOException {
        List<T> list = new ArrayList<>();
        for (int left = in.readInt(); left > 0; left--) {
            list.add(element.read());
        }
        return list;
    }

    static void writeText(DataOutput out, String text) throws IOException {
        writeBytes(out, text.getBytes(UTF_8));
    }

    static String readText(DataInput in) throws IOException {
        return new String(readBytes(in), UTF_8);
    }

    private static void writeBytes(DataOutput out, byte[] bytes) throws IOException {
        out.writeInt(bytes.length);
        out.write(bytes);
    }

    private static byte[] readBytes(DataInput in) throws IOException {
        byte[] bytes = new byte[in.readInt()];
        in.readFully(bytes);
        return bytes;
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
            out.writeInt(branch.siblings());
            previous = branch.path();
        }
    }

    private static List<Branch> readBranches(DataInput in, boolean hasRanges) throws IOException {
        List<Branch> branches = new ArrayList<>();
        MovePath path = MovePath.START;
        for (int left = in.readInt(); left > 0; left--) {
            path = readPath(in, path);
            branches.add(new Branch(path, in.readLong(), in.readDouble(), hasRanges ? in.readInt() : 0));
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
