package dev.forkbound.core.internal.tree;

import dev.forkbound.api.SearchProblem;
import dev.forkbound.api.internal.Heartbeat;
import dev.forkbound.core.FoundSolution;
import dev.forkbound.core.Progress;
import dev.forkbound.core.PuzzleException;
import dev.forkbound.core.internal.spi.work.MovePath;
import dev.forkbound.core.internal.spi.work.Solution;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalLong;

/**
 * Replays solutions in order to name and draw them. It keeps the states along the last path, since the next is usually a
 * neighbour.
 *
 * @param <S> a position in the puzzle
 */
public final class SolutionViewer<S> {
    private final Question<S> question;
    private final MoveList moves = MoveList.of(0, false);
    private final List<S> states = new ArrayList<>();
    private final List<String> names = new ArrayList<>();
    private MovePath last = MovePath.START;

    /** Touches no state yet. */
    public SolutionViewer(Question<S> question) {
        this.question = question;
    }

    /** Throws a {@link PuzzleException} if the solution does not replay. */
    public FoundSolution view(Solution solution, Progress now) {
        if (!question.isCount()) {
            new PathVerifier<>(question).verify(solution);
        }
        MovePath path = solution.path();
        OptionalLong value =
                question.isCount() ? OptionalLong.empty() : OptionalLong.of(solution.score() ^ question.flip());
        try {
            S state = reach(path);
            return new FoundSolution(
                    value,
                    List.copyOf(names),
                    path.moves(),
                    question.problem().render(state),
                    now.elapsed(),
                    now.nodes(),
                    now.bound());
        } catch (Throwable e) {
            throw Failures.thrown(e, question.problem(), path);
        }
    }

    private S reach(MovePath path) {
        SearchProblem<S> problem = question.problem();
        if (states.isEmpty()) {
            push(problem.start());
        }
        int shared = path.sharedLength(last);
        states.subList(shared + 1, states.size()).clear();
        names.subList(shared, names.size()).clear();
        for (MovePath step : path.stepsAfter(shared)) {
            S parent = states.get(names.size());
            names.add(problem.moveName(parent, step.move()));
            push(problem.apply(parent, step.move(), null));
        }
        last = path;
        return states.get(names.size());
    }

    private void push(S state) {
        Heartbeat.beat();
        moves.list(question.problem(), state);
        states.add(state);
    }
}
