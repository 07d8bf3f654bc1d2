package dev.forkbound.core.internal.space;

import dev.forkbound.api.internal.Definition;
import dev.forkbound.api.internal.SpaceEngine;

/** Provides the API with the rules of its state spaces. */
public final class Spaces implements SpaceEngine {
    @Override
    public <S> Rules<S, ?> rulesOf(Definition<S> definition, Aim aim) {
        return new SpaceRules<>(new Space<>(definition, aim));
    }
}
