package dev.forkbound.core.internal.spi.profile;

import com.google.common.math.IntMath;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * When the workers of one run were busy and when they stole, in a fixed number of slices that widen as the run goes on. So its size depends
 * neither on the length of the run nor on its threads. Times are nanoseconds from the start of the run.
 */
public final class Timeline {
    /** Stands for a worker that is busy whenever no other is. It has track 0. */
    public static final int SERIAL = -1;

    private static final int SLICES = 512;

    /** With more workers than this, several share a track. */
    private static final int MOST_TRACKS = 32;

    /** A stretch of a track: the share of it in which the track's workers had work, and the branches that they stole in it. */
    public record Slice(long from, long to, double busy, long steals) {}

    /** The slices of the workers from {@code first} to {@code last}, numbered from 1. */
    public record Track(int first, int last, List<Slice> slices) {}

    private final int threads;
    private final int together;
    private final long[][] busy;
    private final long[][] steals;
    private long width = 1;
    private long nanos = 1;

    /** Makes an empty one. */
    public Timeline(int threads) {
        this.threads = threads;
        this.together = IntMath.divide(threads, MOST_TRACKS, RoundingMode.UP);
        this.busy = new long[trackOf(threads - 1) + 1][SLICES];
        this.steals = new long[busy.length][SLICES];
    }

    private int trackOf(int worker) {
        return 1 + Math.floorDiv(Math.min(worker, threads - 1), together);
    }

    /** Adds a task of a worker, numbered from 0. */
    public void add(int worker, long from, long to, boolean stolen) {
        for (nanos = Math.max(nanos, to); nanos / width >= SLICES; width *= 2) {
            Stream.concat(Stream.of(busy), Stream.of(steals)).forEach(Timeline::halve);
        }
        int slice = (int) (from / width);
        steals[trackOf(worker)][slice] += stolen ? 1 : 0;
        for (; slice * width < to; slice++) {
            busy[trackOf(worker)][slice] += Math.min(to, (slice + 1) * width) - Math.max(from, slice * width);
        }
    }

    private static void halve(long[] slices) {
        Arrays.setAll(slices, i -> 2 * i < SLICES ? slices[2 * i] + slices[2 * i + 1] : 0);
    }

    /** Returns the tracks, all of whose slices end with the run. */
    public List<Track> tracks() {
        return IntStream.range(0, busy.length).mapToObj(this::track).toList();
    }

    private Track track(int track) {
        int first = Math.max(0, (track - 1) * together + 1);
        int last = Math.min(track * together, threads);
        List<Slice> slices = new ArrayList<>();
        for (int slice = 0; slice * width < nanos; slice++) {
            long from = slice * width;
            long to = Math.min(from + width, nanos);
            slices.add(new Slice(
                    from,
                    to,
                    Figure.ratio(busy[track][slice], (to - from) * (last - first + 1)),
                    steals[track][slice]));
        }
        return new Track(first, last, slices);
    }
}
