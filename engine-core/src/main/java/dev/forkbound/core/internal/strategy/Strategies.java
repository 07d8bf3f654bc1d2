package dev.forkbound.core.internal.strategy;

import dev.forkbound.api.Instance;
import dev.forkbound.api.internal.Overrides;
import dev.forkbound.api.internal.space.Space;
import dev.forkbound.core.PuzzleException;
import dev.forkbound.core.Strategy;
import dev.forkbound.core.internal.checkpoint.Snapshot;
import dev.forkbound.core.internal.checkpoint.WorkSection;
import dev.forkbound.core.internal.parallel.Observer;
import dev.forkbound.core.internal.run.Driver;
import dev.forkbound.core.internal.run.Outcome;
import dev.forkbound.core.internal.run.SearchState;
import dev.forkbound.core.internal.run.SearchStrategy;
import dev.forkbound.core.internal.run.Settings;
import dev.forkbound.core.internal.strategy.bestfirst.BestFirst;
import dev.forkbound.core.internal.strategy.firstpath.FewestMoves;
import dev.forkbound.core.internal.strategy.firstpath.FirstPath;
import dev.forkbound.core.internal.strategy.layered.Beam;
import dev.forkbound.core.internal.strategy.layered.CountByKey;
import dev.forkbound.core.internal.tree.Failures;
import dev.forkbound.core.internal.tree.Question;
import dev.forkbound.core.internal.tree.Usage;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Chooses the strategy for a search, and has the driver run it. */
public final class Strategies {
    private Strategies() {}

    /** Runs a search, as {@code Search.run} does. */
    public static Outcome run(Settings settings, Observer observer) {
        Driver driver = new Driver(settings);
        try (Context context = new Context(driver, observer)) {
            Outcome outcome = driver.run(saved -> first(context, saved), context);
            observer.searchEnded();
            return outcome;
        } catch (PuzzleException e) {
            Space<?> space = settings.question().space();
            if (e.getCause() instanceof OutOfMemoryError && space != null && space.keepsObjects()) {
                throw Failures.of(
                        "the search ran out of memory, since it keeps every object that only its equals identifies. Make the states records, give key(...), or use a larger heap",
                        e.path(),
                        e.getCause());
            }
            throw Failures.isTooLong(e) ? Failures.tooLong(whyTooLong(settings, driver.state), e.path()) : e;
        } catch (OutOfMemoryError e) {
            throw Failures.thrown(e, List.of());
        }
    }

    /** Whether a search would begin in the state graph, if it were not profiled. */
    public static boolean usesGraph(Settings settings) {
        Space<?> space = settings.question().space();
        return space != null && GraphFirst.suits(settings, space) && !GraphFirst.isRuledOut(settings, space);
    }

    private static String whyTooLong(Settings settings, SearchState state) {
        Question<?> question = settings.question();
        if (settings.strategy != Strategy.DEPTH_FIRST
                && state.hasUsed(Strategy.BEST_FIRST)
                && !(settings.strategy == Strategy.AUTO && !question.isCheapest())) {
            return "Best first has no such limit, but its memory was spent: raise --memory-mb or Java's -Xmx";
        } else if (question.isCheapest() && !Overrides.has(question.problem(), "key")) {
            return "Either the input is too large, or free moves form a cycle. With a key, best first has no such limit";
        } else if (question.isCheapest()) {
            return "Best first has no such limit, and is what a search with no flags uses";
        }
        return "Either the moves form a cycle, and need a limit on their number, or the input is too large for it. "
                + (question.isCount() ? "A count by key that lists nothing" : "--strategy best-first")
                + " has no such limit";
    }

    private static SearchStrategy first(Context context, List<WorkSection> saved) {
        Space<?> space = context.question.space();
        SearchStrategy graph = space == null || saved.isEmpty() ? null : GraphFirst.begin(context, space);
        return graph == null ? takeUp(context, saved) : graph;
    }

    /** Starts from the top, without the graph. */
    static SearchStrategy afresh(Context context) {
        return takeUp(context, Snapshot.START.work());
    }

    private static SearchStrategy takeUp(Context context, List<WorkSection> saved) {
        if (!context.settings.deterministic) {
            return context.state.isSettling() ? new Finished() : resume(context, saved);
        }
        if (!saved.isEmpty() && saved.get(0).name().equals(FewestMoves.SECTION)) {
            return FewestMoves.resume(context, saved.get(0));
        }
        return FirstPath.of(context, resume(context, saved));
    }

    /** A count goes on with its saved work, and so does {@code auto}. A named strategy goes on with what it can use. */
    private static SearchStrategy resume(Context context, List<WorkSection> saved) {
        if (saved.isEmpty()) {
            return new Finished();
        }
        Map<String, WorkSection> sections = new HashMap<>();
        saved.forEach(section -> sections.put(section.name(), section));
        Strategy named = context.question.isCount() ? Strategy.AUTO : context.settings.strategy;
        WorkSection pass = sections.get(WorkSection.PASS);
        WorkSection beam = sections.get(Beam.SECTION);
        WorkSection nodes = sections.get(BestFirst.SECTION);
        if (sections.containsKey(CountByKey.SECTION)) {
            return CountByKey.resume(context, saved);
        } else if (named == Strategy.AUTO
                && (beam != null || (usesPortfolio(context) && !sections.containsKey(WorkSection.START)))) {
            return Portfolio.resume(context, sections);
        } else if (nodes != null && (named == Strategy.AUTO || named == Strategy.BEST_FIRST)) {
            return BestFirst.resume(context, nodes);
        } else if (beam != null && named == Strategy.BEAM) {
            return Beam.resume(context, beam);

        } else if (pass != null
                && (named == Strategy.AUTO || named == Strategy.DEPTH_FIRST || context.state.hasUsed(named))) {
            // If the named strategy has run, this pass is what it handed over to when its memory was spent.
            WorkSection iteration = sections.get(WorkSection.DEEPENING);
            return iteration == null ? new DepthFirst(context, pass) : new IdaStar(context, iteration, pass);
        } else if (!sections.containsKey(WorkSection.START)) {
            context.state.warn(Usage.nameOf(named)
                    + " cannot use the saved work, so the search starts again from its best solution and its bound");
        }
        return begin(context);
    }

    private static boolean usesPortfolio(Context context) {
        return context.settings.mayKeepNodes() && context.question.instance().kind() == Instance.Kind.OPTIMIZING;
    }

    /** Starts from the top, with whatever the search has found and proven so far. */
    public static SearchStrategy begin(Context context) {
        Strategy strategy = context.settings.strategy;
        if (strategy == Strategy.AUTO && usesPortfolio(context)) {
            return Portfolio.begin(context);
        } else if (strategy == Strategy.AUTO && context.settings.mayKeepNodes() && context.question.hasKey()) {
            strategy = context.question.isCount() ? Strategy.BREADTH_FIRST : Strategy.BEST_FIRST;
        }
        return switch (strategy) {
            case AUTO, DEPTH_FIRST -> depthFirst(context);
            case BEST_FIRST -> BestFirst.over(context, context.roots());
            case BEAM -> new Beam(context);
            // A count by key meets no single solution, so it cannot list them.
            case BREADTH_FIRST -> context.settings.onSolution == null ? CountByKey.begin(context) : depthFirst(context);
        };
    }

    /** Starts depth first from the top. Once the answer is proven, there is no threshold left to find. */
    public static SearchStrategy depthFirst(Context context) {
        return context.question.isCheapest() && !context.state.isSettling()
                ? new IdaStar(context)
                : DepthFirst.fromTop(context);
    }
}
