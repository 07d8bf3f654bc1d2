package dev.forkbound.core.internal.strategy;

import dev.forkbound.core.internal.run.Explorer;
import dev.forkbound.core.internal.run.SearchState;
import dev.forkbound.core.internal.run.Settings;
import dev.forkbound.core.internal.tree.PathVerifier;
import dev.forkbound.core.internal.tree.Question;

/** What the strategies of one search share. */
record Context(Settings settings, SearchState state, Explorer explorer) {
    Question<?> question() {
        return settings.question();
    }

    PathVerifier<?> verifier() {
        return new PathVerifier<>(question());
    }
}
