package dev.forkbound.cpsat.internal;

import com.google.ortools.sat.BoolVar;
import com.google.ortools.sat.CircuitConstraint;
import com.google.ortools.sat.CpModel;
import com.google.ortools.sat.IntVar;
import com.google.ortools.sat.IntervalVar;
import com.google.ortools.sat.LinearExpr;
import com.google.ortools.sat.LinearExprBuilder;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.PrimitiveIterator;
import java.util.stream.LongStream;
import java.util.stream.Stream;

/** The textbook models of four classic families. Each takes the lines of its file that begin with a digit. */
final class FamilyModels {
    private FamilyModels() {}

    private static PrimitiveIterator.OfLong numbersIn(List<String> lines) {
        return Arrays.stream(String.join(" ", lines).split("\\s+"))
                .mapToLong(Long::parseLong)
                .iterator();
    }

    private static long[] next(PrimitiveIterator.OfLong numbers, long count) {
        return LongStream.range(0, count).map(unused -> numbers.nextLong()).toArray();
    }

    private static BoolVar[] choices(CpModel model, long count) {
        return Stream.generate(() -> model.newBoolVar("")).limit(count).toArray(BoolVar[]::new);
    }

    /** A circuit through points in the plane, with rounded distances. */
    static CpModel tour(List<String> lines) {
        double[][] towns = lines.stream()
                .map(line -> Arrays.stream(line.split("\\s+"))
                        .mapToDouble(Double::parseDouble)
                        .toArray())
                .toArray(double[][]::new);
        CpModel model = new CpModel();
        CircuitConstraint circuit = model.addCircuit();
        LinearExprBuilder length = LinearExpr.newBuilder();
        for (int from = 0; from < towns.length; from++) {
            for (int to = 0; to < towns.length; to++) {
                if (from != to) {
                    BoolVar used = model.newBoolVar("");
                    circuit.addArc(from, to, used);
                    length.addTerm(
                            used, Math.round(Math.hypot(towns[from][1] - towns[to][1], towns[from][2] - towns[to][2])));
                }
            }
        }
        model.minimize(length);
        return model;
    }

    /** The steps of a job follow each other, and those on a machine do not overlap. */
    static CpModel jobShop(List<String> lines) {
        PrimitiveIterator.OfLong numbers = numbersIn(lines);
        long jobs = numbers.nextLong();
        int machines = (int) numbers.nextLong();
        long[] steps = next(numbers, 2 * jobs * machines);
        long horizon = Arrays.stream(steps).sum();
        CpModel model = new CpModel();
        IntVar makespan = model.newIntVar(0, horizon, "");
        List<List<IntervalVar>> work = Stream.<List<IntervalVar>>generate(ArrayList::new)
                .limit(machines)
                .toList();
        for (int job = 0; job < jobs; job++) {
            LinearExpr ready = LinearExpr.constant(0);
            for (int at = 2 * job * machines; at < 2 * (job + 1) * machines; at += 2) {
                IntervalVar step = model.newFixedSizeIntervalVar(model.newIntVar(0, horizon, ""), steps[at + 1], "");
                work.get((int) steps[at]).add(step);
                model.addLessOrEqual(ready, step.getStartExpr());
                ready = step.getEndExpr();
            }
            model.addLessOrEqual(ready, makespan);
        }
        work.forEach(model::addNoOverlap);
        model.minimize(makespan);
        return model;
    }

    /** One of the columns of each row is chosen. */
    static CpModel setCover(List<String> lines) {
        PrimitiveIterator.OfLong numbers = numbersIn(lines);
        long rows = numbers.nextLong();
        long[] costs = next(numbers, numbers.nextLong());
        CpModel model = new CpModel();
        BoolVar[] chosen = choices(model, costs.length);
        for (int row = 0; row < rows; row++) {
            model.addBoolOr(Arrays.stream(next(numbers, numbers.nextLong()))
                    .mapToObj(column -> chosen[(int) column - 1])
                    .toArray(BoolVar[]::new));
        }
        model.minimize(LinearExpr.weightedSum(chosen, costs));
        return model;
    }

    /** The items that are taken fit every capacity. */
    static CpModel knapsack(List<String> lines) {
        PrimitiveIterator.OfLong numbers = numbersIn(lines);
        long[] sizes = next(numbers, 3);
        CpModel model = new CpModel();
        BoolVar[] taken = choices(model, sizes[0]);
        model.maximize(LinearExpr.weightedSum(taken, next(numbers, sizes[0])));
        List<long[]> weights =
                Stream.generate(() -> next(numbers, sizes[0])).limit(sizes[1]).toList();
        for (long[] row : weights) {
            model.addLessOrEqual(LinearExpr.weightedSum(taken, row), numbers.nextLong());
        }
        return model;
    }
}
