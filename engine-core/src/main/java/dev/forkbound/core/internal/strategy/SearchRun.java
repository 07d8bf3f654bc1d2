package dev.forkbound.core.internal.strategy;

import static java.util.Objects.requireNonNull;

import dev.forkbound.api.internal.Overrides;
import dev.forkbound.core.PuzzleException;
import dev.forkbound.core.Result;
import dev.forkbound.core.Strategy;
import dev.forkbound.core.internal.checkpoint.WorkSection;
import dev.forkbound.core.internal.graph.BestFold;
import dev.forkbound.core.internal.graph.CountFold;
import dev.forkbound.core.internal.graph.GraphSearch;
import dev.forkbound.core.internal.graph.GraphWorkers;
import dev.forkbound.core.internal.graph.WholeGraph;
import dev.forkbound.core.internal.parallel.Observer;
import dev.forkbound.core.internal.run.Driver;
import dev.forkbound.core.internal.run.SearchState;
import dev.forkbound.core.internal.run.SearchStrategy;
import dev.forkbound.core.internal.spi.search.Outcome;
import dev.forkbound.core.internal.spi.search.Settings;
import dev.forkbound.core.internal.spi.work.Branch;
import dev.forkbound.core.internal.tree.Failures;
import dev.forkbound.core.internal.tree.Question;
import java.util.List;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.BiFunction;
import org.jspecify.annotations.Nullable;

/** Runs a search from its settings to its outcome. */
public final class SearchRun {
    private SearchRun() {}

    /** Runs a search, as {@code Search.run} does. */
    public static Outcome run(Settings settings, Observer observer) {
        return requireNoOverflow(run(settings, observer, (task, saved) -> {
            if (settings.deterministic()) {
                return new FirstPath(task, saved);
            }
            return task.state().isProven() ? new Finished() : Strategies.resume(task, saved);
        }));
    }

    /** The graph of a search that has ended, with its outcome. */
    public record Kept(GraphSearch graph, Outcome outcome) {}

    /** Searches a space for the answer at every state if it {@code explores}, and otherwise for all the cheapest paths. */
    public static Kept keep(Settings settings, boolean explores) {
        AtomicReference<@Nullable GraphSearch> kept = new AtomicReference<>();
        Outcome outcome = run(settings, Observer.NONE, (task, saved) -> {
            GraphSearch graph = keptSearch(task, saved, explores);
            kept.set(graph);
            return new Fallback(graph, spent -> {
                throw graph.outgrown();
            });
        });
        return new Kept(requireNonNull(kept.get()), explores ? outcome : requireNoOverflow(outcome));
    }

    private static GraphSearch keptSearch(Task task, List<WorkSection> saved, boolean explores) {
        GraphWorkers workers = task.crew().graphs();
        boolean resumes = !saved.isEmpty() && !saved.get(0).name().equals(WorkSection.START);
        List<Branch> roots = resumes ? saved.get(0).branches() : saved.isEmpty() ? List.of() : task.roots();
        if (task.question().isCheapest()) {
            WholeGraph graph = new WholeGraph(workers, task.state(), roots, explores);
            return resumes ? graph.resume(saved.get(0)) : graph;
        }
        boolean byDepth = task.question().problem().limitsMoves();
        return (task.question().isCount()
                        ? new CountFold(workers, task.state(), roots, byDepth)
                        : new BestFold(workers, task.state(), roots))
                .keeping();
    }

    private static Outcome run(
            Settings settings, Observer observer, BiFunction<Task, List<WorkSection>, SearchStrategy> first) {
        Driver driver = new Driver(settings);
        try (Crew crew = new Crew(driver, observer)) {
            Outcome outcome = driver.run(saved -> first.apply(new Task(crew, driver.state, null), saved), crew);
            observer.searchEnded();
            return outcome;
        } catch (PuzzleException e) {
            throw Failures.isTooLong(e) ? Failures.tooLong(whyTooLong(settings, driver.state), e.path()) : e;
        } catch (OutOfMemoryError e) {
            throw Failures.thrown(e, List.of());
        }
    }

    private static Outcome requireNoOverflow(Outcome outcome) {
        if (outcome.result().status() == Result.Status.INFEASIBLE && outcome.overflowed()) {
            throw new PuzzleException(
                    "the cost of a path overflows a long, and no cheaper one reaches a goal. Use smaller costs, fewer decimals, or"
                            + " Long.MAX_VALUE for a move that cannot be made",
                    List.of(),
                    null);
        }
        return outcome;
    }

    private static String whyTooLong(Settings settings, SearchState state) {
        Question<?> question = settings.question();
        if (settings.strategy() != Strategy.DEPTH_FIRST
                && (state.tally.hasUsed(Strategy.BEST_FIRST) || state.tally.hasUsed(Strategy.BREADTH_FIRST))) {
            return "Kept nodes have no such limit, but their memory was spent: raise memoryMegabytes(...) or Java's -Xmx";
        } else if (question.isCheapest() && !Overrides.has(question.problem(), "key")) {
            return "Either the input is too large, or free moves form a cycle. With a key, best first has no such limit";
        } else if (question.isCheapest()) {
            return "Best first has no such limit, and is what a search with the default settings uses";
        }
        return "Either the moves form a cycle, and need a limit on their number, or the input is too large for it. "
                + (question.isCount() ? "A count by key that lists nothing" : "strategy(BEST_FIRST)")
                + " has no such limit";
    }
}
