package dev.forkbound.core;

import dev.forkbound.api.Evaluator;
import dev.forkbound.api.Instance;
import dev.forkbound.api.Key;
import dev.forkbound.api.Moves;
import dev.forkbound.api.SearchProblem;
import dev.forkbound.api.Sense;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;

/**
 * A random acyclic graph as a puzzle that uses the whole API: spares, bounds on states and moves, dominated moves and
 * keys of every form. Its bounds are the true optimum below a node, loosened at random.
 */
final class RandomGraph implements SearchProblem<RandomGraph.Walk>, Evaluator<RandomGraph.Walk> {
    enum Shape {
        BUSHY,
        DEEP,
        LOPSIDED,
        ALL_TIES,
        NO_SOLUTION,
        EXTREME_VALUES,
        TRANSPOSING
    }

    /** Mutable, and it records who may use it, so that a search that breaks the contract fails. */
    static final class Walk {
        int node;
        long gained;
        boolean listed;
    }

    private record Edge(int code, int to, long gain) {}

    private static final long[] EXTREMES = {
        Long.MIN_VALUE, Long.MIN_VALUE + 1, -1, 0, Long.MAX_VALUE - 1, Long.MAX_VALUE
    };

    private final Shape shape;
    private final Sense sense;
    private final int keyWords;
    private final List<List<Edge>> edges = new ArrayList<>();
    private final boolean[] solution;
    private final long[] worth;
    private final int[] slack;

    /** The best that can be added to what was gained on the way to a node, or null if no solution is below it. */
    private final Long[] future;

    /** The fewest moves that earn a node's future. */
    private final int[] length;

    /** The move that does so, or null if the node itself does. Any other may be called dominated. */
    private final Edge[] needed;

    RandomGraph(Shape shape, long seed) {
        Random random = new Random(seed * 7919 + shape.ordinal());
        this.shape = shape;
        this.sense = random.nextBoolean() ? Sense.MAXIMIZE : Sense.MINIMIZE;
        this.keyWords = random.nextInt(5);
        int size = shape == Shape.TRANSPOSING ? 20 + random.nextInt(12) : 1 + random.nextInt(1500);
        link(size, random);
        solution = new boolean[size];
        worth = new long[size];
        slack = new int[size];
        future = new Long[size];
        length = new int[size];
        needed = new Edge[size];
        int lowestExtreme = random.nextInt(EXTREMES.length);
        int extremes = 1 + random.nextInt(EXTREMES.length - lowestExtreme);
        int looseness = 1 + random.nextInt(40);
        for (int node = size - 1; node >= 0; node--) {
            solution[node] =
                    shape != Shape.NO_SOLUTION && random.nextInt(edges.get(node).isEmpty() ? 2 : 8) == 0;
            worth[node] = shape == Shape.EXTREME_VALUES ? EXTREMES[lowestExtreme + random.nextInt(extremes)] : 0;
            slack[node] = random.nextInt(looseness);
            future[node] = solution[node] ? worth[node] : null;
            for (Edge edge : edges.get(node)) {
                Long through = through(edge);
                if (through != null
                        && (future[node] == null
                                || beats(through, future[node])
                                || (through.equals(future[node]) && length[edge.to] + 1 < length[node]))) {
                    future[node] = through;
                    length[node] = length[edge.to] + 1;
                    needed[node] = edge;
                }
            }
        }
    }

    private void link(int size, Random random) {
        for (int node = 0; node < size; node++) {
            edges.add(new ArrayList<>());
        }
        for (int node = 1; node < size; node++) {
            int parents = shape == Shape.TRANSPOSING ? 1 + random.nextInt(2) : 1;
            for (int i = 0; i < parents; i++) {
                int parent = switch (shape) {
                    case DEEP, TRANSPOSING -> node - 1 - random.nextInt(Math.min(node, 3));
                    case LOPSIDED -> node < 8 ? 0 : 7 + random.nextInt(Math.max(1, node - 7));
                    default -> random.nextInt(node);
                };
                long gain = shape == Shape.ALL_TIES || shape == Shape.EXTREME_VALUES ? 0 : random.nextInt(7) - 3;
                List<Edge> siblings = edges.get(parent);
                siblings.add(random.nextInt(siblings.size() + 1), new Edge((i == 0 ? 1 : -1) * node, node, gain));
            }
        }
    }

    private Long through(Edge edge) {
        return future[edge.to] == null ? null : future[edge.to] + edge.gain;
    }

    private boolean beats(long a, long b) {
        return sense == Sense.MAXIMIZE ? a > b : a < b;
    }

    Instance<Walk> instance() {
        return Instance.optimizing(this, this);
    }

    @Override
    public Walk start() {
        return new Walk();
    }

    @Override
    public void moves(Walk walk, Moves out) {
        walk.listed = true;
        for (Edge edge : edges.get(walk.node)) {
            if (edge.to % 5 == 0 && edge != needed[walk.node]) {
                out.addDominated(edge.code);
            } else if (edge.to % 2 == 0) {
                out.add(edge.code, limit(edge.to, walk.gained + edge.gain));
            } else {
                out.add(edge.code);
            }
        }
    }

    @Override
    public Walk apply(Walk walk, int move, Walk spare) {
        Walk next = spare == null ? new Walk() : spare;
        if (!walk.listed || next == walk) {
            throw new AssertionError("the engine broke the contract of apply");
        }
        Edge edge = edges.get(walk.node).stream()
                .filter(candidate -> candidate.code == move)
                .findFirst()
                .orElseThrow();
        next.node = edge.to;
        next.gained = walk.gained + edge.gain;
        next.listed = false;
        return next;
    }

    @Override
    public boolean isSolution(Walk walk) {
        return solution[walk.node];
    }

    @Override
    public void key(Walk walk, Key out) {
        for (int word = 1; word <= keyWords; word++) {
            out.add(word == keyWords ? walk.node : 0);
        }
    }

    @Override
    public long value(Walk walk) {
        return walk.gained + worth[walk.node];
    }

    @Override
    public long bound(Walk walk) {
        return limit(walk.node, walk.gained);
    }

    private long limit(int node, long gained) {
        long exact = future[node] == null ? 0 : gained + future[node];
        long loose = sense == Sense.MAXIMIZE ? exact + slack[node] : exact - slack[node];
        return beats(exact, loose) ? exact : loose;
    }

    @Override
    public Sense sense() {
        return sense;
    }

    @Override
    public String toString() {
        return shape + " " + sense + " of " + solution.length;
    }
}
