package dev.forkbound.api;

import java.util.List;
import java.util.function.IntConsumer;

/**
 * The characters of a file. Lines and words are only offsets into them, so that a large input takes a few times its size
 * however short its lines are.
 */
final class Text {
    private static final int BLOCK = 256;

    final String name;
    final String characters;

    /** Without one there can be no empty cell. */
    final boolean hasCommas;

    /** The file as it was typed, whose line ends give the numbers. It has the same offsets. */
    final String typed;

    /** For each block of characters, the number of the line in which it starts. */
    private final int[] lineNumbers;

    Text(String name, String characters) {
        this.name = name;
        this.characters = characters;
        this.hasCommas = characters.indexOf(',') >= 0 || characters.indexOf(';') >= 0;
        this.typed = characters;
        this.lineNumbers = new int[characters.length() / BLOCK + 1];
        lineNumbers[0] = 1;
        for (int block = 1; block < lineNumbers.length; block++) {
            lineNumbers[block] = lineNumbers[block - 1] + lineEnds((block - 1) * BLOCK, block * BLOCK);
        }
    }

    /** Makes a copy in which some characters have been replaced. */
    Text(Text original, String characters) {
        this.name = original.name;
        this.characters = characters;
        this.hasCommas = original.hasCommas;
        this.typed = original.typed;
        this.lineNumbers = original.lineNumbers;
    }

    private int lineEnds(int from, int to) {
        int count = 0;
        for (int at = from; at < to; at++) {
            char c = typed.charAt(at);
            count += c == '\n' || (c == '\r' && !typed.startsWith("\n", at + 1)) ? 1 : 0;
        }
        return count;
    }

    int lineNumber(int at) {
        return lineNumbers[at / BLOCK] + lineEnds(at / BLOCK * BLOCK, at);
    }

    /** Whether the two are the same file, with or without some characters replaced. */
    boolean isSameFile(Text other) {
        return lineNumbers == other.lineNumbers;
    }

    String place(int at) {
        return name + " line " + lineNumber(at) + ": ";
    }

    /** The byte-order mark and the zero-width space count too: nobody can see them. */
    static boolean isSpace(char c) {
        return (c <= ' ' || c > '~')
                && (Character.isWhitespace(c) || Character.isSpaceChar(c) || c == 0xFEFF || c == 0x200B);
    }

    static boolean isSeparator(char c) {
        return c > ';'
                ? c > '~' && isSpace(c)
                : c == ' ' || c == '\n' || c == ',' || c == ';' || c == '"' || (c < ' ' && isSpace(c));
    }

    int lineEnd(int from) {
        int at = from;
        while (at < characters.length() && characters.charAt(at) != '\n' && characters.charAt(at) != '\r') {
            at++;
        }
        return at;
    }

    /** Returns where the next line of the typed file starts, given the end of one. */
    int afterLineEnd(int end) {
        return Math.min(typed.length(), end + (typed.startsWith("\r\n", end) ? 2 : 1));
    }

    /** Returns the start of the first word in a range, or the end of the range. */
    int wordStart(int from, int to) {
        int at = from;
        while (at < to && isSeparator(characters.charAt(at))) {
            at++;
        }
        return at;
    }

    int wordEnd(int from) {
        int at = from;
        while (at < characters.length() && !isSeparator(characters.charAt(at))) {
            at++;
        }
        return at;
    }

    /** Returns the lines in a range that hold a word. */
    List<Line> lines(int from, int to) {
        return OffsetList.of(starts -> findLines(from, to, starts), start -> new Line(this, start));
    }

    private void findLines(int from, int to, IntConsumer starts) {
        for (int start = from, end; start < to; start = end + 1) {
            end = lineEnd(start);
            if (wordStart(start, end) < end) {
                starts.accept(start);
            }
        }
    }

    /** Returns the words in a range. */
    List<Word> words(int from, int to) {
        return OffsetList.of(starts -> findWords(from, to, starts), start -> new Word(this, start));
    }

    void findWords(int from, int to, IntConsumer starts) {
        for (int start = wordStart(from, to); start < to; start = wordStart(wordEnd(start), to)) {
            starts.accept(start);
        }
    }
}
