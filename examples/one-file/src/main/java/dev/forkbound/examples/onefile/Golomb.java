package dev.forkbound.examples.onefile;

import dev.forkbound.api.Evaluator;
import dev.forkbound.api.Input;
import dev.forkbound.api.Instance;
import dev.forkbound.api.Moves;
import dev.forkbound.api.Options;
import dev.forkbound.api.Puzzle;
import dev.forkbound.api.SearchProblem;
import dev.forkbound.api.Sense;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * The shortest Golomb ruler of N marks: no two pairs of marks are the same distance apart. A move is the gap to the next
 * mark. No two paths meet, so this is work for depth first. Most gaps are too long to beat the best ruler so far, and
 * {@link Moves#wants} spares listing them.
 */
public final class Golomb implements Puzzle {
    /** Distances have one bit each in two longs, which is enough for the best ruler of this many marks. */
    private static final int MOST_MARKS = 14;

    private static final int LONGEST = 127;

    /** The shortest rulers by their number of marks, from OEIS A003022. A search uses only those of fewer marks. */
    private static final int[] SHORTEST = {0, 0, 1, 3, 6, 11, 17, 25, 34, 44, 55, 72, 85, 106};

    @Override
    public String name() {
        return "golomb";
    }

    @Override
    public String summary() {
        return "Shortest ruler of N marks with no distance twice";
    }

    @Override
    public List<Input> splitCases(Input input) {
        return input.casesOfRows(rows -> rows.get(0).words().size() == 1 ? 1 : 0);
    }

    @Override
    public Instance<?> read(Input input, Options options) {
        Rules rules = new Rules(input.numbers(1).get(0).toInt("number of marks", 2, MOST_MARKS));
        return Instance.optimizing(rules, rules);
    }

    /** A set of the numbers from 0 to 127. */
    private record Bits(long low, long high) {
        static final Bits ZERO_ONLY = new Bits(1, 0);

        boolean has(int number) {
            return ((number < 64 ? low : high) >> number & 1) != 0;
        }

        Bits or(Bits other) {
            return new Bits(low | other.low, high | other.high);
        }

        Bits plus(int amount) {
            return amount < 64 ? new Bits(low << amount, high << amount | low >>> -amount) : new Bits(0, low << amount);
        }

        Bits minus(int amount) {
            return amount < 64
                    ? new Bits(low >>> amount | high << -amount, high >>> amount)
                    : new Bits(high >>> amount, 0);
        }
    }

    /**
     * The first marks of a ruler.
     *
     * @param back how far each mark is from the last
     * @param barred the gaps that would repeat a distance
     */
    private record Ruler(int marks, int length, Bits back, Bits distances, Bits barred) {}

    private record Rules(int marks) implements SearchProblem<Ruler>, Evaluator<Ruler> {
        @Override
        public Ruler start() {
            return new Ruler(1, 0, Bits.ZERO_ONLY, Bits.ZERO_ONLY, Bits.ZERO_ONLY);
        }

        /** The next mark and those after it are a ruler of their own. Each gap is bounded worse than the last. */
        @Override
        public void moves(Ruler ruler, Moves out) {
            int least = ruler.length + SHORTEST[marks - ruler.marks];
            for (int gap = 1; ruler.marks < marks && least + gap <= LONGEST && out.wants(least + gap); gap++) {
                if (!ruler.barred.has(gap)) {
                    out.add(gap, least + gap);
                }
            }
        }

        @Override
        public Ruler apply(Ruler ruler, int gap, @Nullable Ruler spare) {
            Bits back = ruler.back.plus(gap).or(Bits.ZERO_ONLY);
            Bits distances = ruler.distances.or(back);
            return new Ruler(
                    ruler.marks + 1,
                    ruler.length + gap,
                    back,
                    distances,
                    ruler.barred.minus(gap).or(distances));
        }

        @Override
        public boolean isSolution(Ruler ruler) {
            return ruler.marks == marks;
        }

        @Override
        public Sense sense() {
            return Sense.MINIMIZE;
        }

        @Override
        public long value(Ruler ruler) {
            return ruler.length;
        }

        @Override
        public long bound(Ruler ruler) {
            return (long) ruler.length + SHORTEST[Math.min(marks - 1, marks - ruler.marks + 1)];
        }

        @Override
        public String render(Ruler ruler) {
            return IntStream.rangeClosed(0, ruler.length)
                    .filter(mark -> ruler.back.has(ruler.length - mark))
                    .boxed()
                    .toList()
                    .toString();
        }
    }
}
