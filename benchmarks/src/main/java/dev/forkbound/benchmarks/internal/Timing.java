package dev.forkbound.benchmarks.internal;

import static com.google.common.base.Preconditions.checkState;

import com.google.common.math.Quantiles;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;

/**
 * What one contender answered, an answer for each input, and what that cost in all.
 *
 * @param wall seconds from the start of the process to its exit
 * @param search seconds spent searching, by the program's own clock
 */
record Timing(List<String> answers, double wall, double search, double nodes) {
    static Timing sum(List<Timing> parts) {
        return new Timing(
                parts.stream().flatMap(part -> part.answers().stream()).toList(),
                parts.stream().mapToDouble(Timing::wall).sum(),
                parts.stream().mapToDouble(Timing::search).sum(),
                parts.stream().mapToDouble(Timing::nodes).sum());
    }

    /**
     * Runs the contenders in turn, round after round, so that a slow spell of the machine falls on all of them.
     *
     * @return each contender's medians
     * @throws IllegalStateException unless every run gives the same answers
     */
    static List<Timing> race(int rounds, List<Supplier<Timing>> contenders) {
        List<Timing> runs = new ArrayList<>();
        for (int round = 0; round < rounds; round++) {
            for (Supplier<Timing> contender : contenders) {
                Timing run = contender.get();
                runs.add(runs.isEmpty() ? run : run.expect(runs.get(0).answers()));
            }
        }
        return IntStream.range(0, contenders.size())
                .mapToObj(place -> median(IntStream.range(0, rounds)
                        .mapToObj(round -> runs.get(round * contenders.size() + place))
                        .toList()))
                .toList();
    }

    static Timing median(List<Timing> runs) {
        return new Timing(
                runs.get(0).answers(),
                median(runs, Timing::wall),
                median(runs, Timing::search),
                median(runs, Timing::nodes));
    }

    private static double median(List<Timing> runs, ToDoubleFunction<Timing> figure) {
        return Quantiles.median().compute(runs.stream().mapToDouble(figure).toArray());
    }

    Timing withWall(double seconds) {
        return new Timing(answers, seconds, search, nodes);
    }

    Timing firstAnswers(int count) {
        return new Timing(answers.subList(0, count), wall, search, nodes);
    }

    /** Returns this timing, if its answers are the expected ones. */
    Timing expect(List<String> expected) {
        checkState(answers.equals(expected), "the answers differ: %s against %s", answers, expected);
        return this;
    }
}
