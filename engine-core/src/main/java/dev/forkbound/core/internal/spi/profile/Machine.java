package dev.forkbound.core.internal.spi.profile;

import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.lang.management.GarbageCollectorMXBean;
import java.lang.management.ManagementFactory;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.stream.Stream;

/** Says where something was measured. */
public final class Machine {
    private Machine() {}

    /** Returns the processor, the system and the JVM, as sentences. */
    public static String describe() {
        String collectors = ManagementFactory.getGarbageCollectorMXBeans().stream()
                .map(GarbageCollectorMXBean::getName)
                .collect(joining(", "));
        return processor() + ", " + System.getProperty("os.name") + ". " + System.getProperty("java.vm.name") + " "
                + Runtime.version() + ", with a heap of "
                + String.format(Locale.ROOT, "%,d", Runtime.getRuntime().maxMemory() >> 20)
                + " MB (" + collectors + ").";
    }

    /** Java does not know the processor's model. Linux and Windows each tell it in their own way. */
    public static String processor() {
        String otherwise = System.getenv().getOrDefault("PROCESSOR_IDENTIFIER", System.getProperty("os.arch"));
        try (Stream<String> lines = Files.lines(Path.of("/proc/cpuinfo"), StandardCharsets.ISO_8859_1)) {
            return lines.filter(line -> line.startsWith("model name"))
                    .map(line -> line.substring(line.indexOf(':') + 1).strip())
                    .findFirst()
                    .orElse(otherwise);
        } catch (IOException e) {
            return otherwise;
        }
    }
}
