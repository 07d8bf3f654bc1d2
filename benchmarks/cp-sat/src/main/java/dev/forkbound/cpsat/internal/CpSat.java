package dev.forkbound.cpsat.internal;

import com.google.ortools.Loader;
import com.google.ortools.sat.BoolVar;
import com.google.ortools.sat.CircuitConstraint;
import com.google.ortools.sat.CpModel;
import com.google.ortools.sat.CpSolver;
import com.google.ortools.sat.CpSolverStatus;
import com.google.ortools.sat.IntVar;
import com.google.ortools.sat.IntervalVar;
import com.google.ortools.sat.LinearExpr;
import com.google.ortools.sat.LinearExprBuilder;
import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;

/** Solves one file and prints a line of JSON. Arguments: the puzzle, the file, the threads and the seconds allowed. */
final class CpSat {
    private CpSat() {}

    public static void main(String[] args) throws IOException {
        Loader.loadNativeLibraries();
        CpSolver solver = new CpSolver();
        solver.getParameters()
                .setNumWorkers(Integer.parseInt(args[2]))
                .setMaxTimeInSeconds(Double.parseDouble(args[3]));
        List<String> lines = Files.readAllLines(Path.of(args[1])).stream()
                .map(String::strip)
                .filter(line -> line.matches("\\d.*"))
                .toList();
        // As in the published answers, an input with decimals is scaled by 100,000. So is any orienteering input.
        int decimals =
                args[0].equals("optw") || lines.stream().anyMatch(line -> line.matches(".*\\.\\d*[1-9].*")) ? 5 : 0;
        long[][] rows = lines.stream()
                .skip(1)
                .map(line -> Arrays.stream(line.split("[\\s,]+"))
                        .mapToLong(word ->
                                new BigDecimal(word).movePointRight(decimals).longValueExact())
                        .toArray())
                .toArray(long[][]::new);
        CpSolverStatus status = solver.solve(
                switch (args[0]) {
                    case "flow-shop" -> flowShop(rows);
                    case "tsp" -> FamilyModels.tour(lines);
                    case "job-shop" -> FamilyModels.jobShop(lines);
                    case "set-cover" -> FamilyModels.setCover(lines);
                    case "mknap" -> FamilyModels.knapsack(lines);
                    case "mosp" -> LargeModels.openStacks(rows);
                    case "optw" -> LargeModels.orienteering(rows);
                    case "salbp" -> LargeModels.lineBalancing(Integer.parseInt(lines.get(0)), rows);
                    case "wt" -> LargeModels.tardiness(rows);
                    default -> tour(rows);
                });
        boolean found = status == CpSolverStatus.OPTIMAL || status == CpSolverStatus.FEASIBLE;
        System.out.println("{\"status\":\"" + (status == CpSolverStatus.OPTIMAL ? "solved" : "stopped")
                + "\",\"answer\":" + (found ? Math.round(solver.objectiveValue()) : "null") + ",\"bound\":"
                + Math.round(solver.bestObjectiveBound()) + ",\"seconds\":" + solver.wallTime() + "}");
    }

    /** Intervals that do not overlap on any machine, and one choice of order for each pair of jobs on all machines. */
    private static CpModel flowShop(long[][] times) {
        CpModel model = new CpModel();
        int jobs = times[0].length;
        long horizon = Arrays.stream(times).flatMapToLong(Arrays::stream).sum();
        IntVar makespan = model.newIntVar(0, horizon, "");
        IntervalVar[][] work = new IntervalVar[times.length][jobs];
        for (int machine = 0; machine < times.length; machine++) {
            for (int job = 0; job < jobs; job++) {
                work[machine][job] =
                        model.newFixedSizeIntervalVar(model.newIntVar(0, horizon, ""), times[machine][job], "");
                if (machine > 0) {
                    model.addLessOrEqual(work[machine - 1][job].getEndExpr(), work[machine][job].getStartExpr());
                }
            }
            model.addNoOverlap(work[machine]);
        }
        for (int job = 0; job < jobs; job++) {
            model.addLessOrEqual(work[times.length - 1][job].getEndExpr(), makespan);
            for (int other = 0; other < job; other++) {
                BoolVar before = model.newBoolVar("");
                for (IntervalVar[] machine : work) {
                    model.addLessOrEqual(machine[job].getEndExpr(), machine[other].getStartExpr())
                            .onlyEnforceIf(before);
                    model.addLessOrEqual(machine[other].getEndExpr(), machine[job].getStartExpr())
                            .onlyEnforceIf(before.not());
                }
            }
        }
        model.minimize(makespan);
        return model;
    }

    /** A circuit over the legs that the windows allow, with a time for each visit. */
    private static CpModel tour(long[][] rows) {
        CpModel model = new CpModel();
        int nodes = rows.length / 2;
        IntVar[] visit = new IntVar[nodes];
        Arrays.setAll(visit, node -> model.newIntVar(rows[nodes + node][0], rows[nodes + node][1], ""));
        model.addEquality(visit[0], rows[nodes][0]);
        CircuitConstraint circuit = model.addCircuit();
        LinearExprBuilder travelled = LinearExpr.newBuilder();
        for (int from = 0; from < nodes; from++) {
            for (int to = 0; to < nodes; to++) {
                long closes = rows[nodes + to][1];
                if (from != to && rows[nodes + from][0] + rows[from][to] <= closes) {
                    BoolVar used = model.newBoolVar("");
                    circuit.addArc(from, to, used);
                    travelled.addTerm(used, rows[from][to]);
                    model.addLessOrEqual(
                                    LinearExpr.affine(visit[from], 1, rows[from][to]),
                                    to == 0 ? LinearExpr.constant(closes) : visit[to])
                            .onlyEnforceIf(used);
                }
            }
        }
        model.minimize(travelled);
        return model;
    }
}
