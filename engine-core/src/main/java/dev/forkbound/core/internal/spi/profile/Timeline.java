package dev.forkbound.core.internal.spi.profile;

import java.util.ArrayList;
import java.util.List;

/**
 * What the workers of one run did over time. Its size depends neither on the length of the run nor on its threads.
 *
 * @param nanos the length of the run
 * @param sliceNanos the length of each slice but the last, which ends with the run
 * @param serial the slices of the time between steps, in which no worker had a task
 */
public record Timeline(int threads, long nanos, long sliceNanos, List<Track> tracks, List<Slice> serial) {
    /** With more workers than this, several share a track. */
    public static final int MOST_TRACKS = 32;

    /** The slices of the workers from {@code first} to {@code last}, numbered from 1. */
    public record Track(int first, int last, List<Slice> slices) {}

    /** The share of a slice in which its workers had work, and the branches that they stole in it. */
    public record Slice(double busy, long steals) {}

    /** Joins the activities of the workers that started, of which there may be fewer than threads. */
    static Timeline of(List<WorkerActivity> started, WorkerActivity serial, int threads, long nanos) {
        serial.cover(nanos);
        started.forEach(activity -> activity.cover(nanos));
        long width = serial.width;
        int together = (threads + MOST_TRACKS - 1) / MOST_TRACKS;
        List<Track> tracks = new ArrayList<>();
        for (int first = 0; first < threads; first += together) {
            int end = Math.min(first + together, threads);
            List<WorkerActivity> activities =
                    started.subList(Math.min(first, started.size()), Math.min(end, started.size()));
            tracks.add(new Track(first + 1, end, slices(activities, end - first, width, nanos)));
        }
        return new Timeline(threads, nanos, width, tracks, slices(List.of(serial), 1, width, nanos));
    }

    private static List<Slice> slices(List<WorkerActivity> activities, int workers, long width, long nanos) {
        List<Slice> slices = new ArrayList<>();
        for (int slice = 0; slice * width < nanos; slice++) {
            double busy = 0;
            long steals = 0;
            for (WorkerActivity activity : activities) {
                busy += (double) activity.busy[slice];
                steals += activity.steals[slice];
            }
            long room = Math.min(width, nanos - slice * width) * workers;
            slices.add(new Slice(busy / (double) room, steals));
        }
        return slices;
    }
}
