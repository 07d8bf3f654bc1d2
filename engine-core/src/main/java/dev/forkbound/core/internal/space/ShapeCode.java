package dev.forkbound.core.internal.space;

import static java.lang.invoke.MethodHandles.arrayElementGetter;
import static java.lang.invoke.MethodHandles.constant;
import static java.lang.invoke.MethodHandles.dropArguments;
import static java.lang.invoke.MethodHandles.empty;
import static java.lang.invoke.MethodHandles.explicitCastArguments;
import static java.lang.invoke.MethodHandles.filterArguments;
import static java.lang.invoke.MethodHandles.foldArguments;
import static java.lang.invoke.MethodHandles.guardWithTest;
import static java.lang.invoke.MethodHandles.identity;
import static java.lang.invoke.MethodHandles.insertArguments;
import static java.lang.invoke.MethodHandles.lookup;
import static java.lang.invoke.MethodHandles.permuteArguments;
import static java.lang.invoke.MethodType.methodType;

import dev.forkbound.api.internal.Access;
import java.lang.invoke.MethodHandle;
import java.lang.reflect.Constructor;
import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/**
 * The code that packs and unpacks one shape. Each way is one tree of method handles, which the JIT compiler compiles as if it had been
 * written out.
 *
 * @param put takes a value, the words, the place of the first, and the {@link Packing}
 * @param get takes the same without the value, and returns that
 */
record ShapeCode(MethodHandle put, MethodHandle get) {
    private static final List<Class<?>> CONTEXT = List.of(long[].class, int.class, Packing.class);

    /** New handles would be compiled anew in every search. They are kept on the states' class, so that they go with a plug-in. */
    private static final ClassValue<Map<Shape, ShapeCode>> KNOWN = new ClassValue<>() {
        @Override
        protected Map<Shape, ShapeCode> computeValue(Class<?> type) {
            return new ConcurrentHashMap<>();
        }
    };

    static ShapeCode of(Class<?> type, Shape shape) {
        return KNOWN.get(type).computeIfAbsent(shape, unknown -> {
            try {
                return part(shape, Object.class);
            } catch (ReflectiveOperationException e) {
                throw new LinkageError("cannot pack " + type, e);
            }
        });
    }

    private ShapeCode as(Class<?> type) {
        return new ShapeCode(
                put.asType(put.type().changeParameterType(0, type)),
                get.asType(get.type().changeReturnType(type)));
    }

    private static ShapeCode of(Shape shape) throws ReflectiveOperationException {
        if (shape instanceof Shape.Scalar scalar) {
            Class<?> plain = methodType(scalar.type()).unwrap().returnType();
            MethodHandle put =
                    leaf("putScalar", scalar.bit(), scalar.width(), scalar.width() < ShapeFinder.widthOf(plain));
            MethodHandle get = leaf("getScalar", scalar.bit(), scalar.width());
            return new ShapeCode(
                    explicitCastArguments(put, put.type().changeParameterType(0, plain)),
                    explicitCastArguments(get, get.type().changeReturnType(plain)));
        } else if (shape instanceof Shape.Shared shared) {
            return new ShapeCode(
                    leaf("putShared", shared.table(), shared.bit(), shared.width()),
                    leaf("getShared", shared.table(), shared.bit(), shared.width()));
        } else if (shape instanceof Shape.Items items) {
            return new ShapeCode(
                            leaf("putItems", items.bit(), items.width(), items.least(), items.length()),
                            leaf("getItems", items.type(), items.bit(), items.width(), items.least(), items.length()))
                    .copying(items.type());
        }
        Shape.Tuple tuple = (Shape.Tuple) shape;
        return (tuple.type().isRecord() ? ofRecord(tuple) : ofArray(tuple)).copying(tuple.type());
    }

    /** Going by way of a part's own class makes a value of any other fail its cast. */
    private ShapeCode copying(Class<?> type) throws ReflectiveOperationException {
        return new ShapeCode(foldArguments(as(Object.class).put, leaf("checkConstants")), get).as(type);
    }

    private static ShapeCode part(Shape shape, Class<?> declared) throws ReflectiveOperationException {
        ShapeCode code = of(shape);
        return (shape instanceof Shape.Scalar scalar && !declared.isPrimitive() ? code.as(scalar.type()) : code)
                .as(declared);
    }

    /** A constructor may change its arguments, so a record fits only if one that is made from its fields has the same. */
    private static ShapeCode ofRecord(Shape.Tuple tuple) throws ReflectiveOperationException {
        Class<?> type = tuple.type();
        List<Field> fields = ValueTypes.componentsOf(type);
        Constructor<?> canonical =
                type.getDeclaredConstructor(fields.stream().map(Field::getType).toArray(Class<?>[]::new));
        Access.open(canonical);
        MethodHandle make = lookup().unreflectConstructor(canonical);
        MethodHandle[] getters = new MethodHandle[fields.size()];
        for (int i = 0; i < getters.length; i++) {
            getters[i] = lookup().unreflectGetter(fields.get(i));
        }
        MethodHandle copy =
                permuteArguments(filterArguments(make, 0, getters), methodType(type, type), new int[getters.length]);
        return ofParts(tuple, getters, make, foldArguments(sameFields(type, getters), copy));
    }

    /** Returns a test of two records. An {@code equals} of their own may leave out a field on which the order of the moves depends. */
    private static MethodHandle sameFields(Class<?> type, MethodHandle[] getters) throws ReflectiveOperationException {
        MethodHandle differ = empty(methodType(boolean.class, type, type));
        MethodHandle same = dropArguments(constant(boolean.class, true), 0, type, type);
        for (MethodHandle getter : getters) {
            Class<?> declared = getter.type().returnType();
            Class<?> part = declared.isPrimitive() && ShapeFinder.widthOf(declared) > 0 ? long.class : Object.class;
            MethodHandle field = explicitCastArguments(getter, methodType(part, type));
            MethodHandle equal =
                    lookup().findStatic(ShapeCode.class, "areEqual", methodType(boolean.class, part, part));
            same = guardWithTest(filterArguments(equal, 0, field, field), same, differ);
        }
        return same;
    }

    static boolean areEqual(long a, long b) {
        return a == b;
    }

    static boolean areEqual(@Nullable Object a, @Nullable Object b) {
        return Objects.deepEquals(a, b);
    }

    private static ShapeCode ofArray(Shape.Tuple tuple) throws ReflectiveOperationException {
        int length = tuple.parts().size();
        MethodHandle[] getters = new MethodHandle[length];
        Arrays.setAll(getters, i -> insertArguments(arrayElementGetter(tuple.type()), 1, i));
        MethodHandle fits = insertArguments(
                lookup().findStatic(ShapeCode.class, "hasLength", methodType(boolean.class, Object[].class, int.class)),
                1,
                length);
        return ofParts(
                tuple,
                getters,
                identity(tuple.type()).asCollector(tuple.type(), length),
                fits.asType(methodType(boolean.class, tuple.type())));
    }

    static boolean hasLength(Object[] items, int length) {
        return items.length == length;
    }

    private static ShapeCode ofParts(Shape.Tuple tuple, MethodHandle[] getters, MethodHandle make, MethodHandle fits)
            throws ReflectiveOperationException {
        MethodHandle put = filterArguments(leaf("require"), 0, fits);
        MethodHandle get = dropArguments(make, getters.length, CONTEXT);
        for (int i = getters.length - 1; i >= 0; i--) {
            ShapeCode part = part(tuple.parts().get(i), getters[i].type().returnType());
            put = foldArguments(put, filterArguments(part.put, 0, getters[i]));
            get = foldArguments(get, i, part.get);
        }
        return new ShapeCode(put, get);
    }

    /** Returns a method of {@link Packing} with its first parameters bound, and with a packing as its last. */
    private static MethodHandle leaf(String name, Object... constants) throws ReflectiveOperationException {
        Method method = Arrays.stream(Packing.class.getDeclaredMethods())
                .filter(each -> each.getName().equals(name))
                .findFirst()
                .orElseThrow();
        MethodHandle bound = insertArguments(lookup().unreflect(method), 0, constants);
        return bound.type().lastParameterType() == Packing.class
                ? bound
                : dropArguments(bound, bound.type().parameterCount(), Packing.class);
    }
}
