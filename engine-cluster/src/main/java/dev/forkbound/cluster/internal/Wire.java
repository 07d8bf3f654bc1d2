package dev.forkbound.cluster.internal;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import com.google.common.base.Strings;
import com.google.common.collect.ImmutableMap;
import com.google.common.collect.Iterables;
import com.google.common.io.ByteArrayDataOutput;
import com.google.common.io.ByteStreams;
import dev.forkbound.cluster.internal.schedule.Job;
import dev.forkbound.cluster.internal.schedule.SolutionReport;
import dev.forkbound.cluster.internal.schedule.Task;
import dev.forkbound.cluster.internal.schedule.TaskUpdate;
import dev.forkbound.core.internal.run.Round;
import dev.forkbound.core.internal.run.RoundResult;
import dev.forkbound.core.internal.tree.Branch;
import dev.forkbound.core.internal.tree.Counts;
import dev.forkbound.core.internal.tree.MovePath;
import dev.forkbound.core.internal.tree.PuzzleFailure;
import dev.forkbound.core.internal.tree.Solution;
import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;

/** The bytes of what the nodes tell each other. Ignite carries them; it cannot serialise records itself.
 * Both ends run one release, so unlike a checkpoint's format this one may change. */
final class Wire {
    private Wire() {}

    /** Writes one message. */
    interface Writer {
        void write(DataOutput out) throws IOException;
    }

    /** Reads one message. */
    interface Reader<T> {
        T read(DataInput in) throws IOException;
    }

    static byte[] encode(Writer writer) {
        ByteArrayDataOutput out = ByteStreams.newDataOutput();
        try {
            writer.write(out);
        } catch (IOException e) {
            throw new IllegalStateException("cannot write a message", e);
        }
        return out.toByteArray();
    }

    static <T> T decode(byte[] bytes, Reader<T> reader) {
        try {
            return reader.read(ByteStreams.newDataInput(bytes));
        } catch (IOException e) {
            throw new IllegalStateException("cannot read a message", e);
        }
    }

    static void writeBundle(DataOutput out, PluginBundle bundle) throws IOException {
        writeText(out, bundle.puzzleClass());
        writeText(out, bundle.puzzleVersion());
        out.writeInt(bundle.options().size());
        for (Map.Entry<String, String> option : bundle.options().entrySet()) {
            writeText(out, option.getKey());
            writeText(out, option.getValue());
        }
        out.writeInt(bundle.jars().size());
        for (byte[] jar : bundle.jars()) {
            writeBytes(out, jar);
        }
    }

    static PluginBundle readBundle(DataInput in) throws IOException {
        return new PluginBundle(
                readText(in),
                readText(in),
                ImmutableMap.copyOf(readList(in, entry -> Map.entry(readText(entry), readText(entry)))),
                readList(in, Wire::readBytes));
    }

    static void writeJob(DataOutput out, Job job) throws IOException {
        writeText(out, job.inputName());
        writeText(out, job.text());
        out.writeBoolean(job.pruning());
        out.writeInt(job.tableMegabytes());
    }

    static Job readJob(DataInput in) throws IOException {
        return new Job(readText(in), readText(in), in.readBoolean(), in.readInt());
    }

    static void writeTask(DataOutput out, Task task) throws IOException {
        Round round = task.round();
        out.writeLong(task.id());
        writeText(out, round.table().name());
        out.writeLong(round.cutoff());
        out.writeLong(round.goal());
        out.writeBoolean(round.stopsAtGoal());
        out.writeLong(round.nodes());
        out.writeLong(round.nanos());
        out.writeLong(round.solutions());
        out.writeBoolean(round.lists());
        writeBranches(out, task.branches());
    }

    static Task readTask(DataInput in) throws IOException {
        return new Task(
                in.readLong(),
                new Round(
                        Round.TableAction.valueOf(readText(in)),
                        in.readLong(),
                        in.readLong(),
                        in.readBoolean(),
                        in.readLong(),
                        in.readLong(),
                        in.readLong(),
                        in.readBoolean()),
                readBranches(in));
    }

    static void writeResult(DataOutput out, RoundResult result) throws IOException {
        writeBranches(out, result.open());
        writeSolution(out, result.best());
        out.writeLong(result.bestCut());
        Counts counts = result.counts();
        for (long count : new long[] {
            counts.nodes(), counts.leaves(), counts.pruned(), counts.duplicates(), counts.steals(), counts.solutions()
        }) {
            out.writeLong(count);
        }
        writeSolutions(out, result.listed());
    }

    static RoundResult readResult(DataInput in) throws IOException {
        return new RoundResult(
                readBranches(in),
                readSolution(in),
                in.readLong(),
                new Counts(in.readLong(), in.readLong(), in.readLong(), in.readLong(), in.readLong(), in.readLong()),
                readSolutions(in));
    }

    static void writeUpdate(DataOutput out, TaskUpdate update) throws IOException {
        out.writeLong(update.task());
        out.writeBoolean(update.score().isPresent());
        if (update.score().isPresent()) {
            out.writeLong(update.score().getAsLong());
        }
        out.writeBoolean(update.halt());
    }

    static TaskUpdate readUpdate(DataInput in) throws IOException {
        return new TaskUpdate(
                in.readLong(),
                in.readBoolean() ? OptionalLong.of(in.readLong()) : OptionalLong.empty(),
                in.readBoolean());
    }

    static void writeReport(DataOutput out, SolutionReport report) throws IOException {
        out.writeLong(report.task());
        writeSolution(out, report.solution());
    }

    static SolutionReport readReport(DataInput in) throws IOException {
        return new SolutionReport(in.readLong(), requireNonNull(readSolution(in)));
    }

    /** Writes a failure with the text and the stack of its cause, whose class the reader may not have. */
    static void writeFailure(DataOutput out, PuzzleFailure failure) throws IOException {
        writeText(out, failure.problem());
        out.writeInt(failure.path().size());
        for (String move : failure.path()) {
            writeText(out, move);
        }
        Throwable cause = failure.getCause();
        // Where memory ran out says nothing of why.
        StackTraceElement[] frames =
                cause == null || cause instanceof OutOfMemoryError ? new StackTraceElement[0] : cause.getStackTrace();
        out.writeInt(frames.length);
        for (StackTraceElement frame : frames) {
            writeText(out, Strings.nullToEmpty(frame.getModuleName()));
            writeText(out, frame.getClassName());
            writeText(out, frame.getMethodName());
            writeText(out, Strings.nullToEmpty(frame.getFileName()));
            out.writeInt(frame.getLineNumber());
        }
    }

    static PuzzleFailure readFailure(DataInput in) throws IOException {
        String problem = readText(in);
        List<String> path = readList(in, Wire::readText);
        Exception cause = new Exception("on a worker, " + problem);
        cause.setStackTrace(readList(in, Wire::readFrame).toArray(new StackTraceElement[0]));
        return new PuzzleFailure(problem, path, cause);
    }

    private static StackTraceElement readFrame(DataInput in) throws IOException {
        String module = Strings.emptyToNull(readText(in));
        return new StackTraceElement(
                null, module, null, readText(in), readText(in), Strings.emptyToNull(readText(in)), in.readInt());
    }

    private static void writeSolution(DataOutput out, @Nullable Solution solution) throws IOException {
        writeSolutions(out, solution == null ? List.of() : List.of(solution));
    }

    private static void writeSolutions(DataOutput out, List<Solution> solutions) throws IOException {
        writeBranches(
                out,
                solutions.stream()
                        .map(solution -> new Branch(solution.path(), solution.score(), 0))
                        .toList());
    }

    private static List<Solution> readSolutions(DataInput in) throws IOException {
        return readBranches(in).stream()
                .map(sent -> new Solution(sent.bound(), sent.path()))
                .toList();
    }

    private static @Nullable Solution readSolution(DataInput in) throws IOException {
        return Iterables.getFirst(readSolutions(in), null);
    }

    /** Sends each path as the length that it shares with the one before, and its further moves. */
    private static void writeBranches(DataOutput out, List<Branch> branches) throws IOException {
        out.writeInt(branches.size());
        for (int i = 0; i < branches.size(); i++) {
            Branch branch = branches.get(i);
            int shared =
                    i == 0 ? 0 : branch.path().sharedLength(branches.get(i - 1).path());
            out.writeInt(shared);
            out.writeInt(branch.path().length());
            for (MovePath step : branch.path().stepsAfter(shared)) {
                out.writeLong((long) step.rank() << 32 | Integer.toUnsignedLong(step.move()));
            }
            out.writeLong(branch.bound());
            out.writeDouble(branch.share());
            out.writeInt(branch.siblings());
        }
    }

    private static List<Branch> readBranches(DataInput in) throws IOException {
        List<Branch> branches = new ArrayList<>();
        MovePath path = MovePath.START;
        for (int count = in.readInt(); branches.size() < count; ) {
            path = path.prefix(in.readInt());
            for (int length = in.readInt(); path.length() < length; ) {
                long step = in.readLong();
                path = path.then((int) step, (int) (step >> 32));
            }
            branches.add(new Branch(path, in.readLong(), in.readDouble(), in.readInt()));
        }
        return branches;
    }

    private static <T> List<T> readList(DataInput in, Reader<T> element) throws IOException {
        List<T> list = new ArrayList<>();
        for (int left = in.readInt(); left > 0; left--) {
            list.add(element.read(in));
        }
        return list;
    }

    /** Unlike {@link DataOutput#writeUTF}, it takes any length. */
    static void writeText(DataOutput out, String text) throws IOException {
        writeBytes(out, text.getBytes(UTF_8));
    }

    static String readText(DataInput in) throws IOException {
        return new String(readBytes(in), UTF_8);
    }

    static void writeBytes(DataOutput out, byte[] bytes) throws IOException {
        out.writeInt(bytes.length);
        out.write(bytes);
    }

    static byte[] readBytes(DataInput in) throws IOException {
        byte[] bytes = new byte[in.readInt()];
        in.readFully(bytes);
        return bytes;
    }
}
