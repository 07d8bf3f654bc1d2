package dev.forkbound.cluster.internal;

import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.regex.Pattern;

/** The worker processes that a coordinator starts on its own machine, with its own Java and class path. */
final class LocalWorkers implements AutoCloseable {
    /** The JVM's options that are passed on. Those for agents, debuggers and JMX would clash, or open ports. */
    private static final Pattern INHERITED = Pattern.compile(
            "(--add-opens|--enable-|-ea|-Xm[sx]|-Xss|-Xlog:(disable|.*:stderr)|-XX:[+-](Use|Unlock)|-XX:(MaxRAM|TieredStop|CompileCommand=)|-D(?!com\\.sun\\.management|slf4j)).*");

    private final List<Process> processes = new CopyOnWriteArrayList<>();

    /** Starts them. Each is given to {@code onExit} when it has ended. */
    @SuppressWarnings("FutureReturnValueIgnored") // Nothing waits for the listener.
    void start(int count, LocalWorker.Orders orders, Consumer<Process> onExit) {
        List<String> command = new ArrayList<>();
        command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
        ManagementFactory.getRuntimeMXBean().getInputArguments().stream()
                .filter(INHERITED.asMatchPredicate())
                .forEach(command::add);
        // A killed JVM would leave its file of performance counters behind.
        command.add("-XX:-UsePerfData");
        command.addAll(List.of("-cp", System.getProperty("java.class.path"), LocalWorker.class.getName()));
        ProcessBuilder builder = new ProcessBuilder(command)
                .redirectOutput(ProcessBuilder.Redirect.DISCARD)
                .redirectError(ProcessBuilder.Redirect.INHERIT);
        // What these hold is among the options above, and each JVM would announce them again.
        builder.environment().keySet().removeAll(List.of("JAVA_TOOL_OPTIONS", "JDK_JAVA_OPTIONS", "_JAVA_OPTIONS"));
        try {
            for (int i = 0; i < count; i++) {
                Process process = builder.start();
                processes.add(process);
                process.getOutputStream().write(Wire.encode(orders));
                process.getOutputStream().flush();
            }
        } catch (IOException e) {
            throw new IllegalStateException("cannot start a local worker: " + e.getMessage(), e);
        }
        processes.forEach(process -> process.onExit().thenAccept(onExit));
    }

    int alive() {
        return (int) processes.stream().filter(Process::isAlive).count();
    }

    /** Kills some of them. They have nothing to save, and their files are in the coordinator's folder. */
    void end(Predicate<Process> which) {
        processes.stream().filter(which).forEach(process -> process.toHandle().destroyForcibly());
    }

    @Override
    public void close() {
        end(process -> true);
        processes.forEach(process -> process.onExit().join());
    }
}
