package dev.forkbound.runner.internal;

import dev.forkbound.api.Generator;
import dev.forkbound.runner.internal.shell.CommandError;
import dev.forkbound.runner.internal.shell.Exit;
import dev.forkbound.runner.internal.shell.Syntax;
import java.util.Random;
import java.util.SplittableRandom;

final class GenerateCommand extends Command {
    GenerateCommand() {
        super("generate", "Print a random input.", /* takesPuzzle= */ true);
    }

    @Override
    void declare(Syntax syntax) {
        syntax.value("N", "Its size, such as the side of the board (default: the judge's largest).", "--size");
        syntax.value("S", "The same seed gives the same input (default: a new one each time).", "--seed");
    }

    @Override
    Exit run(Invocation call) {
        Generator generator = call.generator();
        int size = (int) call.arguments().number("--size", generator.maxSize(), 0, Integer.MAX_VALUE);
        long seed = call.arguments().number("--seed", System.nanoTime(), Long.MIN_VALUE, Long.MAX_VALUE);
        // Stirred, because Random's first draws from neighbouring seeds are nearly the same.
        Random random = new Random(new SplittableRandom(seed).nextLong());
        try {
            call.shell().out().println(generator.generate(size, random).stripTrailing());
        } catch (IllegalArgumentException e) {
            throw CommandError.refusal("--size " + size + ": " + e.getMessage());
        }
        return Exit.OK;
    }
}
