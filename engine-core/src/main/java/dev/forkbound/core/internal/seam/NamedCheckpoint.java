package dev.forkbound.core.internal.seam;

import dev.forkbound.core.Search;
import dev.forkbound.core.internal.run.Settings;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;

/** A checkpoint whose identity has several named parts, so that a refusal can say which of them differs. */
public final class NamedCheckpoint {
    private final Path file;
    private final UnaryOperator<Map<String, String>> upgrade;
    private final Map<String, String> identity;
    private boolean current = true;

    /** Touches no file yet. The function turns an earlier release's identity into today's. */
    public NamedCheckpoint(Path file, Map<String, String> identity, UnaryOperator<Map<String, String>> upgrade) {
        this.upgrade = upgrade;
        this.file = file;
        this.identity = identity;
    }

    /** Returns a search that saves here, and warns at once of a save that fails. */
    public Search attachTo(Search search, Consumer<String> warnings) {
        Settings.Saving saving = new Settings.Saving(file, identity, upgrade, warning -> {
            current = warning == null;
            if (warning != null) {
                warnings.accept(warning);
            }
        });
        return SearchSettings.change(search, next -> next.saving = saving);
    }

    /** Returns the file, unless the last save failed. */
    public Optional<Path> savedTo() {
        return current ? Optional.of(file) : Optional.empty();
    }
}
