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
import org.junit.jupiter.api.Test;

class DeepeningFaultsTest {
    private record Spot(int x, int y, int cost) {}

    /** A walk home across an endless grid, from too far away for a full walk or a random one to get there. */
    private static class Grid implements SearchProblem<Spot>, Evaluator<Spot> {
        @Override
        public Spot start() {
            return new Spot(70, 70, 0);
        }

        @Override
        public void moves(Spot spot, Moves out) {
            for (int move = 0; move < 4; move++) {
                out.add(move);
            }
        }

        @Override
        public Spot apply(Spot spot, int move, Spot spare) {
            int step = move % 2 == 0 ? 1 : -1;
            return new Spot(spot.x + (move < 2 ? step : 0), spot.y + (move < 2 ? 0 : step), spot.cost + price(move));
        }

        int price(int move) {
            return 1;
        }

        @Override
        public boolean isSolution(Spot spot) {
            return spot.x == 0 && spot.y == 0;
        }

        @Override
        public void key(Spot spot, Key out) {
            out.add(spot.x);
            out.add(spot.y);
        }

        @Override
        public long value(Spot spot) {
            return spot.cost;
        }

        @Override
        public long bound(Spot spot) {
            return spot.cost + Math.abs(spot.x) + Math.abs(spot.y);
        }

        @Override
        public Sense sense() {
            return Sense.MINIMIZE;
        }
    }

    private static CheckReport check(Grid grid) {
        return Check.of(Instance.cheapest(grid, grid)).budget(30_000).run();
    }

    @Test
    void cyclesThatCostSomethingAreNoFault() {
        CheckReport report = check(new Grid());
        report.assertPassed();
        assertThat(report.toString()).doesNotContain("No solution was met");
    }

    @Test
    void overestimateIsFoundThoughTheGoalIsFarAway() {
        Grid grid = new Grid() {
            @Override
            public long bound(Spot spot) {
                return super.bound(spot) + Math.abs(spot.x) / 50;
            }
        };
        assertThat(check(grid).fault()).contains("state-bound");
    }

    @Test
    void keyThatConfusesTwoPlacesNearTheGoalIsFound() {
        Grid grid = new Grid() {
            @Override
            public void key(Spot spot, Key out) {
                out.add(spot.x / 2);
                out.add(spot.y);
            }
        };
        assertThat(check(grid).fault()).contains("key");
    }

    @Test
    void costThatFallsIsFound() {
        Grid grid = new Grid() {
            @Override
            int price(int move) {
                return move == 3 ? -1 : 1;
            }
        };
        assertThat(check(grid).fault()).contains("falling-cost");
    }

    @Test
    void freeCycleUnderAKeyIsNoFault() {
        Grid grid = new Grid() {
            @Override
            int price(int move) {
                return move < 2 ? 0 : 1;
            }

            @Override
            public long bound(Spot spot) {
                return spot.cost + Math.abs(spot.y);
            }
        };

        check(grid).assertPassed();
    }

    /** A walk round a ring of 40 places, to fetch what lies opposite and come back. */
    private static class Errand extends Grid {
        @Override
        public Spot start() {
            return new Spot(0, 1, 0);
        }

        @Override
        public void moves(Spot spot, Moves out) {
            out.add(1);
            out.add(39);
        }

        @Override
        public Spot apply(Spot spot, int move, Spot spare) {
            int place = (spot.x + move) % 40;
            return new Spot(place, place == 20 ? 0 : spot.y, spot.cost + 1);
        }

        @Override
        public long bound(Spot spot) {
            return spot.cost;
        }

        @Override
        public String render(Spot spot) {
            return "at " + spot.x + ", " + spot.y + " to fetch";
        }
    }

    @Test
    void keyThatLeavesOutWhatOnlyALongWayChangesIsFound() {
        Grid forgetful = new Errand() {
            @Override
            public void key(Spot spot, Key out) {
                out.add(spot.x);
            }
        };

        check(new Errand()).assertPassed();
        assertThat(check(forgetful).toString()).contains("[key]", "a solution of value 40", "0 to fetch", "1 to fetch");
    }

    @Test
    void freeCycleWithNoKeyIsReportedAsAnEndlessPath() {
        Grid grid = new Grid() {
            @Override
            public void key(Spot spot, Key out) {}

            @Override
            int price(int move) {
                return move < 2 ? 0 : 1;
            }
        };
        assertThat(check(grid).toString()).contains("[endless-path]", "moves that cost nothing");
    }

    @Test
    void cycleInACountIsReportedAsAnEndlessPath() {
        assertThat(Check.of(Instance.counting(new Grid())).run().fault()).contains("endless-path");
    }

    @Test
    void reportWarnsWhenNoSolutionWasMet() {
        Grid grid = new Grid() {
            @Override
            public boolean isSolution(Spot spot) {
                return false;
            }
        };
        assertThat(check(grid).toString()).contains("No fault found", "No solution was met");
    }
}
