package dev.forkbound.core.internal.local;

import static java.util.Objects.requireNonNull;

import dev.forkbound.api.Instance;
import dev.forkbound.api.Sense;
import dev.forkbound.core.internal.table.Table;
import java.io.IOException;
import java.io.InputStream;
import java.lang.invoke.MethodHandles;
import java.lang.reflect.Constructor;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Gives each puzzle, in each kind of search, a copy of the {@link Loop} class to itself. The JVM profiles calls by the
 * class that makes them, so a loop shared by several puzzles stops inlining them and runs about half as fast.
 */
final class Loops {
    static final int COUNTING = 1;
    static final int DEEPENING = 2;
    static final int PRUNING = 4;
    static final int MINIMIZING = 8;
    static final int TRACED = 16;

    /** The class as compiled goes to the first puzzle that has these traits, which saves start-up time. */
    private static final int ORIGINAL_TRAITS = PRUNING;

    /** Kept on the problem's class, so that the copies go when a plug-in is unloaded. */
    private static final ClassValue<Map<List<Object>, Constructor<?>>> COPIES = new ClassValue<>() {
        @Override
        protected Map<List<Object>, Constructor<?>> computeValue(Class<?> problem) {
            return new HashMap<>();
        }
    };

    private static boolean originalTaken;

    private final Constructor<?> constructor;

    private Loops(Constructor<?> constructor) {
        this.constructor = constructor;
    }

    static synchronized Loops of(Instance<?> instance, boolean pruning, boolean traced) {
        int traits = (instance.kind() == Instance.Kind.COUNTING ? COUNTING : 0)
                | (instance.kind() == Instance.Kind.DEEPENING ? DEEPENING : 0)
                | (instance.evaluator().sense() == Sense.MINIMIZE ? MINIMIZING : 0)
                | (pruning ? PRUNING : 0)
                | (traced ? TRACED : 0);
        Map<List<Object>, Constructor<?>> copies = COPIES.get(instance.problem().getClass());
        List<Object> use = List.of(instance.evaluator().getClass(), traits);
        Constructor<?> constructor = copies.get(use);
        if (constructor == null) {
            constructor = classWith(traits).getDeclaredConstructors()[0];
            copies.put(use, constructor);
        }
        return new Loops(constructor);
    }

    private static Class<?> classWith(int traits) {
        if (traits == ORIGINAL_TRAITS && !originalTaken) {
            originalTaken = true;
            return Loop.class;
        }
        try (InputStream code = requireNonNull(Loops.class.getResourceAsStream("Loop.class"))) {
            return MethodHandles.lookup()
                    .defineHiddenClassWithClassData(code.readAllBytes(), traits, true)
                    .lookupClass();
        } catch (IOException | IllegalAccessException e) {
            throw new IllegalStateException("cannot copy the search loop", e);
        }
    }

    /** Tells a copy, as it is initialised, what it was made for. */
    static int traitsOf(MethodHandles.Lookup copy) {
        try {
            return copy.lookupClass().isHidden() ? MethodHandles.classData(copy, "_", Integer.class) : ORIGINAL_TRAITS;
        } catch (IllegalAccessException e) {
            throw new IllegalStateException("cannot read the search loop's traits", e);
        }
    }

    <S> Descent create(Instance<S> instance, Frames<S> frames, Counters counters, @Nullable Table table, Trace trace) {
        try {
            return (Descent) constructor.newInstance(instance, frames, counters, table, trace);
        } catch (ReflectiveOperationException e) {
            throw new IllegalStateException("cannot make a search loop", e);
        }
    }
}
