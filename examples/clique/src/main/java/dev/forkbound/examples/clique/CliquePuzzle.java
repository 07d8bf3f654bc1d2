package dev.forkbound.examples.clique;

import dev.forkbound.api.Generator;
import dev.forkbound.api.Input;
import dev.forkbound.api.Instance;
import dev.forkbound.api.Options;
import dev.forkbound.api.Puzzle;
import java.util.List;
import java.util.Optional;

/**
 * Finds the largest set of vertices that are all neighbours. The input is a graph of 1 to 4,096 vertices, in the DIMACS or
 * the Matrix Market format or as a list of edges.
 */
public final class CliquePuzzle implements Puzzle {
    @Override
    public String name() {
        return "clique";
    }

    @Override
    public String summary() {
        return "Largest clique of a graph";
    }

    @Override
    public List<Input> splitCases(Input input) {
        return Dimacs.split(input);
    }

    @Override
    public Instance<?> read(Input input, Options options) {
        MaxClique clique = new MaxClique(Graph.read(input));
        return Instance.optimizing(clique, clique);
    }

    @Override
    public Optional<Generator> generator(Options options) {
        return Optional.of(new RandomGraphs());
    }
}
