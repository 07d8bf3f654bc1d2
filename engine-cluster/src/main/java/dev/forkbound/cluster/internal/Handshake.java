package dev.forkbound.cluster.internal;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.primitives.Bytes;
import com.google.common.primitives.Ints;
import java.util.Arrays;

/** The form of the messages before two nodes know each other's release, which must not change: a length, a text, and any further bytes. */
final class Handshake {
    private Handshake() {}

    static byte[] of(String text, byte... rest) {
        byte[] encoded = text.getBytes(UTF_8);
        return Bytes.concat(Ints.toByteArray(encoded.length), encoded, rest);
    }

    static String text(byte[] message) {
        return new String(message, Integer.BYTES, Ints.fromByteArray(message), UTF_8);
    }

    static byte[] rest(byte[] message) {
        return Arrays.copyOfRange(message, Integer.BYTES + Ints.fromByteArray(message), message.length);
    }
}
