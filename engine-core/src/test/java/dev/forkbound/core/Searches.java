package dev.forkbound.core;

import dev.forkbound.core.internal.spi.search.Settings;

/** Lets the tests of other packages describe a search as a user would. */
public final class Searches {
    private Searches() {}

    public static Settings settingsOf(Search search) {
        return search.settings;
    }
}
