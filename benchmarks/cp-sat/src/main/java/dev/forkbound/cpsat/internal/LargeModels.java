package dev.forkbound.cpsat.internal;

import com.google.ortools.sat.BoolVar;
import com.google.ortools.sat.CircuitConstraint;
import com.google.ortools.sat.CpModel;
import com.google.ortools.sat.CumulativeConstraint;
import com.google.ortools.sat.IntVar;
import com.google.ortools.sat.IntervalVar;
import com.google.ortools.sat.LinearExpr;
import com.google.ortools.sat.LinearExprBuilder;
import java.util.Arrays;

/** The usual models of the families that are too large to prove. Each takes its file's rows of numbers, after the first. */
final class LargeModels {
    private LargeModels() {}

    /** Each product has a place, and a customer's stack is open from the first of its products to the last. */
    static CpModel openStacks(long[][] orders) {
        CpModel model = new CpModel();
        int products = orders.length;
        IntVar[] place = new IntVar[products];
        Arrays.setAll(place, product -> model.newIntVar(0, products - 1L, ""));
        model.addAllDifferent(place);
        IntVar stacks = model.newIntVar(0, orders[0].length, "");
        CumulativeConstraint open = model.addCumulative(stacks);
        for (int customer = 0; customer < orders[0].length; customer++) {
            IntVar first = model.newIntVar(0, products, "");
            IntVar end = model.newIntVar(0, products, "");
            for (int product = 0; product < products; product++) {
                if (orders[product][customer] == 1) {
                    model.addLessOrEqual(first, place[product]);
                    model.addLessThan(place[product], end);
                }
            }
            open.addDemand(model.newIntervalVar(first, model.newIntVar(0, products, ""), end, ""), 1);
        }
        model.minimize(stacks);
        return model;
    }

    /** A circuit that may leave places out. The rows are scaled by 100,000, and times are cut to tenths. */
    static CpModel orienteering(long[][] rows) {
        CpModel model = new CpModel();
        long[][] places = Arrays.copyOfRange(rows, 1, rows.length);
        IntVar[] visit = new IntVar[places.length];
        Arrays.setAll(visit, at -> model.newIntVar(fromEnd(places[at], 2), fromEnd(places[at], 1), ""));
        model.addEquality(visit[0], 0);
        CircuitConstraint circuit = model.addCircuit();
        LinearExprBuilder profit = LinearExpr.newBuilder();
        for (int from = 0; from < places.length; from++) {
            for (int to = 0; to < places.length; to++) {
                double distance = Math.hypot(
                        (double) (places[from][1] - places[to][1]), (double) (places[from][2] - places[to][2]));
                long time = (long) (((double) places[from][3] + distance) / 10_000);
                BoolVar used = model.newBoolVar("");
                circuit.addArc(from, to, used);
                if (from != to) {
                    profit.addTerm(used, places[to][4] / 100_000);
                    model.addLessOrEqual(
                                    LinearExpr.affine(visit[from], 1, time),
                                    to == 0 ? LinearExpr.constant(fromEnd(places[0], 1)) : visit[to])
                            .onlyEnforceIf(used);
                }
            }
        }
        model.maximize(profit);
        return model;
    }

    private static long fromEnd(long[] place, int word) {
        return place[place.length - word] / 10_000;
    }

    /** Each task has a station, whose tasks share the cycle time. The rows are that time, a ratio, the tasks, and the precedences. */
    static CpModel lineBalancing(int tasks, long[][] rows) {
        CpModel model = new CpModel();
        IntVar stations = model.newIntVar(1, tasks, "");
        CumulativeConstraint line = model.addCumulative(rows[0][0] / 100_000);
        IntVar[] station = new IntVar[tasks];
        for (int task = 0; task < tasks; task++) {
            station[task] = model.newIntVar(1, tasks, "");
            line.addDemand(model.newFixedSizeIntervalVar(station[task], 1, ""), rows[2 + task][1] / 100_000);
            model.addLessOrEqual(station[task], stations);
        }
        for (long[] pair : Arrays.copyOfRange(rows, 2 + tasks, rows.length)) {
            model.addLessOrEqual(station[(int) (pair[0] / 100_000) - 1], station[(int) (pair[1] / 100_000) - 1]);
        }
        model.minimize(stations);
        return model;
    }

    /** Jobs that do not overlap, each with its length, its due time and the weight of being late. */
    static CpModel tardiness(long[][] jobs) {
        CpModel model = new CpModel();
        long horizon = Arrays.stream(jobs).mapToLong(job -> job[0]).sum();
        IntervalVar[] work = new IntervalVar[jobs.length];
        LinearExprBuilder cost = LinearExpr.newBuilder();
        for (int job = 0; job < jobs.length; job++) {
            IntVar start = model.newIntVar(0, horizon - jobs[job][0], "");
            IntVar late = model.newIntVar(0, horizon, "");
            work[job] = model.newFixedSizeIntervalVar(start, jobs[job][0], "");
            model.addGreaterOrEqual(late, LinearExpr.affine(start, 1, jobs[job][0] - jobs[job][1]));
            cost.addTerm(late, jobs[job][2]);
        }
        model.addNoOverlap(work);
        model.minimize(cost);
        return model;
    }
}
