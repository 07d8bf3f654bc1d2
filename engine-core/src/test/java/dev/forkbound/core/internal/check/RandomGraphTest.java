package dev.forkbound.core.internal.check;

import static org.assertj.core.api.Assertions.assertThat;

import dev.forkbound.api.Evaluator;
import dev.forkbound.api.Instance;
import dev.forkbound.api.Key;
import dev.forkbound.api.Moves;
import dev.forkbound.api.SearchProblem;
import dev.forkbound.api.Sense;
import dev.forkbound.core.Check;
import dev.forkbound.core.CheckReport;
import java.util.Arrays;
import java.util.Random;
import org.junit.jupiter.api.Test;

/** Cheapest paths in random graphs. Their bounds and dominated moves are exact, so there is no slack to hide in. */
class RandomGraphTest {
    private static final long UNREACHABLE = 1L << 40;

    private record At(int node, long cost) {}

    private static class Graph implements SearchProblem<At>, Evaluator<At> {
        final int[][] targets;
        final int[][] costs;
        final long[] rest;
        final boolean[] goal;

        /** The fewest moves in which the rest can be had. */
        final int[] steps;

        Graph(int nodes, boolean cycles, Random random) {
            targets = new int[nodes][];
            costs = new int[nodes][];
            goal = new boolean[nodes];
            for (int node = 0; node < nodes; node++) {
                int from = cycles ? 0 : node + 1;
                int degree = from == nodes ? 0 : 1 + random.nextInt(3);
                targets[node] = degree == 0
                        ? new int[0]
                        : random.ints(degree, from, cycles ? nodes : Math.min(nodes, from + 4))
                                .toArray();
                costs[node] = random.ints(degree, cycles ? 1 : -3, 4).toArray();
                goal[node] = node > 0 && random.nextInt(5) == 0;
            }
            rest = new long[nodes];
            Arrays.setAll(rest, node -> goal[node] ? 0 : UNREACHABLE);
            for (int round = 0; round < nodes * nodes; round++) {
                int node = round % nodes;
                for (int move = 0; move < targets[node].length; move++) {
                    rest[node] = Math.min(rest[node], through(node, move));
                }
            }
            steps = new int[nodes];
            Arrays.setAll(steps, node -> goal[node] && rest[node] == 0 ? 0 : nodes);
            for (int round = 0; round < nodes * nodes; round++) {
                int node = round % nodes;
                for (int move = 0; move < targets[node].length; move++) {
                    if (through(node, move) == rest[node]) {
                        steps[node] = Math.min(steps[node], steps[targets[node][move]] + 1);
                    }
                }
            }
        }

        long through(int node, int move) {
            long after = rest[targets[node][move]];
            return after == UNREACHABLE ? UNREACHABLE : costs[node][move] + after;
        }

        @Override
        public At start() {
            return new At(0, 0);
        }

        @Override
        public void moves(At at, Moves out) {
            boolean matched = goal[at.node] && rest[at.node] == 0;
            for (int move = 0; move < targets[at.node].length; move++) {
                boolean shortest = rest[at.node] == UNREACHABLE || steps[targets[at.node][move]] < steps[at.node];
                if (!matched && shortest && through(at.node, move) == rest[at.node]) {
                    matched = true;
                    addBest(at, move, out);
                } else {
                    out.addDominated(move);
                }
            }
        }

        void addBest(At at, int move, Moves out) {
            out.add(move, at.cost + rest[at.node]);
        }

        @Override
        public At apply(At at, int move, At spare) {
            return new At(targets[at.node][move], at.cost + costs[at.node][move]);
        }

        @Override
        public boolean isSolution(At at) {
            return goal[at.node];
        }

        @Override
        public void key(At at, Key out) {
            out.add(at.node);
        }

        @Override
        public long value(At at) {
            return at.cost;
        }

        @Override
        public long bound(At at) {
            return rest[at.node] == UNREACHABLE ? Long.MAX_VALUE : at.cost + rest[at.node];
        }

        @Override
        public Sense sense() {
            return Sense.MINIMIZE;
        }
    }

    private static CheckReport check(Graph graph, boolean deepening, long budget) {
        return Check.of(deepening ? Instance.cheapest(graph, graph) : Instance.optimizing(graph, graph))
                .budget(budget)
                .run();
    }

    @Test
    void exactRulesAreNeverFaultedHoweverLittleIsCovered() {
        Random random = new Random(1);
        int partial = 0;
        for (int i = 0; i < 120; i++) {
            boolean cycles = i % 2 == 0;
            Graph graph = new Graph(2 + random.nextInt(30), cycles, random);
            CheckReport report = check(graph, cycles, 1 + random.nextInt(1 << random.nextInt(14)));
            report.assertPassed();
            partial += report.exhaustive() ? 0 : 1;
        }
        assertThat(partial).isBetween(60, 119);
    }

    @Test
    void errorOfOneAtTheStartIsFoundExactlyWhenThereIsASolutionToLose() {
        for (int seed = 0; seed < 30; seed++) {
            boolean cycles = seed % 2 == 0;
            Graph tightState = new Graph(6, cycles, new Random(seed)) {
                @Override
                public long bound(At at) {
                    return at.node == 0 ? at.cost + rest[0] + 1 : super.bound(at);
                }
            };
            Graph tightMove = new Graph(6, cycles, new Random(seed)) {
                @Override
                void addBest(At at, int move, Moves out) {
                    out.add(move, at.cost + rest[at.node] + (at.node == 0 ? 1 : 0));
                }
            };
            Graph allDominated = new Graph(6, cycles, new Random(seed)) {
                @Override
                void addBest(At at, int move, Moves out) {
                    out.addDominated(move);
                }
            };
            boolean solvable = tightState.rest[0] != UNREACHABLE;
            assertThat(check(tightState, cycles, 3_000).fault().orElse("")).isEqualTo(solvable ? "state-bound" : "");
            assertThat(check(tightMove, cycles, 3_000).fault().orElse("")).isEqualTo(solvable ? "move-bound" : "");
            assertThat(check(allDominated, cycles, 3_000).fault().orElse(""))
                    .isEqualTo(solvable ? "dominated-move" : "");
        }
    }

    @Test
    void countingIgnoresKeysAndBounds() {
        Graph graph = new Graph(12, false, new Random(3)) {
            @Override
            void addBest(At at, int move, Moves out) {
                out.add(move, -1);
            }

            @Override
            public void key(At at, Key out) {
                throw new AssertionError("counting has no use for a key");
            }
        };
        assertThat(Check.of(Instance.counting(graph)).run().exhaustive()).isTrue();
    }
}
