package dev.forkbound.core.internal.spi.work;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The bytes of what checkpoints are made of. Any change needs a new checkpoint format. */
public final class Fields {
    private Fields() {}

    /** Reads one item. */
    public interface Reader<T> {
        T read() throws IOException;
    }

    /** Reads a count, and that many items. */
    public static <T> List<T> readList(DataInput in, Reader<T> element) throws IOException {
        List<T> list = new ArrayList<>();
        for (int left = in.readInt(); left > 0; left--) {
            list.add(element.read());
        }
        return list;
    }

    /** Unlike {@link DataOutput#writeUTF}, it takes any length. */
    public static void writeText(DataOutput out, String text) throws IOException {
        writeBytes(out, text.getBytes(UTF_8));
    }

    /** Reads a text. */
    public static String readText(DataInput in) throws IOException {
        return new String(readBytes(in), UTF_8);
    }

    /** Writes a length, and the bytes. */
    public static void writeBytes(DataOutput out, byte[] bytes) throws IOException {
        out.writeInt(bytes.length);
        out.write(bytes);
    }

    /** Reads a length, and that many bytes. */
    public static byte[] readBytes(DataInput in) throws IOException {
        byte[] bytes = new byte[in.readInt()];
        in.readFully(bytes);
        return bytes;
    }

    /** Writes a solution, or that there is none. */
    public static void writeSolution(DataOutput out, @Nullable Solution solution) throws IOException {
        out.writeBoolean(solution != null);
        if (solution != null) {
            out.writeLong(solution.score());
            writePath(out, solution.path(), MovePath.START);
        }
    }

    /** Reads a solution, if there is one. */
    public static @Nullable Solution readSolution(DataInput in) throws IOException {
        return in.readBoolean() ? new Solution(in.readLong(), readPath(in, MovePath.START)) : null;
    }

    /** Writes branches, each path as its difference from the one before. */
    public static void writeBranches(DataOutput out, List<Branch> branches) throws IOException {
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

    /** Reads branches. In format 1 none is a range. */
    public static List<Branch> readBranches(DataInput in, boolean hasRanges) throws IOException {
        List<Branch> branches = new ArrayList<>();
        MovePath path = MovePath.START;
        for (int left = in.readInt(); left > 0; left--) {
            path = readPath(in, path);
            branches.add(new Branch(path, in.readLong(), in.readDouble(), hasRanges ? in.readInt() : 0));
        }
        return branches;
    }

    /** Writes the counts. */
    public static void writeCounts(DataOutput out, Counts counts) throws IOException {
        out.writeLong(counts.nodes());
        out.writeLong(counts.leaves());
        out.writeLong(counts.pruned());
        out.writeLong(counts.duplicates());
        out.writeLong(counts.steals());
        out.writeLong(counts.solutions());
    }

    /** Reads the counts. */
    public static Counts readCounts(DataInput in) throws IOException {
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
