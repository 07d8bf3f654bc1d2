package dev.forkbound.core;

import dev.forkbound.api.Key;
import dev.forkbound.api.Moves;
import dev.forkbound.api.SearchProblem;
import java.math.BigInteger;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.stream.Stream;

/** An acyclic graph in layers that moves can skip. Some solutions have moves, and some states have no key. */
record RandomLayers(int[][] targets, int keyModulus) implements SearchProblem<Integer> {
    static RandomLayers of(int layers, int width, long seed) {
        Random random = new Random(new SplittableRandom(seed).nextLong());
        int[][] targets = new int[layers * width][];
        for (int node = 0; node < targets.length; node++) {
            int next = (node / width + 1) * width;
            targets[node] = next == targets.length
                    ? new int[0]
                    : random.ints(1 + random.nextInt(4), next, Math.min(targets.length, next + width + width / 4 + 1))
                            .toArray();
        }
        return new RandomLayers(targets, Integer.MAX_VALUE);
    }

    BigInteger count() {
        BigInteger[] below = new BigInteger[targets.length];
        for (int node = targets.length - 1; node >= 0; node--) {
            below[node] = Arrays.stream(targets[node])
                    .mapToObj(to -> below[to])
                    .reduce(isSolution(node) ? BigInteger.ONE : BigInteger.ZERO, BigInteger::add);
        }
        return below[0];
    }

    /** Returns the nodes of a count that goes layer by layer, and merges the states that have a key. */
    long plainNodes() {
        long nodes = 0;
        for (List<Integer> layer = List.of(0); !layer.isEmpty(); ) {
            List<Integer> made = layer.stream()
                    .flatMap(node -> Arrays.stream(targets[node]).boxed())
                    .toList();
            Set<Integer> seen = new HashSet<>();
            nodes += made.size();
            layer = made.stream()
                    .filter(node -> node % 13 == 5 || seen.add(node))
                    .toList();
        }
        return nodes;
    }

    List<List<Integer>> paths(int node, List<Integer> path, List<List<Integer>> found) {
        if (isSolution(node)) {
            found.add(path);
        }
        for (int move = 0; move < targets[node].length; move++) {
            paths(
                    targets[node][move],
                    Stream.concat(path.stream(), Stream.of(move)).toList(),
                    found);
        }
        return found;
    }

    @Override
    public Integer start() {
        return 0;
    }

    @Override
    public void moves(Integer node, Moves out) {
        for (int move = 0; move < targets[node].length; move++) {
            if (move == 1) {
                out.addDominated(move);
            } else {
                out.add(move, 0);
            }
        }
    }

    @Override
    public Integer apply(Integer node, int move, Integer spare) {
        return targets[node][move];
    }

    @Override
    public boolean isSolution(Integer node) {
        return node % 3 == 0;
    }

    @Override
    public void key(Integer node, Key out) {
        if (node % 13 != 5) {
            out.add(node % keyModulus / 2);
            out.lessIsBetter(node % keyModulus % 2);
        }
    }
}
