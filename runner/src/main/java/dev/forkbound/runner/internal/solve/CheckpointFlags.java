package dev.forkbound.runner.internal.solve;

import static java.util.Objects.requireNonNullElse;

import dev.forkbound.api.Options;
import dev.forkbound.core.internal.spi.search.Settings;
import dev.forkbound.runner.internal.plugins.Plugin;
import dev.forkbound.runner.internal.shell.Arguments;
import dev.forkbound.runner.internal.shell.Case;
import dev.forkbound.runner.internal.shell.CommandError;
import dev.forkbound.runner.internal.shell.Document;
import dev.forkbound.runner.internal.shell.Syntax;
import java.nio.file.Path;
import java.time.Duration;
import org.jspecify.annotations.Nullable;

/** The flags that save a search. */
public record CheckpointFlags(
        @Nullable Path checkpoint, @Nullable Duration every) {
    /** Declares the flags. */
    public static void declare(Syntax syntax) {
        syntax.value("FILE", "Save the search here, and resume from here if the file exists.", "--checkpoint");
        syntax.value("TIME", "The time between saves (default: 60s).", "--checkpoint-every");
    }

    /** Reads the flags, for a run over the given number of inputs. */
    public static CheckpointFlags of(Arguments arguments, int inputs) {
        String checkpoint = arguments.text("--checkpoint");
        Duration every = arguments.duration("--checkpoint-every");
        if (checkpoint == null && every != null) {
            throw CommandError.refusal("--checkpoint-every needs --checkpoint FILE");
        }
        if (checkpoint != null && inputs > 1) {
            throw CommandError.refusal("--checkpoint saves one search, so it takes one input, not " + inputs);
        }
        return new CheckpointFlags(checkpoint == null ? null : Document.path(checkpoint), every);
    }

    /** Returns the settings of a search that is saved as the flags ask. */
    public Settings attachTo(Settings search, Plugin plugin, Options options, Case input) {
        if (checkpoint == null) {
            return search;
        }
        CheckpointIdentity identity = new CheckpointIdentity(checkpoint, plugin, options, input);
        return search.with(next -> {
            next.saving = new Settings.Saving(checkpoint, identity.parts, identity::upgrade);
            next.saveInterval = requireNonNullElse(every, next.saveInterval);
        });
    }
}
