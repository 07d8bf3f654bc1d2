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
import dev.forkbound.runner.internal.shell.Channel;
import dev.forkbound.runner.internal.shell.CommandError;
import dev.forkbound.runner.internal.shell.Document;
import dev.forkbound.runner.internal.shell.Exit;
import dev.forkbound.runner.internal.shell.Interrupts;
import dev.forkbound.runner.internal.shell.Origin;
import dev.forkbound.runner.internal.shell.Shell;
import dev.forkbound.runner.internal.solve.Answers;
import dev.forkbound.runner.internal.solve.CheckpointIdentity;
import dev.forkbound.runner.internal.solve.JsonReport;
import dev.forkbound.runner.internal.solve.ProgressLine;
import dev.forkbound.runner.internal.solve.Remarks;
import dev.forkbound.runner.internal.solve.SearchFlags;
import dev.forkbound.runner.internal.solve.Walkthrough;
import java.nio.file.Path;
import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Takes the cases of one {@code solve}, one at a time, from their text to their printed results. */
final class Solver implements AutoCloseable {
    private static final Logger LOG = LoggerFactory.getLogger(Solver.class);

    private final Invocation call;
    private final Shell shell;
    private final int namedThreads;
    private final SearchFlags flags;
    private final boolean json;
    private final boolean namesFiles;
    private final @Nullable Path checkpoint;
    private final @Nullable ClusterRun cluster;

    Solver(Invocation call, int files) {
        Arguments arguments = call.arguments();
        this.call = call;
        this.shell = call.shell();
        this.namedThreads = SearchFlags.namedThreads(arguments);
        this.flags = new SearchFlags(arguments, 0);
        this.json = arguments.has("--json");
        this.namesFiles = files > 1;
        this.checkpoint = arguments.has("--checkpoint") ? Document.path(arguments.required("--checkpoint")) : null;
        if (checkpoint == null && arguments.has("--checkpoint-every")) {
            throw CommandError.refusal("--checkpoint-every needs --checkpoint FILE");
        }
        if (checkpoint != null && files > 1) {
            throw CommandError.refusal("--checkpoint saves one search, so it takes one input, not " + files);
        }
        this.cluster = ClusterFlags.areGiven(arguments)
                ? new ClusterRun(ClusterFlags.read(arguments), call.plugin(), call.options())
                : null;
    }

    Exit solve(Case input) {
        Instance<?> instance = call.parse(input);
        Settings settings = flags.settingsOf(instance).with(next -> next.namedThreads = namedThreads);
        Answers answers = new Answers(call.puzzle(), settings.scale());
        Interrupts.holdExit();
        try {
            LOG.info("Solving {} ({}) on {} threads", input.origin().name(), instance.kind(), settings.threads());
            return show(input.origin(), answers, settings, search(input, answers, settings));
        } catch (OutputClosed e) {
            return Exit.STOPPED;
        } finally {
            Interrupts.release();
        }
    }

    private Outcome search(Case input, Answers answers, Settings settings) {
        Settings search = settings.with(next -> {
            next.onWarning = shell::warn;
            if (shell.err().isTerminal()) {
                next.listener = ProgressListener.of(new ProgressLine(
                        shell.err(), answers, settings.instance().kind()));
            }
            if (call.arguments().has("--list")) {
                next.onSolution = solution -> list(input.origin(), answers, solution);
            }
            if (checkpoint != null) {
                next.saving = new CheckpointIdentity(checkpoint, call.plugin(), call.options()).saving(input);
            }
        });
        try {
            return Engine.run(cluster == null ? search : cluster.attachTo(search, input, shell::warn));
        } finally {
            shell.err().showStatus("");
        }
    }

    /** A drawing of one line stands alone. Anything longer is followed by a blank line. */
    private void list(Origin origin, Answers answers, FoundSolution solution) {
        shell.err().showStatus("");
        if (json) {
            shell.out().println(JsonReport.solution(origin, answers, solution));
        } else {
            OptionalLong value = solution.value();
            String heading = value.isPresent() ? "value " + answers.text(value.getAsLong()) + "\n" : "";
            String text = heading + solution.drawing().stripTrailing();
            shell.out().draw(text);
            if (text.contains("\n")) {
                shell.out().println("");
            }
        }
        if (shell.out().isBroken()) {
            throw new OutputClosed();
        }
    }

    private Exit show(Origin origin, Answers answers, Settings settings, Outcome outcome) {
        Result result = outcome.result();
        if (call.arguments().has("--explain") && !outcome.stuck()) {
            explain(settings.instance(), result);
        }
        RemoteExplorer workers = cluster == null ? null : cluster.workers();
        if (json) {
            int threads = workers == null ? settings.threads() : threadsOf(workers, result, settings.threads());
            shell.out().println(JsonReport.result(origin, answers, result, threads));
        } else {
            shell.out().println(answers.text(result) + (namesFiles ? "\t" + Channel.oneLine(origin.file()) : ""));
        }
        boolean interrupted = Thread.currentThread().isInterrupted();
        boolean stranded = workers != null && workers.isStranded();
        if (cluster != null && workers == null && result.statistics().nodes() > 0) {
            String why = result.strategy() == Strategy.DEPTH_FIRST
                    ? "had to stay in one process"
                    : "was " + Usage.nameOf(result.strategy())
                            + ". --strategy depth-first would use them, and may be far slower";
            shell.warn(origin.name() + ": no worker was used: they share only a depth-first search, and this " + why);
        }
        if (!outcome.finished()) {
            String why = interrupted ? "interrupted" : stranded ? "stopped with no worker" : "stopped by a limit";
            shell.err()
                    .println(Remarks.stopped(
                            origin.name() + ": " + why, answers, settings.instance(), outcome, checkpoint));
        }
        if (call.arguments().has("--stats")) {
            shell.err().println(Remarks.statistics(origin.name(), settings, outcome));
        }
        if (interrupted || outcome.finished()) {
            return interrupted ? Exit.INTERRUPTED : Exit.OK;
        }
        // A script that resumes for as long as it sees STOPPED would never get past any of these.
        return (checkpoint != null && !outcome.saved()) || stranded || outcome.stuck() ? Exit.FAILED : Exit.STOPPED;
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
