package dev.forkbound.api;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.ToIntFunction;
import org.jspecify.annotations.Nullable;

/**
 * One way to read some lines as cases. See {@link Input#cases}.
 *
 * @param lastLines the last line of each case
 * @param answers by the last line of a case, the answer that was pasted below it
 * @param leftOver the first line that is in no case, if there is one
 */
record Cases(
        List<Line> lastLines,
        Map<Line, Line> answers,
        @Nullable Line leftOver) {
    private static final int MOST = 1_000_000;

    static Cases of(List<Line> lines, ToIntFunction<List<Line>> length) {
        List<Line> lastLines = new ArrayList<>();
        Map<Line, Line> answers = new HashMap<>();
        for (int next = 0; next < lines.size(); ) {
            List<Line> rest = lines.subList(next, lines.size());
            int taken = lengthOfFirst(rest, length);
            if (taken <= 0 && next > 0 && isAnswer(lines.get(next - 1), rest)) {
                answers.put(lines.get(next - 1), rest.get(0));
                next++;
                continue;
            }
            if (taken <= 0 || taken > rest.size() || !rest.get(taken - 1).endsTypedLine()) {
                return new Cases(lastLines, answers, rest.get(0));
            }
            if (lastLines.size() == MOST) {
                throw rest.get(0).error("found more than 1,000,000 cases, the limit for one input");
            }
            lastLines.add(rest.get(taken - 1));
            next += taken;
        }
        return new Cases(lastLines, answers, null);
    }

    /**
     * Whether the rest starts with a sample's answer: one number below a wider row, under a label such as "Sample output 1". Text
     * must part it from the next row too, or it could be the size of a case that has a slip.
     */
    private static boolean isAnswer(Line above, List<Line> rest) {
        Line line = rest.get(0);
        return line.wordCount() == 1
                && above.wordCount() > 1
                && above.hasTextBefore(line)
                && (rest.size() == 1 || line.hasTextBefore(rest.get(1)));
    }

    private static int lengthOfFirst(List<Line> lines, ToIntFunction<List<Line>> length) {
        try {
            return length.applyAsInt(lines);
        } catch (InputException notACase) {
            return 0;
        }
    }

    /** Returns the number that a line holds alone, or 0. */
    static int countOn(Line line) {
        String word = line.wordCount() == 1 ? line.firstWord().text() : "";
        return word.matches("\\d{1,9}") ? Integer.parseInt(word) : 0;
    }

    int size() {
        return lastLines.size();
    }

    boolean usesAllLines() {
        return leftOver == null && size() > 0;
    }

    /** One case and a bit is left to the puzzle's reader, which knows better what to say of it. */
    void refuseLeftOverOfSeveral() {
        if (leftOver != null && size() > 1) {
            throw leftOver.error(
                    "case " + (size() + 1) + " starts here, but its lines do not have the shape of a case");
        }
    }
}
