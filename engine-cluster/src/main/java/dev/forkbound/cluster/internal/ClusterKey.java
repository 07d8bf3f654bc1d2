package dev.forkbound.cluster.internal;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.forkbound.cluster.internal.spi.ClusterRefusal;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.Serializable;
import java.nio.channels.Channels;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.FileAttribute;
import java.nio.file.attribute.PosixFilePermission;
import java.nio.file.attribute.PosixFilePermissions;
import java.security.GeneralSecurityException;
import java.security.KeyStore;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import javax.net.ssl.KeyManagerFactory;
import javax.net.ssl.SSLContext;
import javax.net.ssl.TrustManagerFactory;

/**
 * The secret that all nodes of a cluster share: a PKCS #12 store with one key pair and its self-signed certificate.
 * Each node presents that certificate, and trusts no other.
 */
@SuppressWarnings("ArrayRecordComponent") // It is never compared.
record ClusterKey(byte[] store) implements Serializable {
    /** The format demands a password. What protects the key is its file's permissions. */
    private static final String PASSWORD = "forkbound";

    private static final String ALIAS = "cluster";
    private static final int MOST_BYTES = 1 << 16;
    private static final Set<PosixFilePermission> OWNER = PosixFilePermissions.fromString("rwx------");

    /** Makes a key, by way of a file in a private folder: Java has no API that signs a certificate. */
    static ClusterKey generate(Path scratch) {
        Path file = scratch.resolve("key");
        Path keytool = Path.of(System.getProperty("java.home"), "bin", "keytool");
        List<String> command = new ArrayList<>(List.of(keytool.toString(), "-keystore", file.toString()));
        command.addAll(List.of("-genkeypair", "-alias", ALIAS, "-storetype", "PKCS12", "-storepass", PASSWORD));
        command.addAll(List.of("-keyalg", "EC", "-groupname", "secp256r1", "-dname", "CN=forkbound"));
        command.addAll(List.of("-startdate", "-7d", "-validity", "36500", "-J-XX:TieredStopAtLevel=1"));
        try {
            Process process =
                    new ProcessBuilder(command).redirectErrorStream(true).start();
            process.getOutputStream().close();
            String said = new String(process.getInputStream().readAllBytes(), UTF_8);
            if (process.onExit().join().exitValue() != 0) {
                throw new IOException(said.strip());
            }
            ClusterKey key = new ClusterKey(Files.readAllBytes(file));
            Files.delete(file);
            return key;
        } catch (IOException e) {
            throw new ClusterRefusal("cannot make a key with " + keytool, e);
        }
    }

    /** Reads a key file, or refuses it. */
    static ClusterKey read(Path file) {
        try (InputStream in = Files.newInputStream(file)) {
            ClusterKey key = new ClusterKey(in.readNBytes(MOST_BYTES));
            if (!key.isValid()) {
                throw new ClusterRefusal(
                        file + ": not a cluster key; make one with 'forkbound cluster-key FILE', and copy"
                                + " it byte for byte");
            }
            if (hasPermissions(file) && !OWNER.containsAll(Files.getPosixFilePermissions(file))) {
                throw new ClusterRefusal(
                        file + ": other users have access to this key, and whoever has it can run code on"
                                + " the cluster; 'chmod 600' it");
            }
            return key;
        } catch (IOException e) {
            throw new ClusterRefusal(file, e);
        }
    }

    /** Writes a new file, which at no moment is readable by others. */
    void write(Path file) {
        FileAttribute<?>[] ownerOnly = hasPermissions(file)
                ? new FileAttribute<?>[] {
                    PosixFilePermissions.asFileAttribute(PosixFilePermissions.fromString("rw-------"))
                }
                : new FileAttribute<?>[0];
        try (OutputStream out = Channels.newOutputStream(Files.newByteChannel(
                file, Set.of(StandardOpenOption.CREATE_NEW, StandardOpenOption.WRITE), ownerOnly))) {
            out.write(store);
        } catch (FileAlreadyExistsException e) {
            throw new ClusterRefusal(
                    file + ": already exists, and a key is never overwritten; delete it or name another");
        } catch (IOException e) {
            throw new ClusterRefusal(file, e);
        }
    }

    private static boolean hasPermissions(Path file) {
        return file.getFileSystem().supportedFileAttributeViews().contains("posix");
    }

    private boolean isValid() {
        try {
            return load().isKeyEntry(ALIAS);
        } catch (IOException | GeneralSecurityException e) {
            return false;
        }
    }

    private KeyStore load() throws IOException, GeneralSecurityException {
        KeyStore keys = KeyStore.getInstance("PKCS12");
        keys.load(new ByteArrayInputStream(store), PASSWORD.toCharArray());
        return keys;
    }

    /** Returns TLS that proves this key, and accepts only this key. */
    SSLContext tls() {
        try {
            KeyStore keys = load();
            KeyManagerFactory own = KeyManagerFactory.getInstance(KeyManagerFactory.getDefaultAlgorithm());
            own.init(keys, PASSWORD.toCharArray());
            TrustManagerFactory trusted = TrustManagerFactory.getInstance(TrustManagerFactory.getDefaultAlgorithm());
            trusted.init(keys);
            SSLContext context = SSLContext.getInstance("TLSv1.3");
            context.init(own.getKeyManagers(), trusted.getTrustManagers(), null);
            return context;
        } catch (IOException | GeneralSecurityException e) {
            throw new IllegalStateException("cannot set up TLS with the cluster's key", e);
        }
    }
}
