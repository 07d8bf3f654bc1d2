package dev.forkbound.cluster.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.forkbound.cluster.internal.schedule.Job;
import dev.forkbound.cluster.internal.schedule.SolutionReport;
import dev.forkbound.cluster.internal.schedule.Task;
import dev.forkbound.cluster.internal.schedule.TaskUpdate;
import dev.forkbound.cluster.internal.spi.PluginBundle;
import dev.forkbound.cluster.internal.spi.WorkerThreads;
import dev.forkbound.core.PuzzleException;
import dev.forkbound.core.internal.spi.work.Branch;
import dev.forkbound.core.internal.spi.work.Counts;
import dev.forkbound.core.internal.spi.work.MovePath;
import dev.forkbound.core.internal.spi.work.Round;
import dev.forkbound.core.internal.spi.work.RoundResult;
import dev.forkbound.core.internal.spi.work.Solution;
import dev.forkbound.core.internal.tree.Failures;
import java.io.File;
import java.io.InvalidClassException;
import java.io.Serializable;
import java.net.InetAddress;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class WireTest {
    private static final MovePath TRAIL = MovePath.START.then(-5, 1).then(9, 0);
    private static final List<Branch> BRANCHES =
            List.of(new Branch(TRAIL, 3, 0.25), new Branch(TRAIL.then(2, 4), -1, 0.5, 700));

    @Test
    void everyMessageComesBackAsItWasSent() {
        Task task = new Task(1, new Round(Round.TableAction.AGE, 3, 4, true, 5, 6, 7, true, true), BRANCHES);
        assertSurvives(task);
        RoundResult result = new RoundResult(
                BRANCHES,
                new Solution(7, TRAIL),
                0,
                8,
                new Counts(1, 2, 3, 4, 5, 6),
                List.of(new Solution(9, TRAIL)),
                true,
                true);
        assertSurvives(result);
        Job job = new Job("판.txt", "1 2\u00a03\r\n".repeat(20_000), true, 9);
        assertSurvives(job);
        PluginBundle bundle =
                new PluginBundle("a.B", "v", Map.of("moves", "3", "name", ""), List.of(new byte[] {1, 2}, new byte[0]));
        assertSurvives(bundle);
        SolutionReport report = new SolutionReport(3, new Solution(Long.MIN_VALUE, TRAIL));
        assertSurvives(report);
        assertSurvives(new TaskUpdate(2, -3, false));
        Address address = new Address(InetAddress.getLoopbackAddress(), 47500, 47501);
        assertSurvives(
                new LocalWorker.Orders(address, new ClusterKey(new byte[] {1}), new WorkerThreads(1, 2), "folder"));
    }

    private static void assertSurvives(Serializable message) {
        assertThat(Wire.decode(Wire.encode(message), message.getClass()))
                .usingRecursiveComparison()
                .isEqualTo(message);
    }

    @Test
    void longestPathsSurviveAndTheirCommonPartIsSentOnce() {
        MovePath trunk = MovePath.of(IntStream.range(0, MovePath.LONGEST).toArray());
        List<Branch> branches = IntStream.range(0, 20)
                .mapToObj(move -> new Branch(trunk.then(move, move), 0, 0))
                .toList();

        byte[] bytes = Wire.encode(new Task(1, new Round(Round.TableAction.AGE, 3, 4, true, 5, 6), branches));

        assertThat(bytes.length).isLessThan(10 * MovePath.LONGEST);
        assertThat(Wire.decode(bytes, Task.class).branches())
                .usingElementComparator(Branch::compareTo)
                .isEqualTo(branches);
    }

    @Test
    void classThatNoMessageHoldsIsRefused() {
        assertThatThrownBy(() -> Wire.decode(Wire.encode(new File("x")), Object.class))
                .hasCauseInstanceOf(InvalidClassException.class);
    }

    @Test
    void handshakeHasTheFormThatEveryReleaseReads() {
        byte[] message = {0, 0, 0, 3, '1', '.', '0', 7};

        assertThat(Handshake.of("1.0", (byte) 7)).isEqualTo(message);
        assertThat(Handshake.text(message)).isEqualTo("1.0");
        assertThat(Handshake.rest(message)).containsExactly(7);
    }

    @Test
    void failureKeepsItsMessagePathAndPlace() {
        PuzzleException sent = Failures.thrown(new ArithmeticException("odd"), List.of("up", "left"));

        PuzzleException got = Wire.decode(
                WorkerEndpoint.attempt(() -> {
                    throw sent;
                }),
                PuzzleException.class);

        assertThat(got).hasMessage("the puzzle threw java.lang.ArithmeticException: odd (path: up,left)");
        assertThat(got.getCause().getStackTrace()[0].getFileName()).isEqualTo("WireTest.java");
    }
}
