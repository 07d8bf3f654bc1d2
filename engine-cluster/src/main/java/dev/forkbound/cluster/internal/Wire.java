package dev.forkbound.cluster.internal;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import com.google.common.base.Strings;
import com.google.common.collect.ImmutableMap;
import com.google.common.io.ByteArrayDataOutput;
import com.google.common.io.ByteStreams;
import dev.forkbound.cluster.internal.schedule.Advice;
import dev.forkbound.cluster.internal.schedule.Find;
import dev.forkbound.cluster.internal.schedule.Job;
import dev.forkbound.cluster.internal.schedule.Task;
import dev.forkbound.core.internal.checkpoint.Codec;
import dev.forkbound.core.internal.tree.Harvest;
import dev.forkbound.core.internal.tree.PuzzleFailure;
import dev.forkbound.core.internal.tree.Round;
import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;

/** The bytes of what the nodes tell each other. Ignite carries them; it cannot serialise records itself. */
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

    static void writeKit(DataOutput out, Kit kit) throws IOException {
        writeText(out, kit.puzzleClass());
        writeText(out, kit.puzzleVersion());
        out.writeInt(kit.options().size());
        for (Map.Entry<String, String> option : kit.options().entrySet()) {
            writeText(out, option.getKey());
            writeText(out, option.getValue());
        }
        out.writeInt(kit.jars().size());
        for (byte[] jar : kit.jars()) {
            writeBytes(out, jar);
        }
    }

    static Kit readKit(DataInput in) throws IOException {
        return new Kit(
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
        out.writeInt(round.scope());
        out.writeLong(round.need());
        out.writeLong(round.ceiling());
        out.writeBoolean(round.stopsAtCeiling());
        out.writeLong(round.nodes());
        out.writeLong(round.nanos());
        Codec.writeBranches(out, task.branches());
    }

    static Task readTask(DataInput in) throws IOException {
        return new Task(
                in.readLong(),
                new Round(in.readInt(), in.readLong(), in.readLong(), in.readBoolean(), in.readLong(), in.readLong()),
                Codec.readBranches(in));
    }

    static void writeHarvest(DataOutput out, Harvest harvest) throws IOException {
        Codec.writeBranches(out, harvest.open());
        Codec.writeSolution(out, harvest.best());
        out.writeLong(harvest.bestCut());
        Codec.writeTally(out, harvest.tally());
    }

    static Harvest readHarvest(DataInput in) throws IOException {
        return new Harvest(Codec.readBranches(in), Codec.readSolution(in), in.readLong(), Codec.readTally(in));
    }

    static void writeAdvice(DataOutput out, Advice advice) throws IOException {
        out.writeLong(advice.task());
        out.writeBoolean(advice.score().isPresent());
        if (advice.score().isPresent()) {
            out.writeLong(advice.score().getAsLong());
        }
        out.writeBoolean(advice.halt());
    }

    static Advice readAdvice(DataInput in) throws IOException {
        return new Advice(
                in.readLong(),
                in.readBoolean() ? OptionalLong.of(in.readLong()) : OptionalLong.empty(),
                in.readBoolean());
    }

    static void writeFind(DataOutput out, Find find) throws IOException {
        out.writeLong(find.task());
        Codec.writeSolution(out, find.solution());
    }

    static Find readFind(DataInput in) throws IOException {
        return new Find(in.readLong(), requireNonNull(Codec.readSolution(in)));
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
