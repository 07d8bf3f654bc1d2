package dev.forkbound.api;

import java.math.BigDecimal;

/** One word of a {@link Line}, usually a number. It remembers its line, so that its errors can name it. */
public final class Word {
    private static final int LONGEST_QUOTE = 48;

    private static final int LONGEST_DECIMAL = 100;

    private final Text source;
    final int start;
    final int end;

    Word(Text source, int start) {
        this.source = source;
        this.start = start;
        this.end = source.wordEnd(start);
    }

    /** Returns the word as it was typed. */
    public String text() {
        return source.characters.substring(start, end);
    }

    /**
     * Returns the word as a whole number. {@code 8.0}, as data tools write it, is 8.
     *
     * @throws InputException if it is not one
     */
    public long toLong() {
        // Not ".000", which is a thousand in much of the world.
        int digitsEnd =
                end - (source.characters.charAt(end - 1) != '0' ? 0 : endsWith(".0") ? 2 : endsWith(".00") ? 3 : 0);
        try {
            return Long.parseLong(source.characters, start, digitsEnd, 10);
        } catch (NumberFormatException e) {
            throw error(
                    source.characters.substring(start, digitsEnd).matches("[+-]?\\d+")
                            ? "the number " + quote(text()) + " is too large"
                            : "found " + quote(text()) + ", expected a whole number");
        }
    }

    /**
     * Returns the word as a whole number from {@code min} to {@code max}.
     *
     * @param meaning what it is, for the error: "direction"
     * @throws InputException if it is not one
     */
    public int toInt(String meaning, int min, int max) {
        long value = toLong();
        if (value < min || value > max) {
            throw error(meaning + " " + value + " is out of range (expected " + min + " to " + max + ")");
        }
        return (int) value;
    }

    /**
     * Returns a decimal as a whole number of small units, so that sums stay exact. With 2 decimals, {@code 3.5} is 350 and
     * {@code 1e3} is 100000. {@link Puzzle#answerText} can put the point back.
     *
     * @throws InputException if it is not a number, has more decimals than that, or is then too large for a {@code long}
     */
    public long toScaled(int decimals) {
        String text = text();
        if (text.length() > LONGEST_DECIMAL || !text.matches("[+-]?(\\d+\\.?\\d*|\\.\\d+)([eE][+-]?\\d{1,4})?")) {
            throw error("found " + quote(text) + ", expected a number");
        }
        BigDecimal scaled = new BigDecimal(text).scaleByPowerOfTen(decimals).stripTrailingZeros();
        if (scaled.scale() > 0) {
            throw error("the number " + quote(text) + " has too many decimals (expected at most " + decimals + ")");
        }
        try {
            return scaled.longValueExact();
        } catch (ArithmeticException e) {
            throw error("the number " + quote(text) + " is too large");
        }
    }

    private boolean endsWith(String suffix) {
        return end - start >= suffix.length() && source.characters.startsWith(suffix, end - suffix.length());
    }

    /** Returns an exception to throw, which names the file and this word's line. */
    public InputException error(String problem) {
        return new InputException(source.place(start) + problem);
    }

    /** True of any attempt at a number, such as 1.5 or 2.5e+03, and false of a rule of hyphens or of a date. */
    boolean looksNumeric() {
        boolean hasDigit = false;
        boolean hasPoint = false;
        int signAt = start;
        for (int at = start; at < end; at++) {
            char c = source.characters.charAt(at);
            if (Character.isDigit(c)) {
                hasDigit = true;
            } else if (c == '.') {
                hasPoint = true;
            } else if ((c == 'e' || c == 'E') && hasDigit && hasPoint && at + 1 < end) {
                signAt = at + 1;
            } else if (at != signAt || (c != '-' && c != '+')) {
                return false;
            }
        }
        return hasDigit;
    }

    /** Quotes the start of the user's text, with no control character left to act on a terminal. */
    static String quote(String text) {
        StringBuilder quoted = new StringBuilder("'");
        text.codePoints()
                .limit(LONGEST_QUOTE)
                .forEach(c -> quoted.appendCodePoint(Character.isISOControl(c) ? '?' : c));
        return quoted + (text.codePointCount(0, text.length()) > LONGEST_QUOTE ? "...'" : "'");
    }
}
