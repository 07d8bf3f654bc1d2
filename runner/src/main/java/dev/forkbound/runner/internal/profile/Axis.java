package dev.forkbound.runner.internal.profile;

import java.util.ArrayList;
import java.util.List;
import java.util.function.DoubleFunction;
import java.util.stream.IntStream;

/** A range of values, with the ones to label. */
record Axis(double low, double high, boolean logarithmic, List<Double> ticks, DoubleFunction<String> label) {
    private static final int ABOUT_TICKS = 5;

    /** Returns an axis over exactly this range, with round ticks at least {@code finest} apart. */
    static Axis linear(double low, double high, double finest, DoubleFunction<String> label) {
        double step = step(low, high, finest);
        double top = high > low ? high : low + step;
        List<Double> ticks = new ArrayList<>();
        for (long tick = (long) Math.ceil(low / step); (double) tick * step <= top + step / 1e6; tick++) {
            ticks.add((double) tick * step);
        }
        return new Axis(low, top, false, ticks, label);
    }

    /** Returns an axis from a round number to a round number, over at least this range. */
    static Axis around(double low, double high, double finest, DoubleFunction<String> label) {
        double step = step(low, high, finest);
        return linear(Math.floor(low / step) * step, Math.ceil(high / step) * step, step, label);
    }

    /** Returns a logarithmic axis from 1, with a tick at each power of four. */
    static Axis powersOfFour(double high, DoubleFunction<String> label) {
        List<Double> ticks = new ArrayList<>();
        for (double tick = 1; tick <= high; tick *= 4) {
            ticks.add(tick);
        }
        return new Axis(1, high, true, ticks, label);
    }

    /** Returns an axis of named rows from the top down. Row 2 reaches from 1.5 to 2.5. */
    static Axis rows(List<String> names) {
        List<Double> ticks =
                IntStream.range(0, names.size()).asDoubleStream().boxed().toList();
        return new Axis(names.size() - 0.5, -0.5, false, ticks, tick -> names.get((int) tick));
    }

    /** Returns 1, 2 or 5 times a power of ten. It is never so fine that a double cannot tell two ticks apart. */
    private static double step(double low, double high, double finest) {
        double least = Math.max(Math.max(finest, (high - low) / ABOUT_TICKS), Math.abs(high) / 1e12);
        double power = Math.pow(10, Math.floor(Math.log10(least)));
        double digit = least / power - 1e-9;
        return power * (digit <= 1 ? 1 : digit <= 2 ? 2 : digit <= 5 ? 5 : 10);
    }

    /** Returns how far along a value lies, from 0 to 1. */
    double share(double value) {
        double share = logarithmic ? Math.log(value / low) / Math.log(high / low) : (value - low) / (high - low);
        return Math.max(0, Math.min(1, share));
    }
}
