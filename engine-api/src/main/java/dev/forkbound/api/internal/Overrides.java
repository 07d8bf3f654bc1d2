package dev.forkbound.api.internal;

import dev.forkbound.api.Moves;
import java.lang.reflect.Method;
import java.util.HashSet;
import java.util.Set;

/** Finds out which of an interface's default methods a user's class has replaced. */
public final class Overrides {
    private static final ClassValue<Set<String>> INHERITED = new ClassValue<>() {
        @Override
        protected Set<String> computeValue(Class<?> type) {
            Set<String> names = new HashSet<>();
            for (Method method : type.getMethods()) {
                if (method.getDeclaringClass().getPackageName().equals(Moves.class.getPackageName())) {
                    names.add(method.getName());
                }
            }
            return names;
        }
    };

    private Overrides() {}

    /** Whether an object has a body of its own for a default method of the API. */
    public static boolean has(Object puzzle, String method) {
        return !INHERITED.get(puzzle.getClass()).contains(method);
    }
}
