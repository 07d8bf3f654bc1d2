package dev.forkbound.core.internal.checkpoint;

import static java.nio.charset.StandardCharsets.US_ASCII;

import com.google.common.hash.Hashing;
import com.google.common.hash.HashingOutputStream;
import dev.forkbound.core.internal.spi.search.FileErrors;
import dev.forkbound.core.internal.spi.search.Settings;
import dev.forkbound.core.internal.spi.work.Fields;
import java.io.BufferedOutputStream;
import java.io.ByteArrayInputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import java.util.TreeSet;
import java.util.function.UnaryOperator;

/** The checkpoint of one search: a mark, a format version, the search's identity, a snapshot and a checksum. */
public final class CheckpointFile {

    private static final byte[] MARK = "FORKBOUND CHECKPOINT\n".getBytes(US_ASCII);
    private static final int FORMAT = 4;
    private static final int CHECKSUM_BYTES = 32;

    private final Path file;
    private final UnaryOperator<Map<String, String>> upgrade;
    private final Map<String, String> identity;
    private int format = FORMAT;

    /** Touches no file yet. */
    public CheckpointFile(Settings.Saving saving) {
        this.upgrade = saving.upgrade();
        this.file = saving.file();
        this.identity = saving.identity();
    }

    /**
     * Returns what was saved, or a search that has not begun if there is no such file.
     *
     * @throws IOException with a message for the user, if the file is unreadable, damaged or from another search
     */
    public Snapshot load() throws IOException {
        if (!Files.exists(file)) {
            return Snapshot.START;
        }
        DataInputStream in = new DataInputStream(verifiedContents());
        format = in.readInt();
        if (format < 1 || format > FORMAT) {
            throw refusal("has format " + format + ", which needs a later release of Forkbound");
        }
        Map<String, String> saved = new LinkedHashMap<>();
        for (int left = in.readInt(); left > 0; left--) {
            saved.put(Fields.readText(in), Fields.readText(in));
        }
        requireSameSearch(upgrade.apply(saved));
        return format == 1
                ? Codec.readFormatOne(in, "deepening".equals(saved.get("kind")))
                : Codec.readSnapshot(in, format);
    }

    /** Returns the format of what was loaded. */
    public int format() {
        return format;
    }

    /** Returns the bytes between the mark and the checksum. Those two will be the same in every format. */
    private InputStream verifiedContents() throws IOException {
        if (!Files.isRegularFile(file)) {
            throw refusal("is not a regular file");
        }
        byte[] rest;
        try (InputStream in = new FileInputStream(file.toFile())) {
            if (!Arrays.equals(in.readNBytes(MARK.length), MARK)) {
                throw refusal(Files.size(file) == 0 ? "is empty" : "is damaged, or is not a checkpoint");
            }
            rest = in.readAllBytes();
        }
        int length = Math.max(0, rest.length - CHECKSUM_BYTES);
        byte[] checksum = Hashing.sha256()
                .newHasher()
                .putBytes(MARK)
                .putBytes(rest, 0, length)
                .hash()
                .asBytes();
        if (!Arrays.equals(checksum, Arrays.copyOfRange(rest, length, rest.length))) {
            throw refusal("is damaged: its checksum does not match");
        }
        return new ByteArrayInputStream(rest, 0, length);
    }

    private void requireSameSearch(Map<String, String> saved) throws IOException {
        // A part that a later release adds must be left out of the identity while it has its default value.
        Map<String, String> parts = new LinkedHashMap<>(identity);
        new TreeSet<>(saved.keySet()).forEach(part -> parts.putIfAbsent(part, "not set"));
        for (Map.Entry<String, String> part : parts.entrySet()) {
            String name = part.getKey();
            if (!Objects.equals(saved.get(name), identity.get(name))) {
                String cure = name.equals(Settings.Saving.VERSION) && saved.containsKey(name)
                        ? ". If its rules and move codes are the same, have its version() return \"" + saved.get(name)
                                + "\""
                        : "";
                throw refusal("belongs to another search: its " + name + " is " + saved.getOrDefault(name, "not set")
                        + ", and here it is " + part.getValue() + cure);
            }
        }
    }

    /** Returns the exception for a file that cannot be resumed. */
    public IOException refusal(String problem) {
        return new IOException(
                "checkpoint " + file + " " + problem + ". It was left as it is; to start afresh, name a new file");
    }

    /**
     * Replaces the file's contents, or leaves them as they were.
     *
     * @throws IOException with a message for the user
     */
    public void save(Snapshot snapshot) throws IOException {
        try {
            AtomicFile.write(file, stream -> write(stream, snapshot));
        } catch (IOException e) {
            // A message with the name of the draft in it would differ each time, and so be repeated.
            throw new IOException("cannot write checkpoint " + file + ": " + FileErrors.reason(e), e);
        }
    }

    private void write(OutputStream stream, Snapshot snapshot) throws IOException {
        HashingOutputStream hashed = new HashingOutputStream(Hashing.sha256(), stream);
        DataOutputStream out = new DataOutputStream(new BufferedOutputStream(hashed));
        out.write(MARK);
        out.writeInt(FORMAT);
        out.writeInt(identity.size());
        for (Map.Entry<String, String> part : identity.entrySet()) {
            Fields.writeText(out, part.getKey());
            Fields.writeText(out, part.getValue());
        }
        Codec.writeSnapshot(out, snapshot);
        out.flush();
        stream.write(hashed.hash().asBytes());
    }
}
