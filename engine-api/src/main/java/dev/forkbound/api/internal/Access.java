package dev.forkbound.api.internal;

import java.lang.reflect.AccessibleObject;

/** Opens the members of a user's classes. On the module path, this is the module that those are opened to. */
public final class Access {
    private Access() {}

    /** Whether a class's private members may be used. */
    public static boolean isOpen(Class<?> type) {
        return type.getModule().isOpen(type.getPackageName(), Access.class.getModule());
    }

    /** Makes a member usable, and returns false if it may not be. */
    public static boolean open(AccessibleObject member) {
        return member.trySetAccessible();
    }
}
