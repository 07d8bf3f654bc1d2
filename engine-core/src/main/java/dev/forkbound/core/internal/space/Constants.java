package dev.forkbound.core.internal.space;

import dev.forkbound.api.internal.Access;
import dev.forkbound.api.internal.Definition;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.Collections;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Finds the objects that a space's functions could tell from an equal copy with {@code ==}, such as a record {@code END} that stands for
 * the goal: what they have captured, the fields of that, and the static fields beside their code.
 */
final class Constants {
    private final Set<Class<?>> types;
    private final Set<Object> found = Collections.newSetFromMap(new IdentityHashMap<>());
    private final Set<Class<?>> hosts = new HashSet<>();

    private Constants(Set<Class<?>> types) {
        this.types = types;
    }

    /** Returns those that are of some classes. */
    static Set<Object> of(Definition<?> definition, Set<Class<?>> types) {
        Constants constants = new Constants(types);
        if (!types.isEmpty()) {
            types.forEach(constants::addStaticsBeside);
            Stream.of(
                            definition.moves,
                            definition.movesBack,
                            definition.goal,
                            definition.estimate,
                            definition.realEstimate,
                            definition.gainAtMost,
                            definition.realGainAtMost)
                    .forEach(function -> constants.addFieldsOf(function, 2));
        }
        return constants.found;
    }

    private void addFieldsOf(@Nullable Object owner, int levels) {
        if (owner != null && levels > 0) {
            addStaticsBeside(owner.getClass());
            for (Field field : ValueTypes.fieldsBelow(Object.class, owner.getClass())) {
                addFieldsOf(field.getType().isPrimitive() ? null : add(field, owner), levels - 1);
            }
        }
    }

    /** Reading a static field initialises its class, so only those that could hold such an object are read. */
    private void addStaticsBeside(Class<?> type) {
        if (Access.isOpen(type) && hosts.add(type.getNestHost())) {
            for (Class<?> member : type.getNestMembers()) {
                for (Field field : member.getDeclaredFields()) {
                    if (Modifier.isStatic(field.getModifiers())
                            && types.stream().anyMatch(field.getType()::isAssignableFrom)) {
                        add(field, member);
                    }
                }
            }
        }
    }

    private @Nullable Object add(Field field, Object owner) {
        Object value = Access.open(field) ? ValueTypes.read(field, owner) : null;
        if (value != null && types.contains(value.getClass())) {
            found.add(value);
        }
        return value;
    }
}
