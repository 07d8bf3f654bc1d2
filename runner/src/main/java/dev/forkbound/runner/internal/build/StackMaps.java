package dev.forkbound.runner.internal.build;

import java.io.IOException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.stream.Stream;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassVisitor;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Opcodes;

/**
 * Adds stack maps to picocli's classes in a jar. They are compiled for Java 5, and the JVM verifies such classes on every run, even from a
 * class-data archive. That is a tenth of a judge-sized run.
 */
public final class StackMaps {
    private StackMaps() {}

    /** Rewrites the jar that the one argument names. */
    public static void main(String[] args) throws IOException {
        try (FileSystem jar = FileSystems.newFileSystem(Path.of(args[0]));
                Stream<Path> files = Files.list(jar.getPath("picocli"))) {
            for (Path file :
                    files.filter(path -> path.toString().endsWith(".class")).toList()) {
                FileTime time = Files.getLastModifiedTime(file);
                Files.write(file, forJava8(Files.readAllBytes(file)));
                Files.setLastModifiedTime(file, time);
            }
        }
    }

    private static byte[] forJava8(byte[] code) {
        ClassWriter writer = new ClassWriter(ClassWriter.COMPUTE_FRAMES);
        ClassVisitor upgrade = new ClassVisitor(Opcodes.ASM9, writer) {
            @Override
            public void visit(
                    int version, int access, String name, String signature, String parent, String[] interfaces) {
                super.visit(Opcodes.V1_8, access, name, signature, parent, interfaces);
            }
        };
        new ClassReader(code).accept(upgrade, 0);
        return writer.toByteArray();
    }
}
