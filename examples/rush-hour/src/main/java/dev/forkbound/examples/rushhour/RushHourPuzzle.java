package dev.forkbound.examples.rushhour;

import dev.forkbound.api.Generator;
import dev.forkbound.api.Input;
import dev.forkbound.api.Instance;
import dev.forkbound.api.Options;
import dev.forkbound.api.Puzzle;
import java.util.Optional;

/**
 * Finds the fewest slides that bring the red car to the right edge; a slide of any length is one move. The input is 36
 * cells on one line or six: {@code o} or {@code .} is empty, {@code x} a wall, {@code A} the red car, and {@code B} to
 * {@code Z} the other vehicles.
 */
public final class RushHourPuzzle implements Puzzle {
    @Override
    public String name() {
        return "rush-hour";
    }

    @Override
    public String summary() {
        return "Fewest slides that free the red car from a 6 x 6 traffic jam";
    }

    @Override
    public Instance<?> read(Input input, Options options) {
        RushHour rules = Grid.read(input).rules();
        return Instance.cheapest(rules, rules);
    }

    @Override
    public Optional<Generator> generator(Options options) {
        return Optional.of(new RandomJams());
    }
}
