package dev.forkbound.core.internal.check;

import dev.forkbound.api.Input;

/**
 * The text of one input.
 *
 * @param name where it came from
 */
public record NamedInput(String name, String text) {
    /** Stands for the input of a bare instance, which has no text. */
    public static final NamedInput NONE = new NamedInput("(no input)", "");

    Input input() {
        return Input.of(name, text);
    }
}
