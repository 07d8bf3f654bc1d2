package dev.forkbound.benchmarks.internal;

import dev.forkbound.api.Input;
import dev.forkbound.api.Instance;
import dev.forkbound.api.Option;
import dev.forkbound.api.Options;
import dev.forkbound.api.Puzzle;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.ServiceLoader;

/** Reaches the puzzles as any library user would. */
final class Puzzles {
    private Puzzles() {}

    static List<Puzzle> all() {
        return ServiceLoader.load(Puzzle.class).stream()
                .map(ServiceLoader.Provider::get)
                .toList();
    }

    static Puzzle named(String name) {
        return all().stream()
                .filter(puzzle -> puzzle.name().equals(name))
                .findFirst()
                .orElseThrow(() -> new IllegalStateException("no puzzle is called " + name));
    }

    /** Reads an input, with those of the settings that are options of the puzzle. */
    static Instance<?> read(String name, String text, Map<String, ?> settings) {
        Puzzle puzzle = named(name);
        Options options = Options.defaults();
        for (Option<?> option : puzzle.options()) {
            Object value = settings.get(option.name());
            options = value == null ? options : options.with(option, value);
        }
        return puzzle.read(Input.of(name, text), options);
    }

    static String generate(String name, int size, Random random) {
        return named(name).generator(Options.defaults()).orElseThrow().generate(size, random);
    }
}
