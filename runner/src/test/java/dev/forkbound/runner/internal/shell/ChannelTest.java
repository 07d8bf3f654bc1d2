package dev.forkbound.runner.internal.shell;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import org.junit.jupiter.api.Test;

class ChannelTest {
    private static final String DRAWING = "\u001B[1;31mS↑\u001B[0m 2↖ 3← 4↙ 5↓ 6↘ 7→ 8↗";

    private final ByteArrayOutputStream bytes = new ByteArrayOutputStream();

    @Test
    void colourTerminalGetsTheDrawingAsItIs() {
        new Channel(bytes, UTF_8, true, true).draw(DRAWING);

        assertThat(bytes.toString(UTF_8)).isEqualTo(DRAWING + "\n");
    }

    @Test
    void pipeGetsNoColour() {
        new Channel(bytes, UTF_8, false, false).draw(DRAWING);

        assertThat(bytes.toString(UTF_8)).isEqualTo("S↑ 2↖ 3← 4↙ 5↓ 6↘ 7→ 8↗\n");
    }

    @Test
    void terminalGetsADrawingsColoursAndNoOtherControl() {
        ByteArrayOutputStream out = new ByteArrayOutputStream();

        new Channel(out, UTF_8, true, true).draw("\033[31mred\033]0;title\007\r\n\033[2J");

        assertThat(out.toString(UTF_8)).isEqualTo("\033[31mred?]0;title?\n?[2J\033[0m\n");
    }
}
