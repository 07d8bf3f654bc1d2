package dev.forkbound.core.internal.strategy;

import dev.forkbound.core.internal.checkpoint.WorkSection;
import dev.forkbound.core.internal.parallel.Observer;
import dev.forkbound.core.internal.run.Driver;
import dev.forkbound.core.internal.run.Outcome;
import dev.forkbound.core.internal.run.SearchStrategy;
import dev.forkbound.core.internal.run.Settings;
import dev.forkbound.core.internal.run.StrategyName;
import dev.forkbound.core.internal.tree.Question;
import java.util.List;

/** Chooses the strategy for a search, and has the driver run it. */
public final class Strategies {
    private Strategies() {}

    /** Runs a search. No thread of it outlives the call. */
    public static Outcome run(Settings settings, Observer observer) {
        Driver driver = new Driver(settings);
        try (Context context = new Context(settings, driver.state(), driver.threads(), observer)) {
            Outcome outcome = driver.run(() -> first(context, driver.origin().work()), context);
            observer.searchEnded();
            return outcome;
        }
    }

    private static SearchStrategy first(Context context, List<WorkSection> saved) {
        if (!context.settings.deterministic()) {
            return context.state.isSettling() ? new Finished(context) : resume(context, saved);
        }
        if (!saved.isEmpty() && saved.get(0).name().equals(FewestMoves.SECTION)) {
            return FewestMoves.resume(context, saved.get(0));
        }
        return FirstPath.of(context, resume(context, saved));
    }

    /** Saved work goes on unless another strategy is asked for. Depth first may be there because memory was spent. */
    private static SearchStrategy resume(Context context, List<WorkSection> saved) {
        if (saved.isEmpty()) {
            return new Finished(context);
        }
        if (context.settings.strategy() == StrategyName.BEST_FIRST && !context.state.hasUsed(StrategyName.BEST_FIRST)) {
            return begin(context);
        }
        WorkSection section = saved.get(0);
        return switch (section.name()) {
            case WorkSection.PASS -> resumePass(context, new DepthFirst(context, section));
            case CountByKey.SECTION -> CountByKey.resume(context, saved);
            case Portfolio.SECTION -> resumePortfolio(context, saved);
            case Beam.SECTION -> resumeBeam(context, section);
            case WorkSection.DEEPENING -> new Deepening(context, section, saved.get(1));
            case BestFirst.SECTION ->
                allows(context, StrategyName.BEST_FIRST) ? BestFirst.resume(context, section) : begin(context);
            default -> begin(context);
        };
    }

    private static SearchStrategy resumePass(Context context, DepthFirst pass) {
        if (context.settings.strategy() == StrategyName.BEAM) {
            return begin(context);
        }
        return usesPortfolio(context) ? Portfolio.beside(context, pass) : pass;
    }

    private static SearchStrategy resumePortfolio(Context context, List<WorkSection> saved) {
        if (saved.size() == 2 || usesPortfolio(context)) {
            return Portfolio.resume(context, saved);
        }
        return context.settings.strategy() == StrategyName.BEAM
                ? Beam.resume(context, saved.get(2))
                : new DepthFirst(context, saved.get(1));
    }

    private static SearchStrategy resumeBeam(Context context, WorkSection saved) {
        if (usesPortfolio(context)) {
            return Portfolio.beside(context, Beam.resume(context, saved));
        }
        return context.settings.strategy() == StrategyName.BEAM ? Beam.resume(context, saved) : begin(context);
    }

    private static boolean usesPortfolio(Context context) {
        return mayKeepNodes(context) && !context.question.isCheapest();
    }

    /** Whether the choice is the engine's, and is not held to depth first by turning pruning or the table off. */
    private static boolean mayKeepNodes(Context context) {
        return context.settings.strategy() == StrategyName.AUTO
                && context.question.prunes()
                && context.settings.tableMegabytes() > 0;
    }

    private static boolean allows(Context context, StrategyName strategy) {
        return context.settings.strategy() == strategy || mayKeepNodes(context);
    }

    /** Starts from the top, with whatever the search has found and proven so far. */
    static SearchStrategy begin(Context context) {
        Question<?> question = context.question;
        return switch (context.settings.strategy()) {
            case DEPTH_FIRST -> depthFirst(context, false);
            case BEST_FIRST -> BestFirst.over(context, context.roots(), false);
            case BEAM -> new Beam(context, context.roots());
            case BREADTH_FIRST ->
                context.settings.onSolution() == null ? CountByKey.begin(context) : depthFirst(context, false);
            case AUTO -> {
                if (question.isCount()) {
                    boolean merges = question.hasKey()
                            && context.settings.tableMegabytes() > 0
                            && context.settings.onSolution() == null;
                    yield merges ? CountByKey.begin(context) : depthFirst(context, false);
                }
                if (usesPortfolio(context)) {
                    yield Portfolio.beside(context, DepthFirst.fromTop(context));
                }
                yield mayKeepNodes(context) && question.hasKey()
                        ? BestFirst.over(context, context.roots(), !context.state.isSettling())
                        : depthFirst(context, false);
            }
        };
    }

    /** Starts depth first from the top. Once the answer is proven, there is no threshold left to find. */
    static SearchStrategy depthFirst(Context context, boolean mayReturnToBestFirst) {
        return context.question.isCheapest() && !context.state.isSettling()
                ? new Deepening(context, mayReturnToBestFirst)
                : DepthFirst.fromTop(context);
    }
}
