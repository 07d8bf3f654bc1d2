package dev.forkbound.api;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.ToIntFunction;
import org.jspecify.annotations.Nullable;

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
    private final Text text;
    private final int start;
    private final int end;
    private final String name;
    private final Set<String> warnings = new LinkedHashSet<>();

    // Each is made when it is first needed.
    private @Nullable List<Line> lines;
    private @Nullable ListSyntax syntax;
    private @Nullable List<Line> numericLines;
    private @Nullable List<Line> rowsAmongText;

    private Input(String name, Text text, int start, int end) {
        this.name = name;
        this.text = text;
        this.start = start;
        this.end = end;
    }

    /**
     * Wraps some text.
     *
     * @param name what errors call it, usually a file name
     */
    public static Input of(String name, String text) {
        return new Input(name, new Text(name, text), 0, text.length());
    }

    /** Returns the whole text, blank lines included, with no byte-order mark and with a line feed after each line. */
    public String text() {
        StringBuilder plain = new StringBuilder();
        text.characters
                .substring(start, end)
                .lines()
                .forEach(line -> plain.append(Line.withoutMark(line)).append('\n'));
        return plain.toString();
    }

    /** Returns the lines that hold at least one word. There may be none. */
    public List<Line> lines() {
        if (lines == null) {
            lines = Collections.unmodifiableList(text.lines(start, end));
        }
        return lines;
    }

    private ListSyntax syntax() {
        if (syntax == null) {
            syntax = new ListSyntax(text);
        }
        return syntax;
    }

    /** Returns the text without the {@link ListSyntax} around its numbers. */
    private Text numeric() {
        return syntax().numbers;
    }

    private List<Line> numericLines() {
        if (numericLines == null) {
            numericLines = numeric().equals(text) ? lines() : numeric().lines(start, end);
        }
        return numericLines;
    }

    /**
     * Returns the lines of whole numbers, of which there is at least one. Other text above or below them, such as a
     * title or a pasted answer, is skipped with one warning.
     *
     * <p>In a row, brackets and single quotes separate numbers too, and a {@code #} or {@code //} starts a comment. A list
     * of lists on one line gives a row for each inner list. A lone list below plain rows is taken for a pasted answer, and so is
     * a list with a name, such as {@code answer = [15]}, on either side of them.
     *
     * @throws InputException if there are no numbers, or if anything else stands among them
     */
    public List<Line> rows() {
        List<Line> all = numericLines();
        if (all.isEmpty()) {
            throw error(lines().isEmpty() ? "the input is empty" : "found no numbers; expected rows of numbers");
        }
        Predicate<Line> mayBeData = syntax().dataAmong(all);
        BitSet places = Rows.among(all, mayBeData);
        if (places.isEmpty()) {
            throw all.get(0).error("found " + all.get(0).quoted() + " and no numbers; expected rows of numbers");
        }
        int first = places.nextSetBit(0);
        List<Line> rows = all.subList(first, places.length());
        for (Line row : rows) {
            if (!mayBeData.test(row)) {
                throw row.error("found the list " + row.quoted() + " among plain rows; write all rows in one way");
            }
            row.requireWholeNumbers();
        }
        int skipped = all.size() - rows.size();
        if (skipped > 0) {
            Line example = all.get(first > 0 ? 0 : places.length());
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
        List<Line> rows = rows();
        Line last = rows.get(rows.size() - 1);
        List<Word> numbers = numeric().words(rows.get(0).start, last.end);
        String expected = "expected " + count + (count == 1 ? " number" : " numbers");
        if (numbers.size() > count) {
            throw numbers.get(count)
                    .error(expected + ", but " + numbers.get(count).text() + " follows");
        }
        if (numbers.size() < count) {
            throw last.error(expected + ", but the input ends after " + numbers.size());
        }
        return Collections.unmodifiableList(numbers);
    }

    /**
     * Returns the rows of a format that has headings among its numbers, as Taillard's has. All other lines are skipped, with
     * no warning, and there may be no row. The numbers may be decimals: each is checked when its {@link Word} is read.
     */
    public List<Line> rowsAmongText() {
        if (rowsAmongText == null) {
            rowsAmongText = rowsAmongText(syntax()::mayBeData);
        }
        return rowsAmongText;
    }

    private List<Line> rowsAmongText(Predicate<Line> mayBeData) {
        return select(numericLines(), Rows.among(numericLines(), mayBeData));
    }

    private static List<Line> select(List<Line> lines, BitSet places) {
        return Collections.unmodifiableList(
                places.cardinality() == lines.size()
                        ? lines
                        : OffsetList.of(found -> places.stream().forEach(found), lines::get));
    }

    /**
     * Returns those of {@link #rowsAmongText} that lie between a heading and the next, as in TSPLIB. The heading is the
     * first line that starts with this text, in either case.
     *
     * @throws InputException if there is no such heading
     */
    public List<Line> rowsUnder(String heading) {
        List<Line> all = numericLines();
        for (int i = 0; i < all.size(); i++) {
            if (all.get(i).text().regionMatches(true, 0, heading, 0, heading.length())) {
                return Collections.unmodifiableList(
                        all.subList(i + 1, Rows.among(all, syntax()::mayBeData).nextClearBit(i + 1)));
            }
        }
        throw error("found no line that starts with " + Word.quote(heading));
    }

    /**
     * Splits an input of numbers, for {@link Puzzle#splitCases}. It is {@link #cases} over {@link #rowsAmongText}, less
     * the lists that {@link #rows} would skip.
     *
     * <pre>{@code
     * return input.casesOfRows(rows -> 1 + rows.get(0).words().get(0).toInt("N", 1, 100));   // N, then N rows
     * }</pre>
     */
    public List<Input> casesOfRows(ToIntFunction<List<Line>> length) {
        return split(rowsAmongText(syntax().dataAmong(numericLines())), length);
    }

    /**
     * Splits this input, for {@link Puzzle#splitCases}. The cases may follow a line with their number. Each keeps its line
     * numbers, and any title above it. A labelled answer below a case is skipped with a warning. If the lines are one
     * case, or no more than one can be made out, this input alone is returned, and {@link Puzzle#read} can say what is wrong.
     *
     * @param isData whether a line is part of a case, and not a title or a comment
     * @param length how many of the remaining such lines the next case takes. If they start with none, it returns 0 or throws
     *     an {@link InputException}
     * @throws InputException if several cases leave lines over or are not as many as promised, or if there are too many
     */
    public List<Input> cases(Predicate<Line> isData, ToIntFunction<List<Line>> length) {
        BitSet places = new BitSet();
        for (int i = 0; i < lines().size(); i++) {
            places.set(i, isData.test(lines().get(i)));
        }
        return split(select(lines(), places), length);
    }

    private List<Input> split(List<Line> data, ToIntFunction<List<Line>> length) {
        Cases plain = Cases.of(data, length);
        int count = data.isEmpty() || (plain.usesAllLines() && plain.size() == 1) ? 0 : Cases.countOn(data.get(0));
        Cases counted = Cases.of(count == 0 ? List.of() : data.subList(1, data.size()), length);
        if (counted.usesAllLines() && counted.size() == count) {
            if (plain.usesAllLines()
                    && plain.size() > count
                    && plain.lastLines().contains(data.get(0))) {
                warn(
                        data.get(0),
                        "took " + count + " as the number of cases; if it is a case, put their number above it");
            }
            return parts(text.afterLineEnd(data.get(0).end), counted);
        }
        if (plain.usesAllLines()) {
            Line top = lines().get(0);
            if (top.end < data.get(0).start && Cases.countOn(top) == plain.size()) {
                return parts(text.afterLineEnd(top.end), plain);
            }
            return plain.size() == 1 && plain.answers().isEmpty() ? List.of(this) : parts(start, plain);
        }
        if (counted.usesAllLines() && counted.size() > 1) {
            throw data.get(0).error("this line promises " + count + " cases, but " + counted.size() + " follow");
        }
        (counted.size() > plain.size() ? counted : plain).refuseLeftOverOfSeveral();
        return List.of(this);
    }

    private List<Input> parts(int from, Cases cases) {
        List<Input> parts = new ArrayList<>();
        int next = from;
        for (Line last : cases.lastLines()) {
            int number = parts.size() + 1;
            Line answer = cases.answers().get(last);
            int to = number == cases.size() && answer == null ? end : text.afterLineEnd(last.end);
            Input part = new Input(cases.size() == 1 ? name : name + " case " + number, text, next, to);
            part.syntax = syntax();
            parts.add(part);
            if (answer != null) {
                warn(answer, "skipped " + answer.quoted() + ": taken for a pasted answer");
            }
            next = answer == null ? to : text.afterLineEnd(answer.end);
        }
        return parts;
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
