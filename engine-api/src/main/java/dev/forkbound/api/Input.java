package dev.forkbound.api;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/**
 * The text of one input, as numbered lines or as rows of numbers. Line ends of any kind, a byte-order mark, blank lines
 * and Unicode spaces make no difference, so a puzzle's reader only has to know its own format.
 *
 * <pre>{@code
 * for (Line row : input.rows()) {
 *     List<Word> item = row.words(2, "a weight and a worth");
 *     items.add(new Item(item.get(0).toInt("weight", 1, 1000), item.get(1).toInt("worth", 0, 1000)));
 * }
 * }</pre>
 */
public final class Input {
    private final String name;
    private final String text;
    private final List<Line> lines;
    private final Set<String> warnings = new LinkedHashSet<>();

    private Input(String name, String text, List<Line> lines) {
        this.name = name;
        this.text = text;
        this.lines = lines;
    }

    /**
     * Wraps some text.
     *
     * @param name what errors call it, usually a file name
     */
    public static Input of(String name, String text) {
        List<Line> lines = new ArrayList<>();
        int number = 0;
        for (var raw = text.lines().iterator(); raw.hasNext(); ) {
            Line line = new Line(name, ++number, raw.next());
            if (!line.isBlank()) {
                lines.add(line);
            }
        }
        return new Input(name, text, List.copyOf(lines));
    }

    /** Returns the whole text, blank lines included, with no byte-order mark and with a line feed after each line. */
    public String text() {
        StringBuilder plain = new StringBuilder();
        text.lines().forEach(line -> plain.append(Line.withoutMark(line)).append('\n'));
        return plain.toString();
    }

    /** Returns the lines that hold at least one word. There may be none. */
    public List<Line> lines() {
        return lines;
    }

    /**
     * Returns the lines of whole numbers, of which there is at least one. Other text above or below them, such as a
     * title or a pasted answer, is skipped with one warning.
     *
     * @throws InputException if there are no numbers, or if anything else stands among them
     */
    public List<Line> rows() {
        if (lines.isEmpty()) {
            throw error("the input is empty");
        }
        int first = 0;
        while (first < lines.size() && !lines.get(first).isMostlyNumbers()) {
            first++;
        }
        if (first == lines.size()) {
            throw lines.get(0).error("found " + lines.get(0).quoted() + " and no numbers; expected rows of numbers");
        }
        int end = lines.size();
        while (!lines.get(end - 1).isMostlyNumbers()) {
            end--;
        }
        // A lone word above the numbers is a title, whatever it starts with.
        if (first > 0
                && lines.get(first - 1).words().size() > 1
                && lines.get(first - 1).resembles(lines.get(first))) {
            first--;
        }
        if (end < lines.size() && lines.get(end).resembles(lines.get(end - 1))) {
            end++;
        }
        List<Line> rows = lines.subList(first, end);
        for (Line row : rows) {
            row.requireNumbers();
        }
        int skipped = lines.size() - rows.size();
        if (skipped > 0) {
            Line example = lines.get(first > 0 ? 0 : end);
            String others = skipped == 1 ? "" : " and " + (skipped - 1) + " more";
            warn(example, "skipped " + example.quoted() + others + ": not a row of numbers");
        }
        return rows;
    }

    /**
     * Returns all the numbers of the {@link #rows}, however they are laid out.
     *
     * @throws InputException unless there are exactly {@code count}
     */
    public List<Word> numbers(int count) {
        List<Word> numbers = new ArrayList<>();
        String expected = "expected " + count + (count == 1 ? " number" : " numbers");
        List<Line> rows = rows();
        for (Line row : rows) {
            numbers.addAll(row.words());
            if (numbers.size() > count) {
                throw row.error(expected + ", but " + numbers.get(count).text() + " follows");
            }
        }
        if (numbers.size() < count) {
            throw rows.get(rows.size() - 1).error(expected + ", but the input ends after " + numbers.size());
        }
        return List.copyOf(numbers);
    }

    /** Returns an exception to throw for a fault that belongs to no one line. */
    public InputException error(String problem) {
        return new InputException(name + ": " + problem);
    }

    /** Tells the user of something odd that did not stop the reading. */
    public void warn(Line line, String oddity) {
        warnings.add(line.place() + oddity);
    }

    /** Returns the warnings so far, each with its file and line. */
    public List<String> warnings() {
        return List.copyOf(warnings);
    }
}
