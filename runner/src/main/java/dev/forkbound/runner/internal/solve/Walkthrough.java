package dev.forkbound.runner.internal.solve;

import com.google.common.base.Splitter;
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
    private final Answers answers;
    private final Instance<S> instance;
    private final Channel channel;
    private final Replay<S> replay;

    /** Draws the start. */
    public Walkthrough(Puzzle puzzle, Instance<S> instance, Channel channel) {
        this.answers = Answers.of(puzzle, instance);
        this.instance = instance;
        this.channel = channel;
        this.replay = new Replay<>(instance.problem());
        draw("Start");
    }

    /** Returns the names in a path as it is typed. */
    public static List<String> namesIn(String path) {
        return Splitter.on(',').trimResults().omitEmptyStrings().splitToList(path);
    }

    /** Makes the move with this code, and draws the result. */
    public void play(int move) {
        replay.play(move);
        draw("Move " + replay.path().size() + ": " + Iterables.getLast(replay.path()));
    }

    /** Makes the move with this name and draws the result, or refuses it and names the legal moves. */
    public void play(String name) {
        try {
            play(replay.moveCalled(name));
        } catch (Replay.IllegalMove e) {
            throw CommandError.refusal(String.valueOf(e.getMessage()));
        }
    }

    private void draw(String heading) {
        S state = replay.state();
        boolean solution = instance.problem().isSolution(state);
        String note = instance.kind().isCount()
                ? (solution ? " (a solution)" : "")
                : " (value " + answers.text(instance.evaluator().value(state)) + (solution ? ")" : ", not a solution)");
        channel.println(Channel.oneLine(heading) + note);
        channel.draw(instance.problem().render(state));
        channel.println("");
    }
}
