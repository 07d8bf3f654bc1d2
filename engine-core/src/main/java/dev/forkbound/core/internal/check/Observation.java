package dev.forkbound.core.internal.check;

import java.util.List;
import java.util.Optional;

/**
 * All that the engine can learn about one state. The drawing is left out: by default it is {@code toString}, which may
 * show an address or a cache.
 *
 * @param boundedBy the call that gave the bound
 */
record Observation(boolean solution, long value, long bound, String boundedBy, StateKey key, List<Move> moves) {
    /** It is {@code unwanted} if its bound is one at whose refusal the puzzle leaves it out. */
    record Move(int code, String name, long bound, boolean dominated, boolean unwanted) {
        @Override
        public String toString() {
            boolean bounded = bound != Long.MAX_VALUE && bound != Long.MIN_VALUE;
            return name
                    + (name.equals(Integer.toString(code)) ? "" : " (code " + code + ")")
                    + (bounded ? " with bound " + bound : "")
                    + (dominated ? " as dominated" : "");
        }
    }

    Observation withMoves(List<Move> others) {
        return new Observation(solution, value, bound, boundedBy, key, others);
    }

    Optional<Move> move(int code) {
        return moves.stream().filter(move -> move.code() == code).findFirst();
    }

    /** Throws a finding that quotes the first difference, unless a second look at this state is the same. */
    void requireSame(Observation again, NamedPath path) {
        if (equals(again)) {
            return;
        }
        List<String> first = answers();
        List<String> second = again.answers();
        int i = 0;
        while (i < first.size() - 1 && first.get(i).equals(second.get(i))) {
            i++;
        }
        throw new Violation(Fault.UNSTABLE, path, "At first, " + first.get(i), second.get(i));
    }

    private List<String> answers() {
        return List.of(
                "isSolution() is " + solution,
                "value() is " + value,
                "moves() lists " + moves,
                boundedBy + " is " + bound,
                "key() writes " + key);
    }
}
