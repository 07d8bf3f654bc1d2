import dev.forkbound.api.*;

/** The fewest steps from 1 to N, where a step adds one or doubles. */
public class Doubling implements Puzzle {
    public String name() { return "doubling"; }
    public String summary() { return "Fewest steps to N"; }

    public Instance<?> read(Input input, Options options) {
        Rules rules = new Rules(input.numbers(1).get(0).toInt("N", 1, 9999));
        return Instance.deepening(rules, rules);
    }

    record At(int number, int steps) {}

    record Rules(int goal) implements SearchProblem<At>, Evaluator<At> {
        public At start() { return new At(1, 0); }
        public void moves(At at, Moves out) { out.add(0); out.add(1); }
        public At apply(At at, int move, At spare) { return new At(move == 0 ? at.number + 1 : 2 * at.number, at.steps + 1); }
        public boolean isSolution(At at) { return at.number == goal; }
        public long value(At at) { return at.steps; }
        public Sense sense() { return Sense.MINIMIZE; }
    }
}
