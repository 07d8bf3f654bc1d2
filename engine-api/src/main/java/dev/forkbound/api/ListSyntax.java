package dev.forkbound.api;

import org.jspecify.annotations.Nullable;

/**
 * Blanks out what surrounds numbers that were pasted from a program: brackets, single quotes, a leading {@code name =} and a
 * comment. A list of lists on one line becomes a line for each. Lines that do not start with a number are left alone.
 */
final class ListSyntax {
    private static final String OPENING = "[({";
    private static final String CLOSING = "])}";

    private final Text text;
    private final String characters;
    private @Nullable StringBuilder changed;

    /** Whether the last line with a word was two numbers or more, with no brackets. */
    private boolean afterPlainRow;

    private ListSyntax(Text text) {
        this.text = text;
        this.characters = text.characters;
    }

    /** Returns the text with only the numbers left on such lines, at their old offsets. */
    static Text removeFrom(Text text) {
        boolean hasAny = false;
        for (char c : (OPENING + CLOSING + "'#/").toCharArray()) {
            hasAny |= text.characters.indexOf(c) >= 0;
        }
        ListSyntax syntax = new ListSyntax(text);
        for (int start = 0, end; hasAny && start < text.characters.length(); start = end + 1) {
            end = text.lineEnd(start);
            syntax.clean(start, end);
        }
        return syntax.changed == null ? text : new Text(text, syntax.changed.toString());
    }

    private void clean(int start, int end) {
        int comment = start;
        while (comment < end && characters.charAt(comment) != '#' && !characters.startsWith("//", comment)) {
            comment++;
        }
        int list = afterAssignment(start, comment);
        int first = text.wordStart(list, comment);
        boolean numbers = startsWithNumberOrIsEmpty(list, comment);
        boolean bracketed = opensAt(first, comment);
        if (numbers && !(bracketed && isAside(first, comment, end))) {
            blank(start, list);
            blankBrackets(list, comment);
            blank(comment, end);
        }
        if (first < comment) {
            afterPlainRow = numbers && !bracketed && text.wordStart(text.wordEnd(first), comment) < comment;
        }
    }

    private boolean opensAt(int at, int end) {
        return at < end && OPENING.indexOf(characters.charAt(at)) >= 0;
    }

    /** One flat list after plain rows is a pasted answer, and one number in brackets above them is a title. */
    private boolean isAside(int first, int last, int lineEnd) {
        int next = text.wordStart(lineEnd, characters.length());
        if (opensAt(text.wordStart(first + 1, last), last) || opensAt(next, characters.length())) {
            return false;
        }
        return afterPlainRow
                || (text.wordStart(text.wordEnd(first), last) == last && isDigit(first + 1) && isDigit(next));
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

    private void blankBrackets(int from, int to) {
        int depth = 0;
        for (int at = from; at < to; at++) {
            if (isSyntax(at)) {
                char c = characters.charAt(at);
                depth += OPENING.indexOf(c) >= 0 ? 1 : CLOSING.indexOf(c) >= 0 ? -1 : 0;
                replace(at, depth == 2 && OPENING.indexOf(c) >= 0 ? '\n' : ' ');
            }
        }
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
