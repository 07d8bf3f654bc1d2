package dev.forkbound.api;

import java.util.BitSet;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * Blanks out what surrounds numbers that were pasted from a program: brackets, single quotes, a leading {@code name =} and a
 * comment. A list of lists on one line becomes a line for each. Lines that do not start with a number are left alone.
 *
 * <p>Some lists are not data. An <i>aside</i> never is: {@code (4 x 4)} above plain rows, or {@code [2, 3]} below them. A <i>named</i>
 * list, such as {@code answer = [15]}, is data only where no plain rows stand beside it.
 */
final class ListSyntax {
    private static final String OPENING = "[({";
    private static final String CLOSING = "])}";

    private final Text text;
    private final String characters;
    private @Nullable StringBuilder changed;

    /** The text with only the numbers left on such lines, at their old offsets. */
    final Text numbers;

    // The offsets that lie in each kind of list.
    private final BitSet asides = new BitSet();
    private final BitSet named = new BitSet();

    /** The last line with a word, if it was numbers with no brackets. */
    private @Nullable Line plainRow;

    private int plainRows;

    /** The brackets that are open in the named list that is being read. */
    private int openInNamed;

    ListSyntax(Text text) {
        this.text = text;
        this.characters = text.characters;
        boolean hasAny = false;
        for (char c : (OPENING + CLOSING + "'#/").toCharArray()) {
            hasAny |= characters.indexOf(c) >= 0;
        }
        for (int start = 0, end; hasAny && start < characters.length(); start = end + 1) {
            end = text.lineEnd(start);
            clean(start, end);
        }
        this.numbers = changed == null ? text : new Text(text, changed.toString());
    }

    /** Whether a line of {@link #numbers} is not part of an aside. */
    boolean mayBeData(Line line) {
        return !asides.get(line.start);
    }

    /** Returns a test that also leaves out the named lists, if these lines have a plain row. */
    Predicate<Line> dataAmong(List<Line> lines) {
        Predicate<Line> plain = line -> mayBeData(line) && !named.get(line.start);
        return !named.isEmpty() && lines.stream().anyMatch(plain.and(Line::isMostlyNumbers)) ? plain : this::mayBeData;
    }

    private void clean(int start, int end) {
        int comment = start;
        while (comment < end && characters.charAt(comment) != '#' && !characters.startsWith("//", comment)) {
            comment++;
        }
        int list = afterAssignment(start, comment);
        int first = text.wordStart(list, comment);
        boolean numeric = startsWithNumberOrIsEmpty(list, comment);
        boolean bracketed = opensAt(first, comment);
        if (numeric) {
            if (bracketed && openInNamed == 0 && isAside(first, comment, end)) {
                asides.set(start, end);
            }
            blank(start, list);
            int opened = blankBrackets(list, comment);
            blank(comment, end);
            // A size and then a grid belong together, as do a capacity and then a list of items.
            boolean followsHeader = plainRows == 1 && plainRow != null && isNested(first);
            if (openInNamed > 0 || (list > start && !followsHeader)) {
                named.set(start, end);
                openInNamed = Math.max(0, openInNamed + opened);
            }
        }
        if (first < comment) {
            plainRow = numeric && !bracketed && !named.get(start) ? new Line(text, start, comment) : null;
            plainRows += plainRow == null ? 0 : 1;
        }
    }

    private boolean isNested(int first) {
        return opensAt(text.wordStart(first + 1, characters.length()), characters.length());
    }

    private boolean opensAt(int at, int end) {
        return at < end && OPENING.indexOf(characters.charAt(at)) >= 0;
    }

    /** One flat list after plain rows is a pasted answer, and words or one number in brackets above them are a title. */
    private boolean isAside(int first, int last, int lineEnd) {
        int next = text.wordStart(lineEnd, characters.length());
        if (isNested(first) || opensAt(next, characters.length())) {
            return false;
        }
        String list = characters.substring(first, last).strip();
        boolean single = new Line(text, first, last).wordCount() == 1;
        if (plainRow != null) {
            // A lone number may be the length of the list that follows it.
            return plainRow.wordCount() > 1 || (single && !plainRow.text().equals("1"));
        }
        boolean words = !list.contains(",") && list.chars().anyMatch(Character::isLetter);
        return isDigit(next) && (words || (single && isDigit(first + 1)));
    }

    /** Returns the offset of the bracket in {@code int[] name = [}, or else the start. */
    private int afterAssignment(int start, int end) {
        int at = start;
        while (at < end && characters.charAt(at) != '=' && !Character.isDigit(characters.charAt(at))) {
            at++;
        }
        int next = text.wordStart(at + 1, end);
        return opensAt(next, end) && characters.charAt(at) == '=' ? next : start;
    }

    private boolean startsWithNumberOrIsEmpty(int from, int to) {
        int at = from;
        while (at < to
                && (Text.isSeparator(characters.charAt(at))
                        || isSyntax(at)
                        || "+-._".indexOf(characters.charAt(at)) >= 0)) {
            at++;
        }
        return at == to || Character.isDigit(characters.charAt(at));
    }

    /** Returns how many more brackets it opens than it closes. */
    private int blankBrackets(int from, int to) {
        int depth = 0;
        for (int at = from; at < to; at++) {
            if (isSyntax(at)) {
                char c = characters.charAt(at);
                depth += OPENING.indexOf(c) >= 0 ? 1 : CLOSING.indexOf(c) >= 0 ? -1 : 0;
                replace(at, depth == 2 && OPENING.indexOf(c) >= 0 ? '\n' : ' ');
            }
        }
        return depth;
    }

    /** A quote between two digits may group thousands, so it stays, to be refused. */
    private boolean isSyntax(int at) {
        char c = characters.charAt(at);
        return c == '\''
                ? !(isDigit(at - 1) && isDigit(at + 1))
                : !isDigit(at) && c != ' ' && (OPENING + CLOSING).indexOf(c) >= 0;
    }

    private boolean isDigit(int at) {
        return at >= 0 && at < characters.length() && Character.isDigit(characters.charAt(at));
    }

    private void blank(int from, int to) {
        for (int at = from; at < to; at++) {
            replace(at, ' ');
        }
    }

    private void replace(int at, char c) {
        if (changed == null) {
            changed = new StringBuilder(characters);
        }
        changed.setCharAt(at, c);
    }
}
