package dev.forkbound.runner.internal;

import dev.forkbound.api.Instance;
import dev.forkbound.core.Result;
import dev.forkbound.core.Search;
import dev.forkbound.core.internal.seam.NamedCheckpoint;
import dev.forkbound.runner.internal.cluster.ClusterFlags;
import dev.forkbound.runner.internal.cluster.ClusterRun;
import dev.forkbound.runner.internal.shell.Arguments;
import dev.forkbound.runner.internal.shell.Document;
import dev.forkbound.runner.internal.shell.Exit;
import dev.forkbound.runner.internal.shell.Interrupts;
import dev.forkbound.runner.internal.shell.Problem;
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
        this.report =
                json ? new JsonReport(shell.out(), call.puzzle().name()) : new TextReport(shell.out(), inputs > 1);
        this.cluster = ClusterFlags.areGiven(arguments)
                ? new ClusterRun(ClusterFlags.read(arguments), call.plugin(), call.options())
                : null;
    }

    /** Solves one file. Whatever goes wrong with it is reported here, so that the next can still be solved. */
    Exit solve(String file) {
        try {
            Document input = Document.read(file, shell);
            Instance<?> instance = input.parse(call.puzzle(), call.options(), shell);
            NamedCheckpoint checkpoint = saving.checkpointOf(call.plugin(), call.options(), input);
            Interrupts.holdExit();
            try {
                LOG.info(
                        "Solving {} as {} ({}) on {} threads",
                        input.name(),
                        call.puzzle().name(),
                        instance.kind(),
                        threads);
                Result result = search(file, instance, input, checkpoint);
                return show(file, instance, result, checkpoint);
            } finally {
                Interrupts.release();
            }
        } catch (OutputClosed e) {
            return Exit.STOPPED;
        } catch (Throwable e) {
            Problem problem = Problem.of(e).in(Document.nameOf(file));
            report.error(file, problem);
            return shell.report(problem);
        }
    }

    private Result search(String file, Instance<?> instance, Document input, @Nullable NamedCheckpoint checkpoint) {
        try (ProgressLine line = new ProgressLine(shell, instance.kind())) {
            Search search = flags.searchOf(instance).threads(threads);
            if (shell.err().isTerminal()) {
                search = search.onProgress(line::report);
            }
            if (call.arguments().has("--list")) {
                search = search.onSolution(solution -> {
                    line.close();
                    report.solution(file, solution);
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
            Result result = (cluster == null ? search : cluster.attachTo(search, input, line::warn)).run();
            for (String warning : result.warnings()) {
                line.warnOnce(warning);
            }
            return result;
        }
    }

    private Exit show(String file, Instance<?> instance, Result result, @Nullable NamedCheckpoint checkpoint) {
        if (explain) {
            explain(instance, result);
        }
        report.result(file, result, threadsOf(result));
        boolean interrupted = Thread.currentThread().isInterrupted();
        boolean stranded = cluster != null && cluster.session().isStranded();
        boolean stopped = result.status() == Result.Status.STOPPED;
        Optional<Path> saved = checkpoint == null ? Optional.empty() : checkpoint.savedTo();
        if (stopped) {
            String why = interrupted ? "interrupted" : stranded ? "stopped with no worker" : "stopped by a limit";
            shell.err().println(Remarks.stopped(Document.nameOf(file), instance, result, why, saved));
        }
        if (stats) {
            shell.err().println(Remarks.statistics(Document.nameOf(file), result));
        }
        if (interrupted || !stopped) {
            return interrupted ? Exit.INTERRUPTED : Exit.OK;
        }
        // Not STOPPED when unsaved or stranded: a script that resumes for as long as it sees 3 would never get further.
        return (checkpoint != null && saved.isEmpty()) || stranded ? Exit.FAILED : Exit.STOPPED;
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
            Walkthrough<?> walk = new Walkthrough<>(instance, json ? shell.err() : shell.out());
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
