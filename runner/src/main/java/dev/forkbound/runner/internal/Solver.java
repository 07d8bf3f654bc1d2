package dev.forkbound.runner.internal;

import dev.forkbound.api.Instance;
import dev.forkbound.core.Result;
import dev.forkbound.core.Search;
import dev.forkbound.core.internal.run.StuckCall;
import dev.forkbound.core.internal.seam.NamedCheckpoint;
import dev.forkbound.runner.internal.cluster.ClusterFlags;
import dev.forkbound.runner.internal.cluster.ClusterRun;
import dev.forkbound.runner.internal.shell.Arguments;
import dev.forkbound.runner.internal.shell.Case;
import dev.forkbound.runner.internal.shell.CommandError;
import dev.forkbound.runner.internal.shell.Exit;
import dev.forkbound.runner.internal.shell.HeapReserve;
import dev.forkbound.runner.internal.shell.Interrupts;
import dev.forkbound.runner.internal.shell.Origin;
import dev.forkbound.runner.internal.shell.PluginExit;
import dev.forkbound.runner.internal.shell.Shell;
import dev.forkbound.runner.internal.solve.CheckpointFlags;
import dev.forkbound.runner.internal.solve.JsonReport;
import dev.forkbound.runner.internal.solve.ProgressLine;
import dev.forkbound.runner.internal.solve.Remarks;
import dev.forkbound.runner.internal.solve.Report;
import dev.forkbound.runner.internal.solve.SearchFlags;
import dev.forkbound.runner.internal.solve.TextReport;
import dev.forkbound.runner.internal.solve.Walkthrough;
import java.nio.file.Path;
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
    private final int threads;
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
        this.threads = SearchFlags.threads(arguments, 1);
        this.flags = new SearchFlags(arguments, 0);
        this.saving = CheckpointFlags.of(arguments, inputs);
        this.explain = arguments.has("--explain");
        this.stats = arguments.has("--stats");
        this.json = arguments.has("--json");
        this.report = json
                ? new JsonReport(shell.out(), call.puzzle().name())
                : new TextReport(shell.out(), call.puzzle(), inputs > 1);
        this.cluster = ClusterFlags.areGiven(arguments)
                ? new ClusterRun(ClusterFlags.read(arguments), call.plugin(), call.options())
                : null;
    }

    /** Solves the cases of one file. Whatever goes wrong with one is reported here, so that the next can still be solved. */
    Exit solve(String file) {
        PluginExit.reportTo(problem -> fail(new Origin(file, 0), problem));
        List<Case> cases;
        try {
            cases = call.cases(file);
            if (saving.checkpoint() != null) {
                cases = List.of(Case.only(cases, "--checkpoint"));
            }
        } catch (Throwable e) {
            return fail(new Origin(file, 0), e);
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
        PluginExit.reportTo(problem -> fail(input.origin(), problem));
        try {
            HeapReserve.renew();
            Instance<?> instance = call.parse(input);
            NamedCheckpoint checkpoint = saving.checkpointOf(call.plugin(), call.options(), input);
            Interrupts.holdExit();
            try {
                LOG.info(
                        "Solving {} as {} ({}) on {} threads",
                        input.origin().name(),
                        call.puzzle().name(),
                        instance.kind(),
                        threads);
                Result result = search(instance, input, checkpoint);
                return show(input.origin(), instance, result, checkpoint);
            } finally {
                Interrupts.release();
            }
        } catch (OutputClosed e) {
            return Exit.STOPPED;
        } catch (Throwable e) {
            return fail(input.origin(), e);
        }
    }

    private Exit fail(Origin origin, Throwable thrown) {
        HeapReserve.release();
        CommandError problem = CommandError.of(thrown).in(origin.name());
        report.error(origin, problem);
        return shell.report(problem);
    }

    private Result search(Instance<?> instance, Case input, @Nullable NamedCheckpoint checkpoint) {
        try (ProgressLine line = new ProgressLine(shell, call.puzzle(), instance.kind())) {
            Search search = flags.searchOf(instance).threads(threads);
            if (shell.err().isTerminal()) {
                search = search.onProgress(line::report);
            }
            if (call.arguments().has("--list")) {
                search = search.onSolution(solution -> {
                    line.close();
                    report.solution(input.origin(), solution);
                    if (shell.out().isBroken()) {
                        throw new OutputClosed();
                    }
                });
            }
            if (checkpoint != null) {
                search = checkpoint.attachTo(search, line::warnOnce);
            }
            if (saving.every() != null) {
                search = search.checkpointEvery(saving.every());
            }
            Result result = (cluster == null ? search : cluster.attachTo(search, input.document(), line::warn)).run();
            for (String warning : result.warnings()) {
                line.warnOnce(warning);
            }
            return result;
        }
    }

    private Exit show(Origin origin, Instance<?> instance, Result result, @Nullable NamedCheckpoint checkpoint) {
        if (explain) {
            explain(instance, result);
        }
        report.result(origin, result, threadsOf(result));
        boolean interrupted = Thread.currentThread().isInterrupted();
        boolean stranded = cluster != null && cluster.session().isStranded();
        boolean stopped = result.status() == Result.Status.STOPPED;
        Optional<Path> saved = checkpoint == null ? Optional.empty() : checkpoint.savedTo();
        if (stopped) {
            String why = interrupted ? "interrupted" : stranded ? "stopped with no worker" : "stopped by a limit";
            shell.err().println(Remarks.stopped(origin.name(), call.puzzle(), instance, result, why, saved));
        }
        if (stats) {
            shell.err().println(Remarks.statistics(origin.name(), result));
        }
        if (interrupted || !stopped) {
            return interrupted ? Exit.INTERRUPTED : Exit.OK;
        }
        // Not STOPPED when unsaved, stranded or stuck: a script that resumes for as long as it sees 3 would never get
        // further.
        boolean stuck = result.warnings().stream().anyMatch(StuckCall::isToldBy);
        return (checkpoint != null && saved.isEmpty()) || stranded || stuck ? Exit.FAILED : Exit.STOPPED;
    }

    /** A coordinator's own threads count if it has searched too, and so is listed after the workers. */
    private int threadsOf(Result result) {
        if (cluster == null) {
            return threads;
        }
        boolean here =
                result.statistics().workerNodes().size() > cluster.session().workers();
        return cluster.session().threads() + (here ? threads : 0);
    }

    private void explain(Instance<?> instance, Result result) {
        if (instance.kind() == Instance.Kind.COUNTING) {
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
