import dev.forkbound.api.Evaluator;
import dev.forkbound.api.Input;
import dev.forkbound.api.Instance;
import dev.forkbound.api.Key;
import dev.forkbound.api.Moves;
import dev.forkbound.api.Options;
import dev.forkbound.api.Puzzle;
import dev.forkbound.api.SearchProblem;
import dev.forkbound.api.Sense;

/** Sets N switches one at a time, in any order. Each state carries 200 KB, and refuses to leave its thread. */
public final class Heavy implements Puzzle {
    record State(int switches, Thread owner, byte[] load) {}

    record Rules(int count) implements SearchProblem<State>, Evaluator<State> {
        public State start() {
            return new State(0, Thread.currentThread(), new byte[200_000]);
        }

        public void moves(State state, Moves out) {
            for (int move = 0; move < count; move++) {
                if ((state.switches >> move & 1) == 0) {
                    out.add(move);
                }
            }
        }

        public State apply(State state, int move, State spare) {
            if (state.owner != Thread.currentThread()) {
                throw new IllegalStateException("a state has left its thread");
            }
            return new State(state.switches | 1 << move, state.owner, state.load.clone());
        }

        public boolean isSolution(State state) {
            return value(state) == count;
        }

        public void key(State state, Key out) {
            out.add(state.switches);
        }

        public long value(State state) {
            return Integer.bitCount(state.switches);
        }

        public Sense sense() {
            return Sense.MINIMIZE;
        }
    }

    public String name() {
        return "heavy";
    }

    public String summary() {
        return "Large states";
    }

    public Instance<?> read(Input input, Options options) {
        Rules rules = new Rules(input.numbers(1).get(0).toInt("N", 1, 30));
        return Instance.cheapest(rules, rules);
    }
}
