package dev.forkbound.api;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** One line of an {@link Input}. Spaces, commas, semicolons and double quotes separate its words. */
public final class Line {
    private final Text source;
    final int start;
    final int end;

    /** Its words, once found, if they are too many for an ordinary list. Those cannot be changed, so they can be shared. */
    private volatile @Nullable List<Word> manyWords;

    Line(Text source, int start) {
        this(source, start, source.lineEnd(start));
    }

    Line(Text source, int start, int end) {
        this.source = source;
        this.start = start;
        this.end = end;
    }

    /** Returns the line's number in its file, from 1. */
    public int number() {
        return source.lineNumber(start);
    }

    /** Returns the text, with each kind of space made a plain one and none at either end. */
    public String text() {
        return text(source.characters, start, end);
    }

    private static String text(String characters, int from, int to) {
        StringBuilder plain = new StringBuilder(to - from);
        for (int at = from; at < to; at++) {
            char c = characters.charAt(at);
            plain.append(Text.isSpace(c) ? ' ' : c);
        }
        return plain.toString().strip();
    }

    /** Returns the line as it was typed, without its line end or a byte-order mark. Use it where spaces matter. */
    public String raw() {
        return withoutMark(source.typed.substring(start, end));
    }

    static String withoutMark(String text) {
        return text.replace("\uFEFF", "");
    }

    /** Returns the words, of which there is at least one. */
    public List<Word> words() {
        List<Word> words = manyWords;
        if (words == null) {
            words = source.words(start, end);
            manyWords = words instanceof OffsetList ? words : null;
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
        int found = words.size();
        if (found != count) {
            throw error("found " + found + (found == 1 ? " value" : " values") + ", expected " + count + " (" + meaning
                    + ")");
        }
        return words;
    }

    /** Returns an exception to throw, which names the file and this line. */
    public InputException error(String problem) {
        return new InputException(place() + problem);
    }

    /** Whether it is the same line of the same input. */
    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Line line && source.isSameFile(line.source) && start == line.start;
    }

    @Override
    public int hashCode() {
        return start;
    }

    String place() {
        return source.place(start);
    }

    String quoted() {
        return Word.quote(text(source.typed, start, Math.min(end, firstWord().start + 1000)));
    }

    Word firstWord() {
        return new Word(source, source.wordStart(start, end));
    }

    int wordCount() {
        int count = 0;
        for (int at = source.wordStart(start, end); at < end; at = source.wordStart(source.wordEnd(at), end)) {
            count++;
        }
        return count;
    }

    /** Tells a row with a typing slip, which is refused, from a title, which is skipped. */
    boolean isMostlyNumbers() {
        int lead = 0;
        for (int at = source.wordStart(start, end); at < end && lead <= (end - at + 1) / 2; ) {
            Word word = new Word(source, at);
            lead += word.looksNumeric() ? 1 : -1;
            at = source.wordStart(word.end, end);
        }
        return lead > 0;
    }

    /** In a row of one or two numbers a single slip leaves no majority, so the shape of the next row decides. */
    boolean resembles(Line row) {
        return Character.isDigit(source.characters.charAt(firstWord().start)) && wordCount() == row.wordCount();
    }

    void requireWholeNumbers() {
        source.findWords(start, end, at -> new Word(source, at).toLong());
    }

    /** A gap between two numbers might stand for 0 or for nothing, so it is refused. */
    void requireNoGap() {
        int commas = 0;
        for (int at = source.hasCommas ? firstWord().start : end; at < end; at++) {
            char c = source.characters.charAt(at);
            if (c == ',' || c == ';') {
                commas++;
            } else if (!Text.isSeparator(c)) {
                if (commas > 1) {
                    throw error("found an empty cell in " + quoted() + ", expected a number in each");
                }
                commas = 0;
            }
        }
    }

    /** Whether any word stands between this line and a later one. */
    boolean hasTextBefore(Line later) {
        return source.wordStart(end, later.start) < later.start;
    }

    /** Whether a line of the typed file ends here too, which is not so inside a list of lists. */
    boolean endsTypedLine() {
        return end == source.typed.length() || source.typed.charAt(end) == '\n' || source.typed.charAt(end) == '\r';
    }
}
