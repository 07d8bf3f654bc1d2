package dev.forkbound.benchmarks.internal;

import static com.google.common.base.Preconditions.checkState;

import com.google.common.base.Stopwatch;
import dev.forkbound.api.StateSpace;
import dev.forkbound.core.Route;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.jgrapht.Graph;
import org.jgrapht.alg.shortestpath.YenKShortestPath;
import org.jgrapht.graph.DefaultWeightedEdge;
import org.jgrapht.graph.SimpleDirectedWeightedGraph;

/** The cheapest routes across a grid, beside JGraphT's. */
final class RoutesSection implements Section {
    private static final int ROUTES = 100;

    @Override
    public String name() {
        return "routes";
    }

    @Override
    public List<Table> run(Bench bench) {
        int side = bench.sized(200, 6);
        Table table = new Table(
                "The first " + ROUTES + " routes across a grid of " + side + " x " + side,
                "One thread, one run each. Building JGraphT's graph is not counted.",
                "A step costs",
                "JGraphT",
                "Forkbound",
                "Times faster");
        for (int dearest : new int[] {1, 9, 1000}) {
            int[] tolls =
                    new Random(dearest).ints((long) side * side, 1, dearest + 1).toArray();
            Graph<Integer, DefaultWeightedEdge> graph = new SimpleDirectedWeightedGraph<>(DefaultWeightedEdge.class);
            for (int cell = 0; cell < tolls.length; cell++) {
                graph.addVertex(cell);
            }
            for (int cell = 0; cell < tolls.length; cell++) {
                for (int to : around(cell, side)) {
                    graph.setEdgeWeight(graph.addEdge(cell, to), tolls[to]);
                }
            }
            Stopwatch watch = Stopwatch.createStarted();
            StateSpace<Integer> space = StateSpace.from(0)
                    .goalState(tolls.length - 1)
                    .moves((cell, next) -> around(cell, side).forEach(to -> next.to(to, tolls[to])));
            List<Long> ours = dev.forkbound.core.Solve.routes(space)
                    .limit(ROUTES)
                    .map(Route::total)
                    .toList();
            double ourSeconds = (double) watch.elapsed().toNanos() / 1e9;
            watch.reset().start();
            List<Long> theirs = new YenKShortestPath<>(graph)
                    .getPaths(0, tolls.length - 1, ROUTES).stream()
                            .map(path -> Math.round(path.getWeight()))
                            .toList();
            double theirSeconds = (double) watch.elapsed().toNanos() / 1e9;
            checkState(ours.equals(theirs), "the costs of the routes differ: %s and %s", ours, theirs);
            table.row(
                    dearest == 1 ? "1" : "1 to " + dearest,
                    Table.seconds(theirSeconds),
                    Table.seconds(ourSeconds),
                    Table.number(theirSeconds / ourSeconds));
        }
        return List.of(table);
    }

    private static List<Integer> around(int cell, int side) {
        List<Integer> cells = new ArrayList<>(List.of(cell - side, cell - 1, cell + 1, cell + side));
        cells.removeIf(to -> to < 0 || to >= side * side || (to / side != cell / side && to % side != cell % side));
        return cells;
    }
}
