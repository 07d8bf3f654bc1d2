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
        if (startsWithNumberOrIsEmpty(list, comment)) {
            blank(start, list);
            blankBrackets(list, comment);
            blank(comment, end);
        }
    }

    /** Returns the offset of the bracket in {@code int[] name = [}, or else the start. */
    private int afterAssignment(int start, int end) {
        int at = start;
        while (at < end && characters.charAt(at) != '=' && !Character.isDigit(characters.charAt(at))) {
            at++;
        }
        int next = text.wordStart(at + 1, end);
        return next < end && characters.charAt(at) == '=' && OPENING.indexOf(characters.charAt(next)) >= 0
                ? next
                : start;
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
