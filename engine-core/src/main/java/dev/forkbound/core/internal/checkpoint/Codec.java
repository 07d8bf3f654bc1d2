package dev.forkbound.core.internal.checkpoint;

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

import dev.forkbound.core.internal.spi.search.Usage;
import dev.forkbound.core.internal.spi.work.Branch;
import dev.forkbound.core.internal.spi.work.Counts;
import dev.forkbound.core.internal.spi.work.Solution;
import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;

/** The bytes of a snapshot. Released files hold them, so any change needs a new format number. */
final class Codec {
    private Codec() {}

    static void writeSnapshot(DataOutput out, Snapshot snapshot) throws IOException {
        out.writeLong(snapshot.ceiling());
        out.writeBoolean(snapshot.proven());
        writeSolution(out, snapshot.best());
        out.writeInt(snapshot.work().size());
        for (WorkSection section : snapshot.work()) {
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
        writeBytes(out, snapshot.unreported().toByteArray());
        out.writeBoolean(snapshot.overflowed());
    }

    /** Format 2 ends two fields sooner. */
    static Snapshot readSnapshot(DataInput in, int format) throws IOException {
        return new Snapshot(
                in.readLong(),
                in.readBoolean(),
                readSolution(in),
                readList(
                        in,
                        () -> new WorkSection(
                                readText(in), readList(in, in::readLong), readBranches(in, true), readBytes(in))),
                readCounts(in),
                new BigInteger(readBytes(in)),
                readList(in, () -> new Usage(readText(in), in.readLong(), in.readLong(), in.readLong(), in.readLong())),
                in.readLong(),
                format > 2 ? new BigInteger(readBytes(in)) : BigInteger.ZERO,
                format > 2 && in.readBoolean());
    }

    /** Format 1 held one depth-first pass. If that is an iteration of deepening, its threshold is the ceiling. */
    static Snapshot readFormatOne(DataInput in, boolean cheapest) throws IOException {
        long ceiling = in.readLong();
        long bestCut = in.readLong();
        boolean proven = in.readBoolean();
        boolean cutByTable = in.readBoolean();
        Solution best = readSolution(in);
        List<Branch> open = readBranches(in, false);
        Counts counts = readCounts(in);
        List<WorkSection> work = new ArrayList<>();
        if (!open.isEmpty()) {
            if (cheapest && !proven) {
                work.add(WorkSection.of(WorkSection.DEEPENING, List.of(), ceiling, ceiling, 0, 0));
            }
            work.add(WorkSection.of(WorkSection.PASS, open, bestCut, cutByTable ? 1 : 0));
        }
        Usage usage = new Usage("depth-first", counts.nodes(), 1, 0, Usage.NEVER);
        return new Snapshot(
                ceiling,
                proven,
                best,
                work,
                counts,
                BigInteger.ZERO,
                List.of(usage),
                in.readLong(),
                BigInteger.ZERO,
                false);
    }
}
