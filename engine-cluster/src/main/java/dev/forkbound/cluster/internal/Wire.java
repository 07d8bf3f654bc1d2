package dev.forkbound.cluster.internal;

import static dev.forkbound.core.internal.spi.work.Fields.readBranches;
import static dev.forkbound.core.internal.spi.work.Fields.readBytes;
import static dev.forkbound.core.internal.spi.work.Fields.readCounts;
import static dev.forkbound.core.internal.spi.work.Fields.readList;
import static dev.forkbound.core.internal.spi.work.Fields.readSolution;
import static dev.forkbound.core.internal.spi.work.Fields.readText;
import static dev.forkbound.core.internal.spi.work.Fields.writeBranches;
import static dev.forkbound.core.internal.spi.work.Fields.writeBytes;
import static dev.forkbound.core.internal.spi.work.Fields.writeCounts;
import static dev.forkbound.core.internal.spi.work.Fields.writeSolution;
import static dev.forkbound.core.internal.spi.work.Fields.writeText;
import static java.util.Objects.requireNonNull;

import com.google.common.base.Strings;
import com.google.common.collect.ImmutableMap;
import com.google.common.io.ByteArrayDataOutput;
import com.google.common.io.ByteStreams;
import dev.forkbound.cluster.internal.schedule.Job;
import dev.forkbound.cluster.internal.schedule.SolutionReport;
import dev.forkbound.cluster.internal.schedule.Task;
import dev.forkbound.cluster.internal.schedule.TaskUpdate;
import dev.forkbound.cluster.internal.spi.PluginBundle;
import dev.forkbound.core.PuzzleException;
import dev.forkbound.core.internal.spi.work.Branch;
import dev.forkbound.core.internal.spi.work.Round;
import dev.forkbound.core.internal.spi.work.RoundResult;
import dev.forkbound.core.internal.spi.work.Solution;
import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;

/**
 * The bytes of what the nodes tell each other. Ignite carries them; it cannot serialise records itself. Both ends run one
 * release, so unlike a checkpoint's format this one may change.
 */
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
                ImmutableMap.copyOf(readList(in, () -> Map.entry(readText(in), readText(in)))),
                readList(in, () -> readBytes(in)));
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
        out.writeBoolean(round.isolated());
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
                        in.readBoolean(),
                        in.readBoolean()),
                readBranches(in, true));
    }

    static void writeResult(DataOutput out, RoundResult result) throws IOException {
        writeBranches(out, result.open());
        writeSolution(out, result.best());
        out.writeLong(result.bestCut());
        writeCounts(out, result.counts());
        writeSolutions(out, result.listed());
        out.writeBoolean(result.overflowed());
        out.writeBoolean(result.endGames());
    }

    static RoundResult readResult(DataInput in) throws IOException {
        return new RoundResult(
                readBranches(in, true),
                readSolution(in),
                0,
                in.readLong(),
                readCounts(in),
                readSolutions(in),
                in.readBoolean(),
                in.readBoolean());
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
    static void writeFailure(DataOutput out, PuzzleException failure) throws IOException {
        writeText(out, String.valueOf(failure.getMessage()));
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

    static PuzzleException readFailure(DataInput in) throws IOException {
        String problem = readText(in);
        List<String> path = readList(in, () -> readText(in));
        Exception cause = new Exception("on a worker, " + problem);
        cause.setStackTrace(readList(in, () -> readFrame(in)).toArray(new StackTraceElement[0]));
        return new PuzzleException(problem, path, cause.getStackTrace().length == 0 ? null : cause);
    }

    private static StackTraceElement readFrame(DataInput in) throws IOException {
        String module = Strings.emptyToNull(readText(in));
        return new StackTraceElement(
                null, module, null, readText(in), readText(in), Strings.emptyToNull(readText(in)), in.readInt());
    }

    private static void writeSolutions(DataOutput out, List<Solution> solutions) throws IOException {
        writeBranches(
                out,
                solutions.stream()
                        .map(solution -> new Branch(solution.path(), solution.score(), 0))
                        .toList());
    }

    private static List<Solution> readSolutions(DataInput in) throws IOException {
        return readBranches(in, true).stream()
                .map(sent -> new Solution(sent.bound(), sent.path()))
                .toList();
    }
}
