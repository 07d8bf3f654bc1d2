package dev.forkbound.core.internal.checkpoint;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.hash.Hashing;
import com.google.common.primitives.Bytes;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeSet;

/** The checkpoint of one search: a mark, a format version, the search's identity, a snapshot and a checksum. */
public final class CheckpointFile {
    private static final byte[] MARK = "FORKBOUND CHECKPOINT\n".getBytes(US_ASCII);
    private static final int FORMAT = 1;
    private static final int CHECKSUM_BYTES = 32;

    private final Path file;
    private final Map<String, String> identity;

    /** The identity holds, by name, whatever must be the same for a search to resume from this file. */
    public CheckpointFile(Path file, Map<String, String> identity) {
        this.file = file;
        this.identity = new LinkedHashMap<>(identity);
    }

    /**
     * Returns what was saved, or nothing if there is no such file.
     *
     * @throws IOException with a message for the user, if the file is unreadable, damaged or from another search
     */
    public Optional<Snapshot> load() throws IOException {
        if (!Files.exists(file)) {
            return Optional.empty();
        }
        DataInputStream in = new DataInputStream(new ByteArrayInputStream(verifiedContents()));
        int format = in.readInt();
        if (format != FORMAT) {
            throw refusal("has format " + format + ", which needs a later release of Forkbound");
        }
        Map<String, String> saved = new LinkedHashMap<>();
        for (int left = in.readInt(); left > 0; left--) {
            saved.put(readText(in), readText(in));
        }
        requireSameSearch(saved);
        return Optional.of(Codec.readSnapshot(in));
    }

    /** Returns the bytes between the mark and the checksum. Those two will be the same in every format. */
    private byte[] verifiedContents() throws IOException {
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
        byte[] contents = Arrays.copyOf(rest, Math.max(0, rest.length - CHECKSUM_BYTES));
        if (!Arrays.equals(checksum(contents), Arrays.copyOfRange(rest, contents.length, rest.length))) {
            throw refusal("is damaged: its checksum does not match");
        }
        return contents;
    }

    private void requireSameSearch(Map<String, String> saved) throws IOException {
        // A part that a later release adds must be left out of the identity while it has its default value.
        Map<String, String> parts = new LinkedHashMap<>(identity);
        new TreeSet<>(saved.keySet()).forEach(part -> parts.putIfAbsent(part, "not set"));
        for (Map.Entry<String, String> part : parts.entrySet()) {
            String name = part.getKey();
            if (!Objects.equals(saved.get(name), identity.get(name))) {
                throw refusal("belongs to another search: its " + name + " is " + saved.getOrDefault(name, "not set")
                        + ", and here it is " + part.getValue());
            }
        }
    }

    private IOException refusal(String problem) {
        return new IOException(
                "checkpoint " + file + " " + problem + ". It was left as it is; to start afresh, name a new file");
    }

    /**
     * Replaces the file's contents, or leaves them as they were.
     *
     * @throws IOException with a message for the user
     */
    public void save(Snapshot snapshot) throws IOException {
        ByteArrayOutputStream buffer = new ByteArrayOutputStream();
        DataOutputStream out = new DataOutputStream(buffer);
        out.writeInt(FORMAT);
        out.writeInt(identity.size());
        for (Map.Entry<String, String> part : identity.entrySet()) {
            writeText(out, part.getKey());
            writeText(out, part.getValue());
        }
        Codec.writeSnapshot(out, snapshot);
        byte[] contents = buffer.toByteArray();
        try {
            AtomicFile.write(file, Bytes.concat(MARK, contents, checksum(contents)));
        } catch (IOException e) {
            // These two have only a path as their message, which may be that of the draft.
            String reason = e instanceof NoSuchFileException
                    ? "no such file or folder"
                    : e instanceof AccessDeniedException ? "permission denied" : e.getMessage();
            throw new IOException("cannot write checkpoint " + file + ": " + reason, e);
        }
    }

    private static byte[] checksum(byte[] contents) {
        return Hashing.sha256().hashBytes(Bytes.concat(MARK, contents)).asBytes();
    }

    private static void writeText(DataOutputStream out, String text) throws IOException {
        byte[] bytes = text.getBytes(UTF_8);
        out.writeInt(bytes.length);
        out.write(bytes);
    }

    private static String readText(DataInputStream in) throws IOException {
        return new String(in.readNBytes(in.readInt()), UTF_8);
    }
}
