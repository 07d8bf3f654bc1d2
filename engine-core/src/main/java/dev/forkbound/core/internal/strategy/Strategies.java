package dev.forkbound.core.internal.strategy;

import static java.util.Objects.requireNonNull;

import dev.forkbound.api.internal.SpaceEngine.Aim;
import dev.forkbound.core.Strategy;
import dev.forkbound.core.internal.checkpoint.WorkSection;
import dev.forkbound.core.internal.graph.BeamPass;
import dev.forkbound.core.internal.graph.BestFirst;
import dev.forkbound.core.internal.graph.BestFold;
import dev.forkbound.core.internal.graph.BothEnds;
import dev.forkbound.core.internal.graph.CountFold;
import dev.forkbound.core.internal.graph.Fold;
import dev.forkbound.core.internal.graph.GraphSearch;
import dev.forkbound.core.internal.graph.GraphWorkers;
import dev.forkbound.core.internal.run.SearchState;
import dev.forkbound.core.internal.run.SearchStrategy;
import dev.forkbound.core.internal.space.Space;
import dev.forkbound.core.internal.spi.search.Settings;
import dev.forkbound.core.internal.spi.search.Usage;
import dev.forkbound.core.internal.spi.work.Round;
import dev.forkbound.core.internal.tree.Question;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Chooses the strategy for a task, and takes up saved work. */
final class Strategies {
    private Strategies() {}

    /** A count goes on with its saved work, and so does {@code auto}. A named strategy goes on with what it can use. */
    static SearchStrategy resume(Task task, List<WorkSection> saved) {
        if (saved.isEmpty()) {
            return new Finished();
        }
        WorkSection first = saved.get(0);
        Strategy named =
                task.question().isCount() ? Strategy.AUTO : task.settings().strategy();
        boolean byKey = first.name().equals(CountFold.LAYERED_SECTION)
                || (task.question().isCount() && first.name().equals(Fold.SECTION));
        if (first.name().equals(WorkSection.START)
                || (byKey && !first.branches().isEmpty() && !Fold.hasRestarted(first))) {
            return begin(task, task.settings().strategy());
        } else if (byKey) {
            return CountByKey.resume(task, saved);
        }
        Map<String, WorkSection> sections = new HashMap<>();
        saved.forEach(section -> sections.put(section.name(), section));
        WorkSection beam = sections.get(BeamPass.SECTION);
        WorkSection nodes = savedGraph(task, saved);
        WorkSection pass = sections.get(WorkSection.PASS);
        Supplier<SearchStrategy> savedPass = () -> sections.containsKey(WorkSection.DEEPENING)
                ? new IdaStar(task, requireNonNull(sections.get(WorkSection.DEEPENING)), requireNonNull(pass))
                : new DepthFirst(task, requireNonNull(pass));
        boolean hasYetToFold = suitsFold(task)
                && pass != null
                && (nodes != null || !task.state().tally.hasUsed(Strategy.BREADTH_FIRST));
        if (named == Strategy.AUTO
                && (provesFirst(task)
                        ? hasYetToFold && task.settings().mayKeepNodes()
                        : beam != null || usesPortfolio(task))) {
            return portfolio(task, pass == null ? null : savedPass.get(), nodes, beam);
        } else if (named == Strategy.AUTO) {
            return withFinders(
                    task,
                    nodes != null
                            ? alone(task, resumeGraph(task, nodes))
                            : pass != null ? savedPass.get() : beginAlone(task, named),
                    beam);
        } else if (nodes != null
                && named == (nodes.name().equals(Fold.SECTION) ? Strategy.BREADTH_FIRST : Strategy.BEST_FIRST)) {
            return alone(task, resumeGraph(task, nodes));
        } else if (beam != null && named == Strategy.BEAM) {
            return alone(task, new Beam(task, beam));
        } else if (pass != null
                && (named == Strategy.DEPTH_FIRST || task.state().tally.hasUsed(named))) {
            // If the named strategy has run, this pass is what carried on when its memory was spent.
            return savedPass.get();
        }
        task.state()
                .warnings
                .add(
                        Usage.nameOf(named)
                                + " cannot use the saved work, so the search starts again from its best solution and its bound");
        return begin(task, task.settings().strategy());
    }

    private static @Nullable WorkSection savedGraph(Task task, List<WorkSection> saved) {
        Space<?> space = task.question().space();
        for (WorkSection section : saved) {
            if (List.of(BestFirst.SECTION, Fold.SECTION).contains(section.name())
                    || (section.name().equals(BothEnds.SECTION) && space != null && space.goalState != null)) {
                return section;
            }
        }
        return null;
    }

    private static GraphSearch resumeGraph(Task task, WorkSection saved) {
        GraphWorkers workers = task.crew().graphs();
        return switch (saved.name()) {
            case Fold.SECTION -> new BestFold(workers, task.state(), saved.branches()).resume(saved);
            case BothEnds.SECTION -> new BothEnds(workers, task.state(), saved.branches()).resume(saved);
            default -> new BestFirst(workers, task.state(), saved.branches()).resume(saved);
        };
    }

    /** Whether it has one prover that is known to suit it, so that finders run only if something can use an unproven solution. */
    static boolean provesFirst(Task task) {
        return task.question().isCheapest() || suitsFold(task);
    }

    private static boolean usesPortfolio(Task task) {
        Settings settings = task.settings();
        // A node limit with a checkpoint only cuts the proof into pieces.
        boolean mayStopShort =
                settings.timeLimit() != null || (settings.nodeLimit() != Long.MAX_VALUE && settings.saving() == null);
        return settings.mayKeepNodes()
                && !task.question().isCount()
                && (!provesFirst(task)
                        || (!task.state().isForTies() && (mayStopShort || settings.wantsEarlySolutions())));
    }

    private static SearchStrategy withFinders(Task task, SearchStrategy prover, @Nullable WorkSection beam) {
        return usesPortfolio(task) ? new Portfolio(task, prover, null, beam) : prover;
    }

    /** Either depth first or best first may be the one to prove a best value. Only depth first can use a puzzle's own solver. */
    private static Portfolio portfolio(
            Task task, @Nullable SearchStrategy pass, @Nullable WorkSection nodes, @Nullable WorkSection beam) {
        boolean keepsNodes =
                nodes != null || (task.question().hasKey() && !task.question().hasEndGame());
        GraphProver graph = new GraphProver(
                () -> beginGraph(task, suitsFold(task)), nodes == null ? null : resumeGraph(task, nodes));
        return new Portfolio(task, pass != null ? pass : depthFirst(task), keepsNodes ? graph : null, beam);
    }

    /** Whether it asks for the best total of a whole space, with no bound to cut by. */
    static boolean suitsFold(Task task) {
        Space<?> space = task.question().space();
        return space != null && space.aim == Aim.BEST && !space.estimates && task.branches() == null;
    }

    /** Starts from the top, with whatever the search has found and proven so far. */
    static SearchStrategy begin(Task task, Strategy named) {
        if (named != Strategy.AUTO) {
            return beginAlone(task, named);
        }
        return !provesFirst(task) && usesPortfolio(task)
                ? portfolio(task, null, null, null)
                : withFinders(task, beginAlone(task, named), null);
    }

    private static SearchStrategy beginAlone(Task task, Strategy named) {
        Question<?> question = task.question();
        Strategy strategy = named;
        if (named == Strategy.AUTO && task.settings().mayKeepNodes() && question.hasKey()) {
            strategy = question.isCheapest() ? Strategy.BEST_FIRST : Strategy.BREADTH_FIRST;
        }
        return switch (strategy) {
            case AUTO, DEPTH_FIRST -> depthFirst(task);
            case BEST_FIRST -> alone(task, beginGraph(task, false));
            case BEAM -> alone(task, new Beam(task, null));
            // A count by key meets no single solution, so it cannot list them.
            case BREADTH_FIRST ->
                !question.isCount()
                        ? alone(task, beginGraph(task, task.branches() == null))
                        : task.settings().onSolution() == null ? CountByKey.begin(task) : depthFirst(task);
        };
    }

    /** Starts a fold of the best totals, or else a best-first search. */
    private static GraphSearch beginGraph(Task task, boolean folds) {
        GraphWorkers workers = task.crew().graphs();
        SearchState state = task.state();
        Space<?> space = task.question().space();
        state.tally.beginIteration(folds ? Strategy.BREADTH_FIRST : Strategy.BEST_FIRST);
        if (folds) {
            return new BestFold(workers, state, task.roots());
        } else if (space != null && space.aim == Aim.CHEAPEST && space.hasTwoEnds() && task.branches() == null) {
            return new BothEnds(workers, state, BothEnds.bothRoots(state.ceiling()));
        }
        return new BestFirst(workers, state, task.roots());
    }

    /**
     * When memory is spent, depth first carries on from the top, with the bound and the solution that it has been left. The open nodes would
     * make poor branches: as paths they take more room than the graph did, and below them the search would wander back among closed nodes
     * that nothing remembers.
     */
    private static SearchStrategy alone(Task task, SearchStrategy member) {
        // The second strategy needs the first one's memory, so nothing may hold on to that.
        return new Fallback(member, spent -> {
            if (spent instanceof GraphSearch graph && !graph.canEndWithoutGraph()) {
                throw graph.outgrown();
            }
            task.state().warnings.addSpentMemory();
            return depthFirst(task);
        });
    }

    /** Starts depth first from the top. If only one score is of interest, there is no threshold to find. */
    private static SearchStrategy depthFirst(Task task) {
        return task.question().isCheapest()
                        && task.state().cutoff() < task.state().ceiling()
                ? new IdaStar(task)
                : DepthFirst.over(task, Round.TableAction.CLEAR);
    }
}
