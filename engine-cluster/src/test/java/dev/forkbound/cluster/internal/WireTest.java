package dev.forkbound.cluster.internal;

import static org.assertj.core.api.Assertions.assertThat;

import dev.forkbound.cluster.internal.schedule.Job;
import dev.forkbound.cluster.internal.schedule.SolutionReport;
import dev.forkbound.cluster.internal.schedule.Task;
import dev.forkbound.cluster.internal.schedule.TaskUpdate;
import dev.forkbound.cluster.internal.spi.PluginBundle;
import dev.forkbound.core.PuzzleException;
import dev.forkbound.core.internal.spi.work.Branch;
import dev.forkbound.core.internal.spi.work.Counts;
import dev.forkbound.core.internal.spi.work.MovePath;
import dev.forkbound.core.internal.spi.work.Round;
import dev.forkbound.core.internal.spi.work.RoundResult;
import dev.forkbound.core.internal.spi.work.Solution;
import dev.forkbound.core.internal.tree.Failures;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
import org.junit.jupiter.api.Test;

class WireTest {
    private static final MovePath TRAIL = MovePath.START.then(-5, 1).then(9, 0);
    private static final List<Branch> BRANCHES =
            List.of(new Branch(TRAIL, 3, 0.25), new Branch(TRAIL.then(2, 4), -1, 0.5, 700));

    @Test
    void everyMessageComesBackAsItWasSent() {
        Task task = new Task(1, new Round(Round.TableAction.AGE, 3, 4, true, 5, 6, 7, true, true), BRANCHES);
        assertSurvives(task, out -> Wire.writeTask(out, task), Wire::readTask);
        RoundResult result = new RoundResult(
                BRANCHES,
                new Solution(7, TRAIL),
                0,
                8,
                new Counts(1, 2, 3, 4, 5, 6),
                List.of(new Solution(9, TRAIL)),
                true,
                true);
        assertSurvives(result, out -> Wire.writeResult(out, result), Wire::readResult);
        Job job = new Job("판.txt", "1 2\u00a03\r\n".repeat(20_000), true, 9);
        assertSurvives(job, out -> Wire.writeJob(out, job), Wire::readJob);
        PluginBundle bundle =
                new PluginBundle("a.B", "v", Map.of("moves", "3", "name", ""), List.of(new byte[] {1, 2}, new byte[0]));
        assertSurvives(bundle, out -> Wire.writeBundle(out, bundle), Wire::readBundle);
        SolutionReport report = new SolutionReport(3, new Solution(Long.MIN_VALUE, TRAIL));
        assertSurvives(report, out -> Wire.writeReport(out, report), Wire::readReport);
        for (TaskUpdate update :
                List.of(new TaskUpdate(1, OptionalLong.empty(), true), new TaskUpdate(2, OptionalLong.of(-3), false))) {
            assertSurvives(update, out -> Wire.writeUpdate(out, update), Wire::readUpdate);
        }
    }

    private static <T> void assertSurvives(T message, Wire.Writer writer, Wire.Reader<T> reader) {
        assertThat(Wire.decode(Wire.encode(writer), reader))
                .usingRecursiveComparison()
                .isEqualTo(message);
    }

    @Test
    void failureKeepsItsMessagePathAndPlace() {
        PuzzleException sent = Failures.thrown(new ArithmeticException("odd"), List.of("up", "left"));

        PuzzleException got = Wire.decode(Wire.encode(out -> Wire.writeFailure(out, sent)), Wire::readFailure);

        assertThat(got).hasMessage("the puzzle threw java.lang.ArithmeticException: odd (path: up,left)");
        assertThat(got.getCause().getStackTrace()[0].getFileName()).isEqualTo("WireTest.java");
    }
}
