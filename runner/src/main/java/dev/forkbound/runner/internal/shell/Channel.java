package dev.forkbound.runner.internal.shell;

import com.google.common.base.Ascii;
import com.google.common.base.Strings;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.Charset;

/** One output stream, and what it can show. Nothing is buffered, so results and messages appear in order. */
public final class Channel {
    /** A line that wraps cannot be overwritten. */
    private static final int WIDEST_STATUS = 79;

    private final OutputStream stream;
    private final Charset charset;
    private final boolean terminal;
    private final boolean colour;
    private boolean broken;
    private int statusWidth;

    /** Wraps a stream. Only a terminal gets a progress line, and only one with colour gets ANSI codes. */
    public Channel(OutputStream stream, Charset charset, boolean terminal, boolean colour) {
        this.stream = stream;
        this.charset = charset;
        this.terminal = terminal;
        this.colour = colour;
    }

    /** Returns a name or a message that keeps to its line, and cannot act on a terminal. */
    public static String oneLine(String text) {
        return withoutControls(text, "");
    }

    /** Returns text with no control character but line feeds and tabs. */
    public static String plain(String text) {
        return withoutControls(text.replace("\r\n", "\n"), "\n\t");
    }

    private static String withoutControls(String text, String allowed) {
        char[] letters = text.toCharArray();
        for (int i = 0; i < letters.length; i++) {
            letters[i] = Character.isISOControl(letters[i]) && allowed.indexOf(letters[i]) < 0 ? '?' : letters[i];
        }
        return new String(letters);
    }

    /** Returns a puzzle's drawing as {@link #plain} text. */
    public static String uncoloured(String drawing) {
        return plain(drawing.replaceAll("\\e\\[[0-9;]*m", ""));
    }

    /** Keeps the colours too, and ends them with the drawing. */
    private static String withOnlyColours(String drawing) {
        String kept = drawing.replace("\r\n", "\n")
                .replaceAll("(?!\\e\\[[0-9;]*m)[\\p{Cc}&&[^\\n\\t]]", "?")
                .stripTrailing();
        int last = kept.lastIndexOf("\033");
        return last >= 0 && !kept.startsWith("\033[0m", last) ? kept + "\033[0m" : kept;
    }

    /** Whether a person is watching. */
    public boolean isTerminal() {
        return terminal;
    }

    /** Whether ANSI colours may be written. */
    public boolean hasColour() {
        return colour;
    }

    /** Whether a write has failed, as it does when a pipe is closed or a disk is full. */
    public boolean isBroken() {
        return broken;
    }

    /** If a write failed because a pipe was closed, takes that for no failure, and returns true. */
    public boolean forgiveClosedPipe() {
        boolean closed = broken && isPipe();
        broken &= !closed;
        return closed;
    }

    /** The failure's message is in the user's language, so it cannot tell. But a pipe has no position, and a file on a full disk has. */
    private boolean isPipe() {
        try {
            return stream instanceof FileOutputStream file && file.getChannel().position() < 0;
        } catch (IOException noPosition) {
            return true;
        }
    }

    /** Writes text as it is, in place of any status line. */
    public void print(String text) {
        showStatus("");
        write(text);
    }

    private void write(String text) {
        try {
            stream.write(text.getBytes(charset));
            stream.flush();
        } catch (IOException e) {
            broken = true;
        }
    }

    /** On a terminal, writes a line over the last such one, in a way that even a dumb one follows. Empty text wipes it. */
    public void showStatus(String text) {
        if (terminal && statusWidth + text.length() > 0) {
            // The terminal may have echoed ^C after it.
            int width = Math.min(statusWidth + (text.isEmpty() ? 2 : 0), WIDEST_STATUS);
            String shown = Ascii.truncate(text, WIDEST_STATUS, "");
            write("\r" + Strings.padEnd(shown, width, ' ') + (text.isEmpty() ? "\r" : ""));
            statusWidth = shown.length();
        }
    }

    /** Writes text, which cannot act on a terminal, and a newline. */
    public void println(String text) {
        print(plain(text) + "\n");
    }

    /** Writes a puzzle's drawing, ending it with a newline, in colour if this stream has it. */
    public void draw(String drawing) {
        print((colour ? withOnlyColours(drawing) : uncoloured(drawing)).stripTrailing() + "\n");
    }
}
