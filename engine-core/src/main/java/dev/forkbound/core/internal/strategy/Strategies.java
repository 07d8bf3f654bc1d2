package dev.forkbound.core.internal.strategy;

import dev.forkbound.core.internal.checkpoint.Section;
import dev.forkbound.core.internal.parallel.Observer;
import dev.forkbound.core.internal.run.Driver;
import dev.forkbound.core.internal.run.Outcome;
import dev.forkbound.core.internal.run.Round;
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
        try (Context context = new Context(settings, driver.state(), observer)) {
            Outcome outcome = driver.run(() -> first(context, driver.origin().work()), context);
            observer.searchEnded();
            return outcome;
        }
    }

    private static SearchStrategy first(Context context, List<Section> saved) {
        if (!context.settings.deterministic()) {
            return context.state.isSettling() ? new Finished(context) : resume(context, saved);
        }
        if (!saved.isEmpty() && saved.get(0).name().equals(FewestMoves.SECTION)) {
            return FewestMoves.resume(context, saved.get(0));
        }
        return FirstPath.of(context, resume(context, saved));
    }

    /** Saved depth-first work goes on whatever is asked for, since it may be there because memory was spent. */
    private static SearchStrategy resume(Context context, List<Section> saved) {
        if (saved.isEmpty()) {
            return new Finished(context);
        }
        Section section = saved.get(0);
        return switch (section.name()) {
            case Section.PASS -> new DepthFirst(context, section);
            case Section.DEEPENING -> new Deepening(context, section, saved.get(1));
            case BestFirst.SECTION ->
                allows(context, StrategyName.BEST_FIRST) ? BestFirst.resume(context, section) : begin(context);
            default -> begin(context);
        };
    }

    private static boolean allows(Context context, StrategyName strategy) {
        return context.settings.strategy() == strategy || context.settings.strategy() == StrategyName.AUTO;
    }

    /** Starts from the top, with whatever the search has found and proven so far. */
    static SearchStrategy begin(Context context) {
        Question<?> question = context.question;
        return switch (context.settings.strategy()) {
            case DEPTH_FIRST -> depthFirst(context, false);
            case BEST_FIRST -> BestFirst.over(context, context.roots(), false);
            case AUTO ->
                question.isCheapest() && question.hasKey() && context.settings.tableMegabytes() > 0
                        ? BestFirst.over(context, context.roots(), !context.state.isSettling())
                        : depthFirst(context, false);
        };
    }

    /** Starts depth first from the top. Once the answer is proven, there is no threshold left to find. */
    static SearchStrategy depthFirst(Context context, boolean mayReturnToBestFirst) {
        return context.question.isCheapest() && !context.state.isSettling()
                ? new Deepening(context, mayReturnToBestFirst)
                : DepthFirst.over(context, context.roots(), Round.TableAction.CLEAR);
    }
}
