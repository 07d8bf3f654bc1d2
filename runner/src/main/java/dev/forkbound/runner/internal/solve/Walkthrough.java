package dev.forkbound.runner.internal.solve;

import com.google.common.collect.Iterables;
import dev.forkbound.api.Instance;
import dev.forkbound.api.Puzzle;
import dev.forkbound.api.internal.Replay;
import dev.forkbound.runner.internal.shell.Channel;
import dev.forkbound.runner.internal.shell.CommandError;
import java.util.List;

/**
 * Draws a path one step at a time, for a person who is comparing it with their own program.
 *
 * @param <S> a position in the puzzle
 */
public final class Walkthrough<S> {
    private final Puzzle puzzle;
    private final Instance<S> instance;
    private final Channel channel;
    private final Replay<S> replay;

    /** Draws the start. */
    public Walkthrough(Puzzle puzzle, Instance<S> instance, Channel channel) {
        this.puzzle = puzzle;
        this.instance = instance;
        this.channel = channel;
        this.replay = new Replay<>(instance.problem());
        draw("Start");
    }

    /** Makes the move with this code, and draws the result. */
    public void play(int move) {
        replay.play(move);
        draw("Move " + replay.path().size() + ": " + Iterables.getLast(replay.path()));
    }

    /** Makes the move with this name and draws the result, or refuses it and names the legal moves. */
    public void play(String name) {
        List<String> legal = replay.moves().stream()
                .map(move -> instance.problem().moveName(replay.state(), move))
                .toList();
        int index = legal.indexOf(name);
        if (index < 0) {
            throw CommandError.refusal("move " + (replay.path().size() + 1) + ", '" + Channel.oneLine(name)
                    + "', is not legal: "
                    + (legal.isEmpty() ? "no move is left" : "the legal moves are " + String.join(", ", legal)));
        }
        play(replay.moves().get(index));
    }

    private void draw(String heading) {
        S state = replay.state();
        boolean solution = instance.problem().isSolution(state);
        String note = instance.kind().isCount()
                ? (solution ? " (a solution)" : "")
                : " (value " + Answers.text(puzzle, instance.evaluator().value(state))
                        + (solution ? ")" : ", not a solution)");
        channel.println(Channel.oneLine(heading) + note);
        channel.draw(instance.problem().render(state));
        channel.println("");
    }
}
