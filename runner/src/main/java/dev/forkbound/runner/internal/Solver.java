package dev.forkbound.runner.internal;

import dev.forkbound.api.Instance;
import dev.forkbound.cluster.internal.spi.Cluster.RemoteExplorer;
import dev.forkbound.core.FoundSolution;
import dev.forkbound.core.Result;
import dev.forkbound.core.Strategy;
import dev.forkbound.core.internal.spi.Engine;
import dev.forkbound.core.internal.spi.search.Outcome;
import dev.forkbound.core.internal.spi.search.ProgressListener;
import dev.forkbound.core.internal.spi.search.Settings;
import dev.forkbound.core.internal.spi.search.Usage;
import dev.forkbound.runner.internal.cluster.ClusterFlags;
import dev.forkbound.runner.internal.cluster.ClusterRun;
import dev.forkbound.runner.internal.shell.Arguments;
import dev.forkbound.runner.internal.shell.Case;
import dev.forkbound.runner.internal.shell.Exit;
import dev.forkbound.runner.internal.shell.HeapReserve;
import dev.forkbound.runner.internal.shell.Interrupts;
import dev.forkbound.runner.internal.shell.Origin;
import dev.forkbound.runner.internal.shell.Shell;
import dev.forkbound.runner.internal.solve.Answers;
import dev.forkbound.runner.internal.solve.CheckpointFlags;
import dev.forkbound.runner.internal.solve.JsonReport;
import dev.forkbound.runner.internal.solve.ProgressLine;
import dev.forkbound.runner.internal.solve.Remarks;
import dev.forkbound.runner.internal.solve.Report;
import dev.forkbound.runner.internal.solve.SearchFlags;
import dev.forkbound.runner.internal.solve.TextReport;
import dev.forkbound.runner.internal.solve.Walkthrough;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Takes the inputs of one {@code solve}, one at a time, from their text to their printed results. */
final class Solver implements AutoCloseable {
    private static final Logger LOG = LoggerFactory.getLogger(Solver.class);

    private final Invocation call;
    private final Shell shell;
    private final int namedThreads;
    private final @Nullable Duration timeLimit;
    private final SearchFlags flags;
    private final CheckpointFlags saving;
    private final boolean explain;
    private final boolean stats;
    private final boolean json;
    private final Report report;
    private final @Nullable ClusterRun cluster;

    Solver(Invocation call, int inputs) {
        Arguments arguments = call.arguments();
        this.call = call;
        this.shell = call.shell();
        this.namedThreads = SearchFlags.namedThreads(arguments);
        this.timeLimit = arguments.duration("--time-limit");
        this.flags = new SearchFlags(arguments, 0);
        this.saving = CheckpointFlags.of(arguments, inputs);
        this.explain = arguments.has("--explain");
        this.stats = arguments.has("--stats");
        this.json = arguments.has("--json");
        this.report = json ? new JsonReport(shell.out()) : new TextReport(shell.out(), inputs > 1);
        this.cluster = ClusterFlags.areGiven(arguments)
                ? new ClusterRun(ClusterFlags.read(arguments), call.plugin(), call.options())
                : null;
    }

    /** Solves the cases of one file. Whatever goes wrong with one is reported here, so that the next can still be solved. */
    Exit solve(String file) {
        call.begin(new Origin(file, 0), timeLimit);
        List<Case> cases;
        try {
            cases = call.cases(file);
            if (saving.checkpoint() != null) {
                cases = List.of(Case.only(cases, "--checkpoint"));
            }
        } catch (Throwable e) {
            return call.fail(new Origin(file, 0), e);
        }
        Exit exit = Exit.OK;
        for (int i = 0;
                i < cases.size() && exit != Exit.INTERRUPTED && !shell.out().isBroken();
                i++) {
            exit = exit.and(solve(cases.get(i)));
        }
        return exit;
    }

    private Exit solve(Case input) {
        call.begin(input.origin(), timeLimit);
        try {
            HeapReserve.renew();
            Instance<?> instance = call.parse(input);
            Settings settings = flags.settingsOf(instance).with(next -> next.namedThreads = namedThreads);
            Interrupts.holdExit();
            try {
                LOG.info(
                        "Solving {} as {} ({}) on {} threads",
                        input.origin().name(),
                        call.puzzle().name(),
                        instance.kind(),
                        settings.threads());
                Outcome outcome = search(settings, input);
                return show(input.origin(), settings, outcome);
            } finally {
                Interrupts.release();
            }
        } catch (OutputClosed e) {
            return Exit.STOPPED;
        } catch (Throwable e) {
            return call.fail(input.origin(), e);
        }
    }

    private Outcome search(Settings settings, Case input) {
        Answers answers = new Answers(call.puzzle(), settings.scale());
        try (ProgressLine line =
                new ProgressLine(shell, answers, settings.instance().kind())) {
            Settings search = settings.with(next -> {
                next.onWarning = line::warn;
                next.listener = shell.err().isTerminal() ? ProgressListener.of(line::report) : ProgressListener.NONE;
                next.onSolution =
                        call.arguments().has("--list") ? solution -> list(input, answers, solution, line) : null;
            });
            search = saving.attachTo(search, call.plugin(), call.options(), input);
            search = cluster == null ? search : cluster.attachTo(search, input.document(), line::warn);
            return Engine.run(search);
        }
    }

    private void list(Case input, Answers answers, FoundSolution solution, ProgressLine line) {
        line.close();
        report.solution(input.origin(), answers, solution);
        if (shell.out().isBroken()) {
            throw new OutputClosed();
        }
    }

    private Exit show(Origin origin, Settings settings, Outcome outcome) {
        Instance<?> instance = settings.instance();
        Result result = outcome.result();
        if (explain && !outcome.stuck()) {
            explain(instance, result);
        }
        RemoteExplorer workers = cluster == null ? null : cluster.workers();
        int threads = workers == null ? settings.threads() : threadsOf(workers, result, settings.threads());
        Answers answers = new Answers(call.puzzle(), settings.scale());
        report.result(origin, answers, result, threads);
        boolean interrupted = Thread.currentThread().isInterrupted();
        boolean stranded = workers != null && workers.isStranded();
        if (cluster != null && workers == null && result.statistics().nodes() > 0) {
            shell.warn(
                    origin.name()
                            + ": no worker was used, because workers share only a depth-first search, and this one "
                            + (result.strategy() == Strategy.DEPTH_FIRST
                                    ? "had to stay in one process"
                                    : "was " + Usage.nameOf(result.strategy())
                                            + ", which keeps its nodes in one process. --strategy depth-first would use them, and may be far slower"));
        }
        boolean stopped = result.status() == Result.Status.STOPPED;
        Optional<Path> saved = outcome.saved() ? Optional.ofNullable(saving.checkpoint()) : Optional.empty();
        if (stopped) {
            String why = interrupted ? "interrupted" : stranded ? "stopped with no worker" : "stopped by a limit";
            shell.err().println(Remarks.stopped(origin.name(), answers, instance, outcome, why, saved));
        }
        if (stats) {
            shell.err().println(Remarks.statistics(origin.name(), settings, outcome));
        }
        if (interrupted || !stopped) {
            return interrupted ? Exit.INTERRUPTED : Exit.OK;
        }
        // A script that resumes for as long as it sees STOPPED would never get past any of these.
        return (saving.checkpoint() != null && !outcome.saved()) || stranded || outcome.stuck()
                ? Exit.FAILED
                : Exit.STOPPED;
    }

    /** A coordinator's own threads count if it has searched too, and so is listed after the workers. */
    private static int threadsOf(RemoteExplorer workers, Result result, int own) {
        boolean searchedToo =
                result.statistics().workerNodes().size() > workers.workerNodes().size();
        return workers.threads() + (searchedToo ? own : 0);
    }

    private void explain(Instance<?> instance, Result result) {
        if (instance.kind().isCount()) {
            shell.warn("a count has no best path for --explain to draw");
        } else if (result.answer().isPresent()) {
            Walkthrough<?> walk = new Walkthrough<>(call.puzzle(), instance, json ? shell.err() : shell.out());
            for (int move : result.moves()) {
                walk.play(move);
            }
        }
    }

    /** Ends a search whose list can no longer be written. Its checkpoint stays as it was, so no solution is skipped. */
    private static final class OutputClosed extends RuntimeException {
        private static final long serialVersionUID = 1L;
    }

    @Override
    public void close() {
        if (cluster != null) {
            cluster.close();
        }
    }
}
