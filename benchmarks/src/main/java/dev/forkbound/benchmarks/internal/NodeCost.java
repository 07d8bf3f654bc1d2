package dev.forkbound.benchmarks.internal;

import dev.forkbound.api.Instance;
import dev.forkbound.core.Search;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.openjdk.jmh.annotations.AuxCounters;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Level;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;

/** The JMH benchmark: an operation searches each input of a set, on one thread, for up to {@link #nodeLimit} nodes. */
@State(Scope.Benchmark)
public class NodeCost {
    @Param({"2048", "shark", "shark-unbatched", "loop", "control"})
    public String work = "";

    @Param("benchmarks/inputs")
    public String inputs = "";

    @Param("1000000")
    public long nodeLimit;

    private List<Instance<?>> instances = List.of();

    /** Lets JMH report nodes a second beside operations a second. */
    @State(Scope.Thread)
    @AuxCounters(AuxCounters.Type.OPERATIONS)
    public static class Counter {
        public long nodes;

        @Setup(Level.Iteration)
        public void clear() {
            nodes = 0;
        }
    }

    @Setup
    public void read() {
        instances = switch (work) {
            case "2048" -> read("2048", "2048-15", Map.of("moves", 15));
            case "shark", "shark-unbatched" -> read("shark", "shark", Map.of());
            default -> List.of(new BareTree(work.equals("loop")).instance());
        };
    }

    private List<Instance<?>> read(String puzzle, String folder, Map<String, ?> settings) {
        return Disk.list(Path.of(inputs, folder), "*.in").stream()
                .<Instance<?>>map(file -> Puzzles.read(puzzle, Disk.read(file), settings))
                .toList();
    }

    @Benchmark
    public void search(Counter counter) {
        for (Instance<?> instance : instances) {
            counter.nodes += Search.of(instance)
                    .pruning(!work.equals("shark-unbatched"))
                    .threads(1)
                    .nodeLimit(nodeLimit)
                    .run()
                    .statistics()
                    .nodes();
        }
    }
}
