package dev.forkbound.runner.internal.profile;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.forkbound.api.Instance;
import dev.forkbound.api.Moves;
import dev.forkbound.api.SearchProblem;
import dev.forkbound.core.internal.spi.profile.Curve;
import dev.forkbound.core.internal.spi.profile.Phase;
import dev.forkbound.core.internal.spi.profile.Profile;
import dev.forkbound.core.internal.spi.profile.Profiler;
import dev.forkbound.core.internal.spi.profile.Projection;
import dev.forkbound.core.internal.spi.profile.SampleReport;
import dev.forkbound.core.internal.spi.profile.Scaling;
import dev.forkbound.core.internal.spi.profile.ScalingRow;
import dev.forkbound.core.internal.spi.profile.TimedRun;
import dev.forkbound.core.internal.spi.profile.Timeline;
import dev.forkbound.core.internal.spi.search.Capacity;
import dev.forkbound.core.internal.spi.search.Settings;
import dev.forkbound.runner.internal.profile.PathDrawing.Run;
import dev.forkbound.runner.internal.shell.Origin;
import dev.forkbound.runner.internal.solve.Answers;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PageTest {
    /** One path, whose states after the first are all drawn alike. */
    private record Chain(int length, boolean solvable, String drawing) implements SearchProblem<Integer> {
        @Override
        public Integer start() {
            return 0;
        }

        @Override
        public void moves(Integer at, Moves out) {
            if (at < length) {
                out.add(0);
            }
        }

        @Override
        public Integer apply(Integer at, int move, Integer spare) {
            return at + 1;
        }

        @Override
        public boolean isSolution(Integer at) {
            return solvable;
        }

        @Override
        public String moveName(Integer at, int move) {
            return drawing;
        }

        @Override
        public String render(Integer at) {
            return at == 0 ? "" : drawing;
        }
    }

    private static Profile profile(Instance<?> instance) throws InterruptedException {
        return new Profiler(Settings.of(instance), () -> Settings.of(instance))
                .run(List.of(1), 1, true, Duration.ZERO, step -> {});
    }

    private static String page(Instance<?> instance) throws InterruptedException {
        return page(instance, profile(instance));
    }

    private static String page(Instance<?> instance, Profile profile) {
        Summary summary =
                new Summary(Answers.of((text, options) -> instance, instance), new Origin("input", 0), profile, null);
        return Page.of(summary, instance, List.of("--<b>"));
    }

    /** Every part is as large as the profiler can make it, and the drawings are of what grows most when escaped. */
    @ParameterizedTest
    @ValueSource(strings = {"\"", "\033[31mx", "한"})
    void largestPossiblePageIsUnderFiveMegabytes(String letter) throws InterruptedException {
        Instance<Integer> instance = Instance.optimizing(new Chain(10_000, true, letter.repeat(20_000)), at -> at);
        Profile real = profile(instance);
        long nanos = 512L << 31;
        TimedRun trial = real.scaling().base().trials().get(0);

        List<ScalingRow> rows = IntStream.rangeClosed(1, Capacity.MOST_THREADS)
                .mapToObj(threads -> new ScalingRow(threads, List.of(trial, trial)))
                .toList();
        Timeline timeline = new Timeline(Capacity.MOST_THREADS);
        for (int worker = Timeline.SERIAL; worker < Capacity.MOST_THREADS; worker++) {
            for (long from = 0; from < nanos; from += nanos / 512) {
                timeline.add(worker, from, from + nanos / 1400, true);
            }
        }
        List<Curve.Step> steps = IntStream.range(0, Curve.MOST_STEPS)
                .mapToObj(step -> new Curve.Step(nanos / 512 * step, step))
                .toList();
        Profile largest = new Profile(
                real.outcome(),
                real.first(),
                new Scaling(rows, 2),
                timeline,
                new SampleReport(
                        nanos,
                        real.report().samples(),
                        Map.of(Phase.APPLY, 0.75, Phase.ENGINE, 0.25),
                        real.report().levels(),
                        true,
                        steps,
                        steps,
                        new Projection(Map.of(1, nanos))),
                real.diagnosis());

        String page = page(instance, largest);

        assertThat(page.getBytes(UTF_8).length).isLessThan(5_000_000);
        assertThat(List.of("Move 59: ", "9881 not shown", "Move 9941: ", "Move 10000: ", ">75%<"))
                .allMatch(page::contains);
    }

    @Test
    void puzzlesOwnTextStaysText() throws InterruptedException {
        String page = page(Instance.optimizing(new Chain(1, true, "</pre><script>\033[32m<x>"), at -> at));

        assertThat(page)
                .doesNotContain("<script>", "<x>", "\033", "--<b>")
                .contains(
                        "forkbound profile --&lt;b&gt;", Runtime.version().toString(), "<b class=\"c2\">&lt;x&gt;</b>");
    }

    @Test
    void valuesAtTheEndsOfTheRangeStillMakeAChart() throws InterruptedException {
        Chain chain = new Chain(1, true, "x");

        assertThat(page(Instance.optimizing(chain, at -> at == 0 ? Long.MIN_VALUE : Long.MAX_VALUE - 1)))
                .doesNotContain("NaN", "Infinity");
        assertThat(page(Instance.optimizing(chain, at -> Long.MIN_VALUE + at))).doesNotContain("NaN", "Infinity");
    }

    @Test
    void countAndSearchWithNoSolutionHaveNoPath() throws InterruptedException {
        assertThat(page(Instance.counting(new Chain(3, true, "x"))))
                .contains("Count over time")
                .doesNotContain("best path", "NaN");
        assertThat(page(Instance.optimizing(new Chain(3, false, "x"), at -> at)))
                .contains("<dd>none</dd>", "No solution and no bound")
                .doesNotContain("best path", "NaN");
    }

    @Test
    void terminalColoursBecomeRuns() {
        assertThat(PathDrawing.runs("a\033[1;31mb\033[1mc\033[0md\033[38;5;33me\033[94mf\033[mg"))
                .containsExactly(
                        new Run(0, "a"),
                        new Run(1, "b"),
                        new Run(1, "c"),
                        new Run(0, "d"),
                        new Run(0, "e"),
                        new Run(4, "f"),
                        new Run(0, "g"));
    }

    @Test
    void onlyAShortRunGetsAWarning() {
        assertThat(Warnings.shortness(0.012345678)).singleElement().asString().contains("12.3 ms, too short");
        assertThat(Warnings.shortness(1)).isEmpty();
    }

    @Test
    void drawingKeepsNoControlCharacter() {
        assertThat(PathDrawing.runs("a\033[2J\007"))
                .extracting(PathDrawing.Run::text)
                .containsExactly("a?[2J?");
    }
}
