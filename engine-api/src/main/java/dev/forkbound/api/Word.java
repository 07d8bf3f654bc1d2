package dev.forkbound.api;

/** One word of a {@link Line}, usually a number. It remembers its line, so that its errors can name it. */
public final class Word {
    private static final int LONGEST_QUOTE = 48;

    private final Line line;
    private final String text;

    Word(Line line, String text) {
        this.line = line;
        this.text = text;
    }

    /** Returns the word as it was typed. */
    public String text() {
        return text;
    }

    /**
     * Returns the word as a whole number. {@code 8.0}, as data tools write it, is 8.
     *
     * @throws InputException if it is not one
     */
    public long toLong() {
        // Not ".000", which is a thousand in much of the world.
        String digits = text.endsWith(".0") || text.endsWith(".00") ? text.substring(0, text.lastIndexOf('.')) : text;
        try {
            return Long.parseLong(digits);
        } catch (NumberFormatException e) {
            throw error(
                    digits.matches("[+-]?\\d+")
                            ? "the number " + quote(text) + " is too large"
                            : "found " + quote(text) + ", expected a whole number");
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

    /** Returns an exception to throw, which names the file and this word's line. */
    public InputException error(String problem) {
        return line.error(problem);
    }

    /** True of any attempt at a number, such as 1.5, and false of a rule of hyphens or of a date. */
    boolean looksNumeric() {
        boolean hasDigit = false;
        for (int i = 0; i < text.length(); i++) {
            char c = text.charAt(i);
            if (Character.isDigit(c)) {
                hasDigit = true;
            } else if (c != '.' && (i > 0 || (c != '-' && c != '+'))) {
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
