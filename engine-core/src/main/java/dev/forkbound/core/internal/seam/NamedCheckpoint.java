package dev.forkbound.core.internal.seam;

import dev.forkbound.core.Search;
import dev.forkbound.core.internal.run.Settings;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;

/** A checkpoint whose identity has several named parts, so that a refusal can say which of them differs. */
public final class NamedCheckpoint {
    private final Path file;
    private final Map<String, String> formerValues;
    private final Map<String, String> identity;
    private boolean current = true;

    /** Touches no file yet. The former values are those that an earlier release gave some parts. */
    public NamedCheckpoint(Path file, Map<String, String> identity, Map<String, String> formerValues) {
        this.formerValues = formerValues;
        this.file = file;
        this.identity = identity;
    }

    /** Returns a search that saves here, and warns at once of a save that fails. */
    public Search attachTo(Search search, Consumer<String> warnings) {
        Settings.Saving saving = new Settings.Saving(file, identity, formerValues, warning -> {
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
