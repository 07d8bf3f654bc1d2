package dev.forkbound.core.internal.tree;

import com.google.common.collect.Iterables;
import com.google.common.graph.Traverser;
import dev.forkbound.api.internal.Heartbeat;
import dev.forkbound.core.PuzzleException;
import dev.forkbound.core.internal.space.SpaceRules;
import dev.forkbound.core.internal.spi.work.MovePath;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Looks for cycles near one state of a space whose paths must end. A cycle on a path to a goal is an error. Any other does no harm, and the
 * space is told that its states are dead ends, so that no search goes round it for ever.
 *
 * @param <S> a position in the puzzle
 */
public final class Cycles<S> {
    public static final String PROBLEM =
            "the moves form a cycle, so paths have no end. Limit their length with maxMoves(...)";

    /** A search looks for cycles once a path has so many moves, and then at each doubling. */
    public static final int FIRST_DEPTH = 256;

    private static final int NODES_PER_MOVE = 4;

    private final SpaceRules<S> rules;
    private final MoveList moves = MoveList.of(0, false);

    private final Map<List<Long>, Vertex> vertices = new HashMap<>();

    private final class Vertex {
        final SpaceRules.Node<S> node;
        final List<Vertex> targets = new ArrayList<>();
        final List<Integer> codes = new ArrayList<>();
        final List<Vertex> sources = new ArrayList<>();
        boolean reachesGoal;

        /** Whether it leads to a goal, or to a state whose moves have not been listed. */
        boolean mayReachGoal;

        /** Whether no path from it to a goal has a cycle. */
        boolean isAcyclic;

        Vertex(SpaceRules.Node<S> node) {
            this.node = node;
        }
    }

    private Cycles(SpaceRules<S> rules) {
        this.rules = rules.withoutWays();
    }

    /**
     * Looks at about so many states, breadth first from the end of a path.
     *
     * @return whether it has found any dead ends
     * @throws PuzzleException that shows a cycle on a path to a goal
     */
    public static boolean check(Question<?> question, MovePath path, long nodes) {
        SpaceRules<?> rules = question.spaceRules();
        try {
            return rules != null && rules.space.mustEnd() && new Cycles<>(rules).check(path, nodes);
        } catch (RuntimeException e) {
            throw Failures.thrown(e, question.problem(), path);
        }
    }

    /** Does the same for a long path. One that goes round and round has been on its cycle for long, though its end may lie beside that. */
    public static boolean checkAlong(Question<?> question, MovePath path) {
        return check(question, path.prefix(path.length() / 2), (long) path.length() * NODES_PER_MOVE);
    }

    private boolean check(MovePath path, long nodes) {
        SpaceRules.Node<S> node = rules.start();
        for (int move : path.moves()) {
            node = rules.apply(node, move, null);
        }
        Deque<Vertex> unlisted = new ArrayDeque<>();
        Vertex first = vertexOf(node, unlisted);
        for (long left = nodes; left > 0 && !unlisted.isEmpty(); ) {
            Vertex from = unlisted.remove();
            Heartbeat.beat();
            left -= moves.list(rules, from.node);
            for (int at = 0; at < moves.end(); at += MoveList.STRIDE) {
                Vertex to = vertexOf(rules.apply(from.node, moves.code(at), null), unlisted);
                from.targets.add(to);
                from.codes.add(moves.code(at));
                to.sources.add(from);
            }
        }
        List<Vertex> goals = vertices.values().stream()
                .filter(vertex -> rules.isSolution(vertex.node))
                .toList();
        Traverser<Vertex> backwards = Traverser.forGraph(vertex -> vertex.sources);
        backwards.breadthFirst(goals).forEach(vertex -> vertex.reachesGoal = true);
        refuseCycleFrom(first, path);
        backwards.breadthFirst(Iterables.concat(goals, unlisted)).forEach(vertex -> vertex.mayReachGoal = true);
        boolean found = false;
        for (Vertex vertex : vertices.values()) {
            S state = vertex.node.state();
            found |=
                    state != null && !vertex.mayReachGoal && !vertex.targets.isEmpty() && rules.space.addDeadEnd(state);
        }
        return found;
    }

    private Vertex vertexOf(SpaceRules.Node<S> node, Deque<Vertex> unlisted) {
        List<Long> key = new ArrayList<>();
        rules.key(node, key::add);
        return vertices.computeIfAbsent(key, unknown -> {
            unlisted.add(new Vertex(node));
            return unlisted.getLast();
        });
    }

    private void refuseCycleFrom(Vertex first, MovePath before) {
        // In this order a vertex comes after all its targets, unless one of them leads back to it.
        for (Vertex vertex : Traverser.<Vertex>forGraph(from -> from.targets).depthFirstPostOrder(first)) {
            vertex.isAcyclic = !vertex.reachesGoal || vertex.targets.stream().allMatch(to -> to.isAcyclic);
        }
        // Each of the others has a move to another, so a walk among them comes back to where it has been.
        Map<Vertex, Integer> depths = new HashMap<>();
        MovePath path = before;
        for (Vertex at = first; !at.isAcyclic; ) {
            Integer earlier = depths.put(at, path.length());
            if (earlier != null) {
                throw Failures.cycle(
                        PROBLEM, rules.render(at.node), path.length() - earlier, Failures.namesOf(rules, path));
            }
            // A move back, if there is one, keeps the cycle short.
            int back = Iterables.indexOf(at.targets, depths::containsKey);
            int move = back >= 0 ? back : Iterables.indexOf(at.targets, to -> !to.isAcyclic);
            path = path.then(at.codes.get(move), 0);
            at = at.targets.get(move);
        }
    }
}
