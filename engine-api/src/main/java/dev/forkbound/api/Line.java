package dev.forkbound.api;

import java.util.ArrayList;
import java.util.List;
import java.util.StringTokenizer;

/** One line of an {@link Input}. Spaces, commas, semicolons and double quotes separate its words. */
public final class Line {
    private static final String SEPARATORS = " ,;\"";

    private final String source;
    private final int number;
    private final String raw;
    private final String text;

    Line(String source, int number, String raw) {
        this.source = source;
        this.number = number;
        this.raw = raw;
        char[] letters = raw.toCharArray();
        for (int i = 0; i < letters.length; i++) {
            if (isSpace(letters[i])) {
                letters[i] = ' ';
            }
        }
        this.text = new String(letters).strip();
    }

    /** The byte-order mark and the zero-width space count too: nobody can see them. */
    private static boolean isSpace(char c) {
        return Character.isWhitespace(c) || Character.isSpaceChar(c) || c == 0xFEFF || c == 0x200B;
    }

    /** Returns the line's number in its file, from 1. */
    public int number() {
        return number;
    }

    /** Returns the text, with each kind of space made a plain one and none at either end. */
    public String text() {
        return text;
    }

    /** Returns the line as it was typed, without its line end or a byte-order mark. Use it where spaces matter. */
    public String raw() {
        return withoutMark(raw);
    }

    static String withoutMark(String text) {
        return text.replace("\uFEFF", "");
    }

    /** Returns the words, of which there is at least one. */
    public List<Word> words() {
        List<Word> words = new ArrayList<>();
        for (var tokens = new StringTokenizer(text, SEPARATORS); tokens.hasMoreTokens(); ) {
            words.add(new Word(this, tokens.nextToken()));
        }
        return words;
    }

    /**
     * Returns the words.
     *
     * @param meaning what they are, for the error: "a weight and a worth"
     * @throws InputException unless there are exactly {@code count}
     */
    public List<Word> words(int count, String meaning) {
        List<Word> words = words();
        if (words.size() != count) {
            String found = words.size() + (words.size() == 1 ? " value" : " values");
            throw error("found " + found + ", expected " + count + " (" + meaning + ")");
        }
        return words;
    }

    /** Returns an exception to throw, which names the file and this line. */
    public InputException error(String problem) {
        return new InputException(place() + problem);
    }

    String place() {
        return source + " line " + number + ": ";
    }

    String quoted() {
        return Word.quote(text);
    }

    boolean isBlank() {
        return !new StringTokenizer(text, SEPARATORS).hasMoreTokens();
    }

    /** Tells a row with a typing slip, which is refused, from a title, which is skipped. */
    boolean isMostlyNumbers() {
        int lead = 0;
        for (Word word : words()) {
            lead += word.looksNumeric() ? 1 : -1;
        }
        return lead > 0;
    }

    /** In a row of one or two numbers a single slip leaves no majority, so the shape of the next row decides. */
    boolean resembles(Line row) {
        List<Word> words = words();
        return words.size() == row.words().size()
                && Character.isDigit(words.get(0).text().charAt(0));
    }

    /** A gap between two numbers might stand for 0 or for nothing, so it is refused. */
    void requireNumbers() {
        for (Word word : words()) {
            word.toLong();
        }
        boolean started = false;
        int commas = 0;
        for (int i = 0; i < text.length(); i++) {
            char c = text.charAt(i);
            if (c == ',' || c == ';') {
                commas++;
            } else if (SEPARATORS.indexOf(c) < 0) {
                if (started && commas > 1) {
                    throw error("found an empty cell in " + quoted() + ", expected a number in each");
                }
                started = true;
                commas = 0;
            }
        }
    }
}
