package dev.forkbound.core.internal.tree;

import com.google.common.collect.Iterables;
import dev.forkbound.api.internal.Replay;
import dev.forkbound.core.internal.spi.work.MovePath;
import dev.forkbound.core.internal.spi.work.Scores;
import dev.forkbound.core.internal.spi.work.Solution;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Finds a cycle in a best path that can be repeated for ever at no cost. Among such paths there may be no first one: each
 * further time round can come before the last.
 *
 * @param <S> a position in the puzzle
 */
public record FreeCycles<S>(Question<S> question) {
    /** Returns a solution's path up to the end of its first such cycle, or null if it has none. */
    public @Nullable MovePath endOfFirst(Solution solution) {
        if (!question.isCheapest() || !question.hasKey()) {
            return null;
        }
        List<Integer> moves = solution.path().moves();
        Map<List<Long>, List<Integer>> depthsByLabel = new HashMap<>();
        Label reader = new Label(Label.MOST_RESOURCES);
        int depth = 0;
        long score = Scores.UNLIMITED;
        try {
            for (Replay<S> replay = new Replay<>(question.problem()); ; replay.play(moves.get(depth++))) {
                List<Long> label = labelOf(replay.state(), reader);
                // No cycle that costs something is free, so a long path needs few labels at once.
                if (label.get(0) != score) {
                    depthsByLabel = new HashMap<>();
                    score = label.get(0);
                }
                List<Integer> earlier = depthsByLabel.computeIfAbsent(label, first -> new ArrayList<>());
                for (int start : earlier) {
                    if (label.size() > 1 && canRepeat(moves, start, depth, solution.score())) {
                        return solution.path().prefix(depth);
                    }
                }
                earlier.add(depth);
                if (depth == moves.size()) {
                    return null;
                }
            }
        } catch (Throwable e) {
            throw Failures.thrown(e, question.problem(), solution.path().prefix(depth));
        }
    }

    /** Returns the score and the key, without the amounts of resources: a cycle may use up one that never runs out. */
    private List<Long> labelOf(S state, Label reader) {
        reader.readKey(question.problem(), state);
        long score = question.score(state);
        return reader.hasKey ? List.of(score, reader.key.low(), reader.key.high()) : List.of(score);
    }

    /** A key may leave out a limit on moves, so the cycle is tried until the path is longer than a depth-first one can be. */
    private boolean canRepeat(List<Integer> moves, int start, int end, long score) {
        List<Integer> cycle = moves.subList(start, end);
        Iterable<Integer> repeated = Iterables.concat(Collections.nCopies(MovePath.LONGEST / cycle.size() + 1, cycle));
        Replay<S> replay = new Replay<>(question.problem());
        for (int move : Iterables.concat(moves.subList(0, start), repeated, moves.subList(end, moves.size()))) {
            if (!replay.moves().contains(move) || question.score(replay.state()) < score) {
                return false;
            }
            replay.play(move);
        }
        return question.problem().isSolution(replay.state()) && question.score(replay.state()) == score;
    }
}
