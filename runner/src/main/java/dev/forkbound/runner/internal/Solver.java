package dev.forkbound.runner.internal;

import dev.forkbound.api.Instance;
import dev.forkbound.core.internal.driver.Driver;
import dev.forkbound.core.internal.driver.Outcome;
import dev.forkbound.core.internal.driver.Plan;
import dev.forkbound.core.internal.local.Crew;
import dev.forkbound.core.internal.local.Observer;
import dev.forkbound.core.internal.tree.Explorer;
import dev.forkbound.runner.internal.cluster.ClusterFlags;
import dev.forkbound.runner.internal.cluster.ClusterRun;
import dev.forkbound.runner.internal.shell.Arguments;
import dev.forkbound.runner.internal.shell.Document;
import dev.forkbound.runner.internal.shell.Exit;
import dev.forkbound.runner.internal.shell.Interrupts;
import dev.forkbound.runner.internal.shell.Problem;
import dev.forkbound.runner.internal.shell.Shell;
import dev.forkbound.runner.internal.solve.JsonReport;
import dev.forkbound.runner.internal.solve.LongRunFlags;
import dev.forkbound.runner.internal.solve.ProgressLine;
import dev.forkbound.runner.internal.solve.Remarks;
import dev.forkbound.runner.internal.solve.Report;
import dev.forkbound.runner.internal.solve.SearchFlags;
import dev.forkbound.runner.internal.solve.TextReport;
import dev.forkbound.runner.internal.solve.Walkthrough;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Takes the inputs of one {@code solve}, one at a time, from their text to their printed results. */
final class Solver implements AutoCloseable {
    private static final Logger LOG = LoggerFactory.getLogger(Solver.class);

    private final Call call;
    private final Shell shell;
    private final int threads;
    private final SearchFlags search;
    private final LongRunFlags longRun;
    private final boolean explain;
    private final boolean stats;
    private final boolean json;
    private final Report report;
    private final @Nullable ClusterRun cluster;
    private boolean stranded;

    Solver(Call call, int inputs) {
        Arguments arguments = call.arguments();
        this.call = call;
        this.shell = call.shell();
        this.threads = (int) arguments.number("--threads", Crew.defaultThreads(), 1, Crew.MOST_THREADS);
        this.search = SearchFlags.of(arguments);
        this.longRun = LongRunFlags.of(arguments, inputs);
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
            Plan plan = new Plan(
                    instance,
                    search.pruning(),
                    search.deterministic() || explain,
                    longRun.nodeLimit(),
                    longRun.timeLimit(),
                    longRun.saving(call.plugin(), call.options(), input));
            Interrupts.holdExit();
            try {
                LOG.info(
                        "Solving {} as {} ({}) on {} threads",
                        input.name(),
                        call.puzzle().name(),
                        instance.kind(),
                        threads);
                return show(file, plan, search(plan, input));
            } finally {
                Interrupts.release();
            }
        } catch (Throwable e) {
            Problem problem = Problem.of(e).in(Document.nameOf(file));
            report.error(file, problem);
            return shell.report(problem);
        }
    }

    private Outcome search(Plan plan, Document input) {
        try (ProgressLine progress = new ProgressLine(shell, plan.instance().kind())) {
            Driver driver = new Driver(plan, progress);
            try (Explorer explorer = cluster == null
                    ? search.crew(plan.instance(), threads, Observer.NONE)
                    : cluster.explorer(plan, input, search.tableMegabytes(), progress)) {
                Outcome outcome = driver.run(explorer);
                stranded = explorer.isStranded();
                return outcome;
            }
        }
    }

    private Exit show(String file, Plan plan, Outcome outcome) {
        if (explain) {
            explain(plan.instance(), outcome);
        }
        report.result(file, outcome);
        boolean interrupted = Thread.currentThread().isInterrupted();
        if (!outcome.finished()) {
            String why = stranded ? "stopped with no worker" : "stopped by a limit";
            shell.err()
                    .println(Remarks.stopped(Document.nameOf(file), plan, outcome, interrupted ? "interrupted" : why));
        }
        if (stats) {
            shell.err().println(Remarks.statistics(Document.nameOf(file), outcome));
        }
        if (interrupted) {
            return Exit.INTERRUPTED;
        }
        if (outcome.finished()) {
            return Exit.OK;
        }
        // Not STOPPED when unsaved or stranded: a script that resumes for as long as it sees 3 would never get further.
        return outcome.unsaved() || stranded ? Exit.FAILED : Exit.STOPPED;
    }

    private void explain(Instance<?> instance, Outcome outcome) {
        if (instance.kind() == Instance.Kind.COUNTING) {
            shell.warn("a count has no best path for --explain to draw");
        } else if (outcome.standing().answer().isPresent()) {
            Walkthrough<?> walk = new Walkthrough<>(instance, json ? shell.err() : shell.out());
            for (int move : outcome.moves()) {
                walk.play(move);
            }
        }
    }

    @Override
    public void close() {
        if (cluster != null) {
            cluster.close();
        }
    }
}
