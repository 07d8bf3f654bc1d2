package dev.forkbound.runner.internal.profile;

import com.google.common.base.Ascii;
import com.google.common.base.Splitter;
import dev.forkbound.api.Instance;
import dev.forkbound.api.internal.Replay;
import dev.forkbound.runner.internal.shell.Channel;
import dev.forkbound.runner.internal.solve.Answers;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A path drawn step by step, within a fixed allowance of text. A long path keeps its first and last steps. */
final class PathDrawing {
    private static final int MOST_FRAMES = 120;

    /** Escaping and colour turn a character into at most six bytes. */
    private static final int MOST_CHARACTERS = 360_000;

    private static final int LONGEST_NAME = 60;
    private static final int LARGE_DRAWING_LINES = 12;
    private static final Pattern COLOUR_CODE = Pattern.compile("\\e\\[([0-9;]*)m");

    /** Text in one of the terminal's colours, numbered 1 to 6, or 0 for the colour around it. */
    record Run(int colour, String text) {}

    /** One state, and before it the number of states that were left out. */
    record Frame(int skipped, String heading, String value, boolean large, List<Run> runs) {}

    private PathDrawing() {}

    static <S> List<Frame> of(Answers answers, Instance<S> instance, List<Integer> moves) {
        Replay<S> replay = new Replay<>(instance.problem());
        int firstLength = instance.problem().render(replay.state()).length();
        int atEachEnd = Math.max(1, Math.min(MOST_FRAMES / 2, MOST_CHARACTERS / 4 / Math.max(1, firstLength)));
        int allowance = MOST_CHARACTERS / Math.min(2 * atEachEnd, moves.size() + 1);
        List<Frame> frames = new ArrayList<>();

        int skipped = 0;
        for (int step = 0; step <= moves.size(); step++) {
            if (step < atEachEnd || moves.size() - step < atEachEnd) {
                String drawing = instance.problem().render(replay.state()).stripTrailing();
                frames.add(new Frame(
                        skipped,
                        step == 0
                                ? "Start"
                                : "Move " + step + ": " + brief(replay.path().get(step - 1)),
                        brief(answers.text(instance.evaluator().value(replay.state()))),
                        drawing.lines().count() > LARGE_DRAWING_LINES,
                        runs(Ascii.truncate(drawing, allowance, "..."))));
                skipped = 0;
            } else {
                skipped++;
            }
            if (step < moves.size()) {
                replay.play(moves.get(step));
            }
        }
        return frames;
    }

    private static String brief(String name) {
        return Ascii.truncate(Channel.oneLine(name), LONGEST_NAME, "...");
    }

    static List<Run> runs(String drawing) {
        List<Run> runs = new ArrayList<>();
        Matcher code = COLOUR_CODE.matcher(drawing);
        int colour = 0;
        int from = 0;
        for (; code.find(); from = code.end()) {
            runs.add(new Run(colour, Channel.plain(drawing.substring(from, code.start()))));
            colour = colourAfter(code.group(1), colour);
        }
        runs.add(new Run(colour, Channel.plain(drawing.substring(from))));
        runs.removeIf(run -> run.text().isEmpty());
        return runs;
    }

    /** Only the six basic colours of text are kept. What follows 38 or 48 is a colour's number, not a code. */
    private static int colourAfter(String codes, int before) {
        int colour = before;
        for (String code : Splitter.on(';').split(codes)) {
            if (code.matches("[34]8")) {
                return code.equals("38") ? 0 : colour;
            } else if (code.matches("[39][1-6]")) {
                colour = code.charAt(1) - '0';
            } else if (code.matches("0*|[39][079]")) {
                colour = 0;
            }
        }
        return colour;
    }
}
