package dev.forkbound.examples.rushhour;

import dev.forkbound.api.Generator;
import dev.forkbound.api.Input;
import dev.forkbound.api.Instance;
import dev.forkbound.api.Options;
import dev.forkbound.api.Puzzle;
import java.util.List;
import java.util.Optional;

/**
 * Finds the fewest slides that bring the red car to the right edge; a slide of any length is one move. The input is 36
 * cells on one line or six: {@code o} or {@code .} is empty, {@code x} a wall, and each capital letter a vehicle. The red
 * car is {@code A}, as in Michael Fogleman's database, or {@code X}, as on the game's cards.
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
    public List<Input> splitCases(Input input) {
        return Grid.split(input);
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
