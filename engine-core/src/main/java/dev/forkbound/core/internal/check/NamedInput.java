package dev.forkbound.core.internal.check;

import dev.forkbound.api.Input;

/**
 * The text of one input.
 *
 * @param name where it came from
 */
public record NamedInput(String name, String text) {
    Input input() {
        return Input.of(name, text);
    }
}
