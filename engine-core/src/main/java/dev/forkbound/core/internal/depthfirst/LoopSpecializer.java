package dev.forkbound.core.internal.depthfirst;

import static java.util.Objects.requireNonNull;

import dev.forkbound.api.Instance;
import dev.forkbound.core.internal.parallel.Counters;
import dev.forkbound.core.internal.parallel.Trace;
import dev.forkbound.core.internal.tree.Question;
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
final class LoopSpecializer {
    static final int COUNTING = 1;
    static final int DEEPENING = 2;
    static final int PRUNING = 4;
    static final int MINIMIZING = 8;
    static final int TRACED = 16;
    static final int WATCHING = 32;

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

    private LoopSpecializer() {}

    private static synchronized Constructor<?> constructorFor(Question<?> question, int extraTraits) {
        Instance<?> instance = question.instance();
        int traits = (question.isCount() ? COUNTING : 0)
                | (question.isCheapest() ? DEEPENING : 0)
                | (question.flip() != 0 ? MINIMIZING : 0)
                | (question.prunes() ? PRUNING : 0)
                | extraTraits;
        Map<List<Object>, Constructor<?>> copies = COPIES.get(instance.problem().getClass());
        List<Object> use = List.of(instance.evaluator().getClass(), traits);
        Constructor<?> constructor = copies.get(use);
        if (constructor == null) {
            constructor = classWith(traits).getDeclaredConstructors()[0];
            copies.put(use, constructor);
        }
        return constructor;
    }

    private static Class<?> classWith(int traits) {
        if (traits == ORIGINAL_TRAITS && !originalTaken) {
            originalTaken = true;
            return Loop.class;
        }
        try (InputStream code = requireNonNull(LoopSpecializer.class.getResourceAsStream("Loop.class"))) {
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

    static <S> SearchLoop create(
            Question<S> question,
            int extraTraits,
            Frames<S> frames,
            Counters counters,
            @Nullable DuplicateTable table,
            Trace trace) {
        try {
            return (SearchLoop) constructorFor(question, extraTraits)
                    .newInstance(question.instance(), frames, counters, table, trace);
        } catch (ReflectiveOperationException e) {
            throw new IllegalStateException("cannot make a search loop", e);
        }
    }
}
