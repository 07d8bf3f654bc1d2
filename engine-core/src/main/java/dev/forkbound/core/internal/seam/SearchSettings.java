package dev.forkbound.core.internal.seam;

import dev.forkbound.core.Search;
import dev.forkbound.core.internal.run.Settings;
import java.lang.reflect.Constructor;
import java.lang.reflect.Field;
import java.util.function.Consumer;

/** Reads and changes a search's settings. It uses reflection because any public method of that class is for good. */
public final class SearchSettings {
    private SearchSettings() {}

    /** Returns the settings of a search. */
    public static Settings of(Search search) {
        try {
            Field settings = Search.class.getDeclaredField("settings");
            settings.setAccessible(true);
            return (Settings) settings.get(search);
        } catch (ReflectiveOperationException e) {
            throw new LinkageError("Search has no settings", e);
        }
    }

    /** Returns a search with some settings changed. */
    public static Search change(Search search, Consumer<Settings.Draft> change) {
        try {
            Constructor<Search> constructor = Search.class.getDeclaredConstructor(Settings.class);
            constructor.setAccessible(true);
            return constructor.newInstance(of(search).with(change));
        } catch (ReflectiveOperationException e) {
            throw new LinkageError("Search takes no settings", e);
        }
    }
}
