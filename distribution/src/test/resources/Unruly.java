import dev.forkbound.api.*;
import java.util.*;

/** A count of 2^16 paths, or a wide best value. The input is one word, for what it does wrong. */
public class Unruly implements Puzzle {
    static final List<byte[]> KEPT = new LinkedList<>();

    public Instance<?> read(Input input, Options options) {
        String habit = input.lines().get(0).text();
        if (habit.equals("exits-early")) System.exit(0);
        while (habit.equals("hangs-in-read")) java.util.concurrent.locks.LockSupport.park();
        if (habit.equals("hangs-in-bound")) return StateSpace.from(0).goal(at -> true).moves((at, next) -> {}).estimate(at -> {
            System.err.println("bounding");
            while (true) Thread.onSpinWait();
        }).cheapest();
        if (habit.equals("is-wide")) return Instance.optimizing(new Rules(habit, 1, 1_000_000), at -> at % 999_983);
        if (habit.equals("hoards-by-key")) return Instance.countingByKey(new Rules("hoards", 16, 2));
        return Instance.counting(new Rules(habit, 16, 2));
    }

    /** A state is its depth times a million, plus its last move. */
    record Rules(String habit, int depth, int width) implements SearchProblem<Integer> {
        public Integer start() { return 0; }
        public void key(Integer at, Key out) { if (width == 2) out.add(at); }
        public boolean isSolution(Integer at) { return at / 1_000_000 == depth; }
        public Integer apply(Integer at, int move, Integer spare) { return (at / 1_000_000 + 1) * 1_000_000 + move; }

        public void moves(Integer at, Moves out) {
            if (at > 5_000_000 && habit.equals("exits")) System.exit(0);
            while (habit.equals("hangs")) java.util.concurrent.locks.LockSupport.park();
            while (at > 5_000_000 && habit.equals("hoards")) synchronized (KEPT) { KEPT.add(new byte[100]); }
            for (int move = 0; move < width && !isSolution(at); move++) out.add(move);
        }
    }
}
