package dev.forkbound.core.internal.strategy;

import static java.util.Objects.requireNonNull;

import dev.forkbound.api.internal.space.Space;
import dev.forkbound.core.Strategy;
import dev.forkbound.core.internal.checkpoint.WorkSection;
import dev.forkbound.core.internal.graph.AStar;
import dev.forkbound.core.internal.graph.BestFold;
import dev.forkbound.core.internal.graph.BothEnds;
import dev.forkbound.core.internal.graph.CountFold;
import dev.forkbound.core.internal.graph.GraphSearch;
import dev.forkbound.core.internal.run.SearchStrategy;
import dev.forkbound.core.internal.run.Settings;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/**
 * What {@code auto} does for a state space: it searches the state graph, which needs no workers and is the quickest on one thread. The search
 * starts again under the other strategies for what only they can do: share a large search among threads, go on when memory is spent, and
 * find a good total where there is no time to prove the best. It takes its best solution and its bound along.
 */
final class GraphFirst implements SearchStrategy {
    private final Context context;
    private final GraphSearch<?> graph;

    /** The nodes after which other threads are worth starting again for. */
    private final long mostNodes;

    private GraphFirst(Context context, GraphSearch<?> graph, long mostNodes) {
        this.context = context;
        this.graph = graph;
        this.mostNodes = mostNodes;
    }

    /** Whether the graph can answer the question, and no other strategy was asked for. */
    static boolean suits(Settings settings, Space<?> space) {
        boolean answers = switch (space.aim) {
            case CHEAPEST -> true;
            case COUNT -> settings.onSolution == null && settings.solutionLimit == Long.MAX_VALUE;
            default -> space.definition.gainAtMost == null && !settings.watchesSolutions();
        };
        return answers && settings.strategy == Strategy.AUTO && settings.mayKeepNodes();
    }

    /** Whether the search needs a checkpoint or the first of the cheapest paths, which only the store gives. */
    static boolean isRuledOut(Settings settings, Space<?> space) {
        return settings.saving != null || (space.aim == Space.Aim.CHEAPEST && settings.deterministic);
    }

    /** Returns a search of the graph, or null if the question or the settings call for another. */
    static <S> @Nullable SearchStrategy begin(Context context, Space<S> space) {
        Settings settings = context.settings;
        boolean cheapest = space.aim == Space.Aim.CHEAPEST;
        // A profile compares numbers of threads, so each of its runs must use the store.
        if (!suits(settings, space) || context.isObserved()) {
            return null;
        } else if (isRuledOut(settings, space)) {
            String search = settings.saving != null ? "a search with a checkpoint" : "a deterministic search";
            if (cheapest && space.hasTwoEnds()) {
                context.state.warn(search + " goes from the start alone, and not from both ends");
            } else if (!cheapest && !space.limitsMoves()) {
                context.state.warn(search + " may expand a state again when it meets it at another depth");
            }
            return null;
        } else if (cheapest && space.hasTwoEnds()) {
            return new GraphFirst(context, context.use(new BothEnds<>(space, context.driver)), Long.MAX_VALUE);
        }
        GraphSearch<S> graph = cheapest
                ? new AStar<>(space, context.driver, AStar.Wanted.ONE_PATH)
                : space.aim == Space.Aim.COUNT
                        ? new CountFold<>(space, context.driver)
                        : new BestFold<>(space, context.driver);
        boolean shares = cheapest && context.driver.threads.count > 1;
        return new GraphFirst(context, context.use(graph), shares ? settings.thresholds.storedNodes() : Long.MAX_VALUE);
    }

    @Override
    public SearchStrategy advance(long nodes, long nanos) {
        graph.advance(Math.min(nodes, mostNodes - graph.nodes()), Math.min(nanos, nanosLeft()));
        if (graph instanceof BothEnds<?> ends) {
            if (!ends.isInVain()) {
                return this;
            }
            context.dropGraph();
            return requireNonNull(begin(context, requireNonNull(context.question.space())));
        } else if (graph.isFinished() || !(graph.isOutOfMemory() || graph.nodes() >= mostNodes || nanosLeft() <= 0)) {
            return this;
        } else if (graph.isOutOfMemory() && !context.question.isCheapest()) {
            context.state.warnOfSpentMemory();
        }
        context.dropGraph();
        return Strategies.afresh(context);
    }

    /** A fold has no solution until it ends, so that of a best total leaves half of a time limit to the portfolio. */
    private long nanosLeft() {
        Duration limit = context.settings.timeLimit;
        return limit != null && graph instanceof BestFold
                ? TimeUnit.NANOSECONDS.convert(limit) / 2 - context.driver.elapsed()
                : Long.MAX_VALUE;
    }

    @Override
    public boolean isFinished() {
        return graph.isFinished();
    }

    @Override
    public double shareDone() {
        return graph.shareDone();
    }

    @Override
    public List<WorkSection> save() {
        return graph.save();
    }
}
