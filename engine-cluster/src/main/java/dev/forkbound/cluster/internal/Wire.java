package dev.forkbound.cluster.internal;

import dev.forkbound.core.internal.spi.work.MovePath;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.ObjectInputFilter;
import java.io.ObjectInputStream;
import java.io.ObjectOutputStream;
import java.io.OutputStream;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** Turns a message into bytes for Ignite, which cannot serialise records itself. Both ends run one release, so the form may change. */
final class Wire {
    private static final ObjectInputFilter KNOWN_CLASSES = ObjectInputFilter.Config.createFilter(
            "dev.forkbound.**;com.google.common.collect.*;java.lang.*;java.util.*;java.net.Inet*;!*");

    private Wire() {}

    static byte[] encode(Serializable message) {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (Writer out = new Writer(bytes)) {
            out.writeObject(message);
        } catch (IOException e) {
            throw new IllegalStateException("cannot write a message", e);
        }
        return bytes.toByteArray();
    }

    static <T> T decode(byte[] bytes, Class<T> type) {
        return read(new ByteArrayInputStream(bytes), type);
    }

    static <T> T read(InputStream in, Class<T> type) {
        try {
            return type.cast(new Reader(in).readObject());
        } catch (IOException | ClassNotFoundException e) {
            throw new IllegalStateException("cannot read a message", e);
        }
    }

    /** A path as its difference from the one before. Sent link by link, a long one would overflow the stack. */
    @SuppressWarnings("ArrayRecordComponent") // It is never compared.
    private record Detour(int shared, int[] moves, int[] ranks) implements Serializable {}

    private static final class Writer extends ObjectOutputStream {
        private MovePath previous = MovePath.START;

        Writer(OutputStream out) throws IOException {
            super(out);
            enableReplaceObject(true);
        }

        @Override
        protected Object replaceObject(Object part) {
            if (part instanceof MovePath path) {
                int shared = path.sharedLength(previous);
                MovePath[] steps = path.stepsAfter(shared);
                previous = path;
                return new Detour(
                        shared,
                        Stream.of(steps).mapToInt(MovePath::move).toArray(),
                        Stream.of(steps).mapToInt(MovePath::rank).toArray());
            }
            // Not every kind of list can be serialised.
            return part instanceof List<?> list ? new ArrayList<>(list) : part;
        }
    }

    private static final class Reader extends ObjectInputStream {
        private MovePath path = MovePath.START;

        Reader(InputStream in) throws IOException {
            super(in);
            enableResolveObject(true);
            setObjectInputFilter(KNOWN_CLASSES);
        }

        @Override
        protected Object resolveObject(Object part) {
            if (!(part instanceof Detour detour)) {
                return part;
            }
            path = path.prefix(detour.shared);
            for (int i = 0; i < detour.moves.length; i++) {
                path = path.then(detour.moves[i], detour.ranks[i]);
            }
            return path;
        }
    }
}
